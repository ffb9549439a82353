#include "render/shelf_packer.hpp"

#include <algorithm>
#include <bit>

namespace hibana {
namespace {

/// Rounds up by at most a quarter, so that items of nearly the same height share shelves.
int shelfHeightFor(int height) {
    const int step = std::max(4, static_cast<int>(std::bit_floor(static_cast<unsigned>(height))) / 4);
    return (height + step - 1) / step * step;
}

} // namespace

std::optional<int> SpanAllocator::allocate(int length) {
    const auto span = std::ranges::find_if(free_, [length](Span free) { return free.end - free.start >= length; });
    if (span == free_.end()) {
        return std::nullopt;
    }
    const int start = span->start;
    span->start += length;
    if (span->start == span->end) {
        free_.erase(span);
    }
    return start;
}

void SpanAllocator::release(int start, int length) {
    const auto span = free_.insert(std::ranges::lower_bound(free_, start, {}, &Span::start), {start, start + length});
    if (const auto next = span + 1; next != free_.end() && next->start == span->end) {
        span->end = next->end;
        free_.erase(next);
    }
    if (span != free_.begin() && (span - 1)->end == span->start) {
        (span - 1)->end = span->end;
        free_.erase(span);
    }
}

std::optional<Vec2i> ShelfPacker::allocate(Vec2i size) {
    const int height = shelfHeightFor(size.y);
    for (Shelf& shelf : shelves_) {
        if (const auto left = shelf.height == height ? shelf.columns.allocate(size.x) : std::nullopt) {
            ++shelf.items;
            return Vec2i{*left, shelf.top};
        }
    }
    const std::optional<int> top = size.x <= side_ ? rows_.allocate(height) : std::nullopt;
    if (!top) {
        return std::nullopt;
    }
    shelves_.push_back({*top, height, 0, SpanAllocator(side_)});
    return allocate(size);
}

void ShelfPacker::release(Vec2i corner, Vec2i size) {
    const auto shelf = std::ranges::find(shelves_, corner.y, &Shelf::top);
    shelf->columns.release(corner.x, size.x);
    if (--shelf->items == 0) {
        rows_.release(shelf->top, shelf->height);
        shelves_.erase(shelf);
    }
}

} // namespace hibana
