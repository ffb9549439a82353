#include "scene/node_painter.hpp"

namespace hibana {
namespace {

/// Each frame surveys one in this many of the unseen nodes, so that those which keep moving cost little.
constexpr std::uint32_t surveyTurns = 8;

RenderState ownState(const Node& node) { return {node.localTransform(), node.opacity()}; }

} // namespace

bool NodePainter::shows(const Node& node) { return node.visible_ && node.stage_ == Node::Stage::Running; }

void NodePainter::surveyIfUnseen(Node& node, std::size_t quadsBefore, const RenderQueue& queue) const {
    if (queue.quadCount() == quadsBefore && (node.slot_ + frame_) % surveyTurns == 0) {
        NodeBranch::survey(node);
    }
}

void NodePainter::paint(Node& root, RenderQueue& queue) {
    if (!root.visible_ || !root.branch_) {
        return;
    }
    ++frame_;
    const RenderState rootState = ownState(root);
    const bool rootCounts = rootState.transform != Affine{} || rootState.opacity != 1;
    NodeBranch& branch = *root.branch_;
    Sight sight;
    // The queue sorts groups, so these need no sorting here.
    for (const NodeBranch::Entry& entry : branch.drawOrder(nullptr)) {
        if (const NodeBranch::Footprint* footprint = branch.footprintOf(entry)) {
            if (sight.layer != footprint->layer) {
                queue.beginGroup({.layer = footprint->layer});
                sight = {footprint->layer, queue.visibleArea(rootState.transform)};
            }
            if (sight.misses(*footprint)) {
                continue;
            }
        }
        Node& node = *entry.node;
        const std::size_t quadsBefore = queue.quadCount();
        if (shows(node)) {
            RenderState state = ownState(node);
            float y = node.location().y;
            if (rootCounts) {
                state = rootState * state;
                y = rootState.transform.apply(node.location()).y;
            }
            queue.beginGroup({.layer = node.layer_,
                              .zIndex = node.zIndex_,
                              .y = y,
                              .source = DrawSource::Node,
                              .order = node.serial_});
            node.onDraw(queue, state);
            if (node.branch_) {
                paintDescendants(node, state, queue);
            }
        }
        surveyIfUnseen(node, quadsBefore, queue);
    }
}

void NodePainter::paintDescendants(Node& top, const RenderState& state, RenderQueue& queue) {
    levels_.assign(1, {&top, top.branch_->drawOrder(&sorter_), state, queue.scope(), queue.quadCount()});
    while (!levels_.empty()) {
        Level& level = levels_.back();
        if (level.waiting.empty()) {
            surveyIfUnseen(*level.parent, level.quadsBefore, queue);
            levels_.pop_back();
            continue;
        }
        const NodeBranch::Entry& entry = level.waiting.front();
        level.waiting = level.waiting.subspan(1);
        queue.setScope(level.scope);
        if (const NodeBranch::Footprint* footprint = level.parent->branch_->footprintOf(entry)) {
            if (!level.sight.layer) {
                level.sight = {footprint->layer, queue.visibleArea(level.inherited.transform)};
            }
            if (level.sight.misses(*footprint)) {
                continue;
            }
        }
        Node& node = *entry.node;
        const std::size_t quadsBefore = queue.quadCount();
        if (shows(node)) {
            const RenderState nodeState = level.inherited * ownState(node);
            node.onDraw(queue, nodeState);
            if (node.branch_) {
                levels_.push_back({&node, node.branch_->drawOrder(&sorter_), nodeState, queue.scope(), quadsBefore});
                continue;
            }
        }
        surveyIfUnseen(node, quadsBefore, queue);
    }
}

} // namespace hibana
