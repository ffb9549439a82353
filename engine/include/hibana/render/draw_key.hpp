#pragma once

#include <compare>
#include <cstdint>

namespace hibana {

/// A plane of the picture. Higher orders draw on top; at the same order, screen space draws over world space.
struct Layer {
    std::int16_t order = 0;
    /// Ignores the camera.
    bool screenSpace = false;
    /// Among groups of one `zIndex`, those lower on the screen draw on top.
    bool ySorted = false;

    /// The default for nodes and entities.
    [[nodiscard]] static constexpr Layer world(std::int16_t order = 0) { return {.order = order}; }
    [[nodiscard]] static constexpr Layer screen(std::int16_t order) { return {.order = order, .screenSpace = true}; }
    /// The default for widgets.
    [[nodiscard]] static constexpr Layer ui() { return screen(1000); }

    auto operator<=>(const Layer&) const = default;
};

/// Who submitted a group. It breaks ties, in this order.
enum class DrawSource : std::uint8_t { Entity, Node, Custom };

/// Where a group stands in the picture. Keys compare member by member, and the greater draws on top. Groups with
/// equal keys draw in the order they were submitted.
struct DrawKey {
    /// The place among the visible scenes, from the bottom. The queue fills it in.
    int scene = 0;
    Layer layer{};
    int zIndex = 0;
    /// Counts only in a y-sorted layer; elsewhere the queue makes it 0.
    float y = 0;
    DrawSource source = DrawSource::Custom;
    /// Creation order.
    std::uint64_t order = 0;

    auto operator<=>(const DrawKey&) const = default;
};

} // namespace hibana
