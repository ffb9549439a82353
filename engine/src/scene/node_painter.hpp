#pragma once

#include "render/radix_sort.hpp"

#include <hibana/scene/node.hpp>

#include <span>
#include <vector>

namespace hibana {

/// Walks a tree in paint order and lets each visible node draw. Each child of the root is one group.
class NodePainter {
public:
    void paint(Node& root, RenderQueue& queue);

private:
    /// Siblings that are still to be drawn, and what they inherit.
    struct Level {
        std::span<Node* const> waiting;
        DrawState inherited;
    };

    [[nodiscard]] static bool shows(const Node& node);
    void paintDescendants(Node& top, const DrawState& state, RenderQueue& queue);

    std::vector<Level> levels_;
    RadixSorter<Node*> sorter_;
};

} // namespace hibana
