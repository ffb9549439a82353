#pragma once

#include <hibana/core/vec2.hpp>

#include <optional>
#include <vector>

namespace hibana {

/// Hands out stretches of a line, first fit, and joins those that come back.
class SpanAllocator {
public:
    explicit SpanAllocator(int length) : free_{{0, length}} {}

    [[nodiscard]] std::optional<int> allocate(int length);
    void release(int start, int length);

private:
    struct Span {
        int start;
        int end;
    };

    std::vector<Span> free_;
};

/// Places rectangles on a square page, in shelves of similar height. Released space is used again.
class ShelfPacker {
public:
    explicit ShelfPacker(int side) : side_(side), rows_(side) {}

    /// The top left corner; empty if there is no room.
    [[nodiscard]] std::optional<Vec2i> allocate(Vec2i size);
    void release(Vec2i corner, Vec2i size);

private:
    struct Shelf {
        int top;
        int height;
        int items;
        SpanAllocator columns;
    };

    int side_;
    SpanAllocator rows_;
    std::vector<Shelf> shelves_;
};

} // namespace hibana
