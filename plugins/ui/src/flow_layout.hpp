#pragma once

#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// Carries out one element's `Layout`. A row and a column are grids with one row or one column.
///
/// Each axis is first measured and then arranged. Widths come first, so that a text may wrap before its height counts.
class FlowLayout : Pinned {
public:
    FlowLayout() = default;
    ~FlowLayout() { release(0, nullptr); }
    /// Throws unless the numbers are finite and a grid has a column.
    void configure(const Layout& layout);
    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// The length that the children and the padding need.
    [[nodiscard]] float measure(const Node& owner, int axis);
    void arrange(int axis, float length);

private:
    struct Child {
        NodeRef<Node> node;
        /// Null for any other node.
        UIElement* element = nullptr;
    };

    /// A child that takes part in this pass.
    struct Item {
        Node* node = nullptr;
        UIElement* element = nullptr;
        /// From its location to the start of its box, and its length, on the current axis.
        float lead = 0;
        float length = 0;
        bool grows = false;
    };

    /// A column or a row.
    struct Track {
        float start = 0;
        float length = 0;
        float growth = 0;
    };

    /// Forgets the children from this one on, and gives those that are not `owner`'s their own sizes back.
    void release(std::size_t first, const Node* owner);
    void gather(const Node& owner);
    [[nodiscard]] std::size_t columnCount() const;
    /// Calls `visit` with each item and its track on the axis.
    void forEachCell(int axis, const auto& visit);
    void distribute(int axis, float spare);

    Layout layout_;
    std::vector<Child> children_;
    std::vector<Item> items_;
    std::vector<Track> tracks_;
    /// As of the start of the pass, during which an `onResize` may change the layout.
    std::size_t columns_ = 1;
    float needed_ = 0;
};

/// The upright rectangle around a node's box, in its parent's coordinates and from its location. An element's angle
/// and scale do not count, so that they can be animated without moving its neighbours.
[[nodiscard]] Rect layoutBoxOf(const Node& node, const UIElement* element);

} // namespace hibana
