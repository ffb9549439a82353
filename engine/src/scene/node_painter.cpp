#include "scene/node_painter.hpp"

#include "scene/node_branch.hpp"

#include <hibana/render/render_queue.hpp>

namespace hibana {
namespace {

DrawState ownState(const Node& node) { return {node.localTransform(), node.opacity()}; }

} // namespace

bool NodePainter::shows(const Node& node) { return node.visible_ && node.stage_ == Node::Stage::Running; }

void NodePainter::paint(Node& root, RenderQueue& queue) {
    if (!root.visible_ || !root.branch_) {
        return;
    }
    const DrawState rootState = ownState(root);
    const bool rootCounts = rootState.transform != Affine{} || rootState.opacity != 1;
    // The queue sorts groups, so these need no sorting here.
    for (Node* node : root.branch_->drawOrder(nullptr)) {
        if (!shows(*node)) {
            continue;
        }
        DrawState state = ownState(*node);
        float y = node->location().y;
        if (rootCounts) {
            state = rootState * state;
            y = rootState.transform.apply(node->location()).y;
        }
        queue.beginGroup({.layer = node->layer_,
                          .zIndex = node->zIndex_,
                          .y = y,
                          .source = DrawSource::Node,
                          .order = node->serial_});
        node->onDraw(queue, state);
        if (node->branch_) {
            paintDescendants(*node, state, queue);
        }
    }
}

void NodePainter::paintDescendants(Node& top, const DrawState& state, RenderQueue& queue) {
    levels_.assign(1, {top.branch_->drawOrder(&sorter_), state});
    while (!levels_.empty()) {
        Level& level = levels_.back();
        if (level.waiting.empty()) {
            levels_.pop_back();
            continue;
        }
        Node& node = *level.waiting.front();
        level.waiting = level.waiting.subspan(1);
        if (shows(node)) {
            const DrawState nodeState = level.inherited * ownState(node);
            node.onDraw(queue, nodeState);
            if (node.branch_) {
                levels_.push_back({node.branch_->drawOrder(&sorter_), nodeState});
            }
        }
    }
}

} // namespace hibana
