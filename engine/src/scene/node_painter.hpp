#pragma once

#include "scene/node_branch.hpp"

#include <hibana/render/render_queue.hpp>

#include <span>
#include <vector>

namespace hibana {

/// Walks a tree in paint order and lets each visible node draw. Each child of the root is one group.
///
/// A node that drew nothing has its footprint remembered. From then until it changes, it costs one comparison while
/// it is off screen.
class NodePainter {
public:
    void paint(Node& root, RenderQueue& queue);

private:
    /// What can be seen of a branch, in its parent's coordinates. It is worked out when it is first needed.
    struct Sight {
        std::optional<Layer> layer{};
        std::optional<Rect> area{};

        [[nodiscard]] bool misses(const NodeBranch::Footprint& footprint) const {
            return footprint.blank || !area || !area->overlaps(footprint.area);
        }
    };

    /// The children of `parent` that are still to be drawn, and what they inherit.
    struct Level {
        Node* parent;
        std::span<const NodeBranch::Entry> waiting;
        RenderState inherited;
        DrawScope scope;
        std::size_t quadsBefore;
        Sight sight{};
    };

    [[nodiscard]] static bool shows(const Node& node);
    void paintDescendants(Node& top, const RenderState& state, RenderQueue& queue);
    void surveyIfUnseen(Node& node, std::size_t quadsBefore, const RenderQueue& queue) const;

    std::vector<Level> levels_;
    RadixSorter<NodeBranch::Entry> sorter_;
    std::uint32_t frame_ = 0;
};

} // namespace hibana
