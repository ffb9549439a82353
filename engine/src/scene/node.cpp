#include "scene/node_branch.hpp"
#include "scene/node_tree.hpp"

#include <hibana/core/error.hpp>
#include <hibana/scene/node.hpp>
#include <hibana/scene/scene.hpp>

namespace hibana {
namespace {

/// The parent of the node being constructed, until that node's `Node` constructor takes it.
thread_local Node* expectingParent = nullptr;

} // namespace

void detail::throwDeadNode(TypeId type, bool wasSet) {
    throw Error("a NodeRef<", typeName(type), "> was used ", wasSet ? "after its node was destroyed" : "while empty",
                "; test it with `if (ref)` first");
}

Node::Construction::Construction(Node& parent) : outer_(expectingParent) {
    if (!parent.lifetime().alive()) {
        throw Error("cannot add a child to a destroyed node");
    }
    parent.expectChild();
    expectingParent = &parent;
}

Node::Construction::~Construction() { expectingParent = outer_; }

Node::Node() : parent_(std::exchange(expectingParent, nullptr)) {
    if (parent_ == nullptr) {
        throw Error("a node was constructed directly; make it with add<T>() on a scene's root or on another node");
    }
    tree_ = parent_->tree_;
    serial_ = tree_->nextSerial();
}

Node::Node(NodeTree& tree) : stage_(Stage::Running), tree_(&tree) {}

Node::~Node() { tree_->releaseChildren(*this); }

void Node::adopt(std::unique_ptr<Node> child, Hooks hooks) { tree_->adopt(std::move(child), hooks); }

void Node::expectChild() {
    if (!branch_) {
        branch_ = std::make_unique<NodeBranch>();
    }
}

void Node::forgetFootprint() { NodeBranch::forget(*this); }

void Node::destroy() {
    if (stage_ != Stage::Destroyed && parent_ == nullptr) {
        throw Error("a scene's root cannot be destroyed; use destroyChildren()");
    }
    tree_->destroy(*this);
}

void Node::destroyChildren() { // NOLINT(readability-make-member-function-const): it changes the tree
    for (const NodeRef<Node>& child : children()) {
        if (child) {
            child->destroy();
        }
    }
}

void Node::setParent(Node& parent) {
    if (stage_ == Stage::Destroyed || parent.stage_ == Stage::Destroyed) {
        throw Error("setParent was given a destroyed node");
    }
    if (parent.tree_ != tree_) {
        throw Error("a node cannot move to another scene; add a new one there");
    }
    // A leaf needs no search, so a chain is linked in linear time.
    const Node* ancestor = &parent;
    while (branch_ && ancestor != nullptr && ancestor != this) {
        ancestor = ancestor->parent_;
    }
    if (ancestor == this) {
        throw Error("a node cannot become a child of itself or of its own descendant");
    }
    if (slot_ == noSlot && parent.slot_ == noSlot && parent.serial_ > serial_) { // That constructor may yet throw.
        throw Error("a node's constructor cannot move it under a node that it is still building; do it after add");
    }
    tree_->reparent(*this, parent);
}

NodeRef<Node> Node::parent() const { return parent_ != nullptr ? NodeRef<Node>(*parent_) : NodeRef<Node>(); }

std::vector<NodeRef<Node>> Node::children() const {
    std::vector<NodeRef<Node>> children;
    forEachChild([&children](Node& child) { children.emplace_back(child); });
    return children;
}

void Node::forEachChild(FunctionRef<void(Node&)> visit) const {
    if (branch_) {
        branch_->forEach(visit);
    }
}

std::uint64_t Node::reparentCount() const { return tree_->reparentCount(); }

NodeRef<Node> Node::findNamed(std::string_view name, bool (*accepts)(const Node*)) const {
    NodeRef<Node> found;
    NodeTree::forEachDescendant(*this, [&](Node& node) {
        if (!found && node.name() == name && accepts(&node)) {
            found = NodeRef<Node>(node);
        }
        return !found;
    });
    return found;
}

void Node::setZIndex(int zIndex) {
    // The root's children are sorted by the queue.
    if (std::exchange(zIndex_, zIndex) != zIndex && parent_ != nullptr && parent_->parent_ != nullptr) {
        parent_->branch_->invalidateDrawOrder();
    }
}

bool Node::isVisibleInTree() const {
    const Node* node = this;
    while (node != nullptr && node->visible_) {
        node = node->parent_;
    }
    return node == nullptr;
}

Affine Node::worldTransform() const {
    Affine transform = localTransform();
    for (const Node* ancestor = parent_; ancestor != nullptr; ancestor = ancestor->parent_) {
        transform = ancestor->localTransform() * transform;
    }
    return transform;
}

Rect Node::bounds() const {
    const Rect own = box();
    return worldTransform().translated(own.location).bounds(own.size);
}

bool Node::contains(Vec2 point) const {
    const Rect own = box();
    return worldTransform().translated(own.location).boxContains(own.size, point);
}

Scene& Node::scene() const { return tree_->scene(); }

Services& Node::services() const { return tree_->services(); }

Assets& Node::assets() const { return scene().assets(); }

Time& Node::time() const { return scene().time(); }

} // namespace hibana
