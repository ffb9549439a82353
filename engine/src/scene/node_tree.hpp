#pragma once

#include "scene/node_branch.hpp"

#include <algorithm>
#include <array>

namespace hibana {

class Log;

/// The life cycle of one scene's nodes. Nothing here recurses, so a tree may be of any depth.
class NodeTree : Pinned {
public:
    explicit NodeTree(Services& services);
    ~NodeTree();

    [[nodiscard]] Node& root() { return *root_; }
    [[nodiscard]] Services& services() const { return services_; }
    /// Throws if there is no scene object.
    [[nodiscard]] Scene& scene() const;
    void setScene(Scene* scene) { scene_ = scene; }

    /// Calls `onStart` on the nodes that are waiting for it.
    void startNew();
    /// Starts new nodes, then calls one of the update hooks on the nodes there are at that point.
    void update(detail::UpdatePhase phase);
    /// Frees the destroyed nodes.
    void sweep();

    [[nodiscard]] std::uint64_t nextSerial() { return ++serial_; }
    void adopt(std::unique_ptr<Node> node, Node::Hooks hooks);
    void reparent(Node& node, Node& parent);
    [[nodiscard]] std::uint64_t reparentCount() const { return reparentCount_; }
    void destroy(Node& node);
    /// Takes over the children of a node whose memory is going.
    void releaseChildren(Node& node);

    /// Depth first, in creation order. `visit` returns whether to go below the node it was given, and may change the
    /// tree.
    static void forEachDescendant(const Node& top, const auto& visit) {
        std::vector<Node*> waiting;
        const auto queueChildren = [&waiting](const Node& node) {
            if (node.branch_) {
                const auto first = std::ssize(waiting);
                node.branch_->forEach([&waiting](Node& child) { waiting.push_back(&child); });
                std::reverse(waiting.begin() + first, waiting.end());
            }
        };
        for (queueChildren(top); !waiting.empty();) {
            Node& node = *waiting.back();
            waiting.pop_back();
            if (visit(node)) {
                queueChildren(node);
            }
        }
    }

private:
    /// The nodes that update in one phase, in order.
    struct UpdateList {
        void (Node::*hook)();
        std::vector<Node*> nodes{};
        bool stale = false;
    };

    void invalidateLists(detail::UpdatePhases phases);
    void attach(std::unique_ptr<Node> node);
    /// Makes every handle to these nodes false.
    static void endSubtree(Node& top);

    Services& services_;
    const Log& log_;
    Scene* scene_ = nullptr;
    std::vector<NodeRef<Node>> unstarted_;
    std::array<UpdateList, 3> updating_{{{&Node::onFixedUpdate}, {&Node::onUpdate}, {&Node::onLateUpdate}}};
    std::vector<std::unique_ptr<Node>> destroyed_;
    std::unique_ptr<Node> root_;
    std::uint64_t serial_ = 0;
    std::uint64_t reparentCount_ = 0;
};

} // namespace hibana
