#include "scene/node_tree.hpp"

#include "core/teardown.hpp"

namespace hibana {

NodeTree::NodeTree(Services& services) : services_(services), log_(services.get<Log>()), root_(new Node(*this)) {}

NodeTree::~NodeTree() {
    root_.reset();
    sweep();
}

Scene& NodeTree::scene() const {
    if (scene_ == nullptr) {
        throw Error("a node asked for its scene, which no longer exists");
    }
    return *scene_;
}

void NodeTree::startNew() {
    for (std::size_t i = 0; i < unstarted_.size(); ++i) { // NOLINT(modernize-loop-convert): onStart may add more
        if (Node* node = std::exchange(unstarted_[i], {}).get()) {
            node->stage_ = Node::Stage::Running;
            node->onStart();
        }
    }
    unstarted_.clear();
}

void NodeTree::invalidateLists(detail::UpdatePhases phases) {
    for (std::size_t phase = 0; phase < updating_.size(); ++phase) {
        updating_[phase].stale = updating_[phase].stale || phases.has(static_cast<detail::UpdatePhase>(phase));
    }
}

void NodeTree::update(detail::UpdatePhase phase) {
    startNew();
    auto& [hook, nodes, stale] = updating_[static_cast<std::size_t>(phase)];
    if (std::exchange(stale, false)) {
        nodes.clear();
        if (root_->branch_) {
            root_->branch_->listUpdating(phase, nodes);
        }
    }
    for (Node* node : nodes) {
        if (node->stage_ == Node::Stage::Running) {
            (node->*hook)();
        }
    }
}

void NodeTree::sweep() {
    for (std::size_t first = 0; first < destroyed_.size();) {
        // Freeing a node adds its children, and its destructor may destroy others.
        const std::size_t end = destroyed_.size();
        for (std::size_t i = first; i < end; ++i) {
            invalidateLists(destroyed_[i]->hooks_.updates);
            destroyed_[i]->parent_ = nullptr;
        }
        for (; first < end; ++first) {
            const std::unique_ptr<Node> freed = std::move(destroyed_[first]);
        }
    }
    destroyed_.clear();
}

void NodeTree::adopt(std::unique_ptr<Node> node, Node::Hooks hooks) {
    Node& adopted = *node;
    if (adopted.stage_ == Node::Stage::Destroyed) {
        destroyed_.push_back(std::move(node));
        return;
    }
    adopted.hooks_ = hooks;
    attach(std::move(node));
    if (!adopted.parent_->lifetime().alive()) {
        destroy(adopted);
    } else if (hooks.start || adopted.parent_->stage_ == Node::Stage::Destroyed) {
        // One that is added in `onDestroy` ends unstarted with its parent, unless it is moved away first.
        unstarted_.emplace_back(adopted);
    } else {
        adopted.stage_ = Node::Stage::Running;
    }
}

void NodeTree::attach(std::unique_ptr<Node> node) {
    Node& parent = *node->parent_;
    detail::UpdatePhases phases = node->hooks_.updates;
    phases.add(node->updatesBelow_);
    invalidateLists(phases);
    for (Node* above = &parent; above != nullptr && above->updatesBelow_.add(phases); above = above->parent_) {
        if (above->parent_ != nullptr && above->slot_ != Node::noSlot) {
            above->parent_->branch_->noteUpdates(*above);
        }
    }
    parent.branch_->insert(std::move(node));
}

void NodeTree::reparent(Node& node, Node& parent) {
    ++reparentCount_;
    parent.expectChild();
    const Node& former = *std::exchange(node.parent_, &parent);
    if (node.slot_ != Node::noSlot) { // Otherwise its constructor is still running.
        attach(former.branch_->remove(node));
    }
}

void NodeTree::destroy(Node& node) {
    if (node.stage_ == Node::Stage::Destroyed) {
        return;
    }
    if (node.slot_ != Node::noSlot) {
        destroyed_.push_back(node.parent_->branch_->remove(node));
    }
    Teardown teardown(log_);
    const auto notify = [&](Node& each) {
        if (std::exchange(each.stage_, Node::Stage::Destroyed) == Node::Stage::Running && scene_ != nullptr) {
            teardown.attempt([&each] { each.onDestroy(); });
        }
    };
    notify(node);
    forEachDescendant(node, [&notify](Node& each) {
        // An earlier hook may have destroyed it, or moved it to safety.
        const bool due = each.stage_ != Node::Stage::Destroyed && each.parent_->stage_ == Node::Stage::Destroyed;
        if (due) {
            notify(each);
        }
        return due;
    });
    endSubtree(node);
    teardown.rethrowFirst();
}

void NodeTree::endSubtree(Node& top) {
    const auto end = [](Node& node) {
        node.stage_ = Node::Stage::Destroyed;
        node.lifetime_.end();
        return true;
    };
    end(top);
    forEachDescendant(top, end);
}

void NodeTree::releaseChildren(Node& node) {
    if (!node.branch_) {
        return;
    }
    if (node.stage_ != Node::Stage::Destroyed) { // Its constructor threw, so no hook may run.
        endSubtree(node);
    }
    for (std::unique_ptr<Node>& child : node.branch_->removeAll()) {
        if (child) {
            child->parent_ = nullptr;
            destroyed_.push_back(std::move(child));
        }
    }
}

} // namespace hibana
