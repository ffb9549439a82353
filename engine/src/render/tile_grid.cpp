#include "render/lattice.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/transform.hpp>
#include <hibana/render/tile_grid.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace hibana {

Affine Tile::shapeIn(const Rect& box) const {
    const Vec2 size = transposed ? Vec2{box.size.y, box.size.x} : box.size;
    Affine shape = flip.apply(Affine{.origin = {box.location.x, box.end().y - size.y}}.scaled(size), {1, 1});
    if (transposed) {
        std::swap(shape.axisX, shape.axisY);
    }
    if (sixths != 0) {
        const Vec2 middle = shape.apply({0.5f, 0.5f});
        shape = Transform{middle, 60_deg * static_cast<float>(sixths)}.affine().translated(-middle) * shape;
    }
    return shape;
}

TileGrid::TileGrid() = default;
TileGrid::TileGrid(const TileGrid& other) = default;
TileGrid::TileGrid(TileGrid&& other) noexcept = default;
TileGrid& TileGrid::operator=(const TileGrid& other) = default;
TileGrid& TileGrid::operator=(TileGrid&& other) noexcept = default;
TileGrid::~TileGrid() = default;

TileGrid::TileGrid(TileSet tileSet) {
    if (tileSet.count() == 0) {
        throw Error("a tile map needs a tile set with tiles, or else a cell size");
    }
    const Vec2 size = tileSet.textureAt(0, 0).size();
    *this = TileGrid(std::move(tileSet), size);
}

TileGrid::TileGrid(TileSet tileSet, Vec2 cellSize) : tileSet_(std::move(tileSet)), layout_{cellSize} {
    if (!isFinite(cellSize) || cellSize.x <= 0 || cellSize.y <= 0) {
        throw Error("a tile map's cells must be larger than zero, but they are ", cellSize.x, "x", cellSize.y);
    }
}

TileGrid TileGrid::withLayout(TileSet tileSet, const GridLayout& layout) {
    TileGrid grid(std::move(tileSet), layout.cellSize);
    const float longest = layout.shape == GridShape::StaggeredColumns ? layout.cellSize.x : layout.cellSize.y;
    if (std::isnan(layout.hexSide) || layout.hexSide < 0 || layout.hexSide > longest) {
        throw Error("a hexagon's side must be from 0 to its cell's ", longest, ", but it is ", layout.hexSide);
    }
    grid.layout_ = layout;
    return grid;
}

std::uint64_t TileGrid::keyOf(Vec2i chunk) {
    return std::uint64_t{static_cast<std::uint32_t>(chunk.y)} << 32U | static_cast<std::uint32_t>(chunk.x);
}

std::size_t TileGrid::indexOf(Vec2i cell) {
    const int index = (cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1));
    return static_cast<std::size_t>(index);
}

/// The part in one chunk, counted from that chunk's corner.
TileGrid::Span TileGrid::Span::within(Vec2i chunk) const {
    const WideCell corner = WideCell(chunk) * std::int64_t{chunkSide};
    return {glm::clamp(WideCell(first) - corner, WideCell(0), WideCell(chunkSide)),
            glm::clamp(WideCell(last) - corner, WideCell(-1), WideCell(chunkSide - 1))};
}

Tile TileGrid::at(Vec2i cell) const {
    const auto chunk = chunks_.find(keyOf(cell >> chunkBits));
    if (chunk == chunks_.end() || chunk->second.cells[indexOf(cell)].number == 0) {
        return {};
    }
    const Cell& held = chunk->second.cells[indexOf(cell)];
    Tile tile = held.tile();
    tile.color = Color::of(held.color);
    return tile;
}

TileGrid::Cell TileGrid::pack(const Tile& tile) {
    if (!tile) {
        return {};
    }
    overlaps_ = tileSet_.pictureAt(tile.id, 0).box || tile.sixths != 0 || overlaps_;
    return {static_cast<std::uint32_t>(tile.id + 1) & 0x3FFFFFFU,
            tile.sixths % 6U & 7U,
            tile.flip.x ? 1U : 0U,
            tile.flip.y ? 1U : 0U,
            tile.transposed ? 1U : 0U,
            tile.color.bytes()};
}

void TileGrid::writeChunk(Vec2i place, const Span& cells, const auto& valueAt) {
    auto entry = chunks_.find(keyOf(place));
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            const Cell value = valueAt(place * chunkSide + Vec2i{x, y});
            if (entry == chunks_.end()) {
                if (value.number == 0) {
                    continue;
                }
                entry = chunks_.try_emplace(keyOf(place)).first;
            }
            Cell& cell = entry->second.cells[indexOf({x, y})];
            const int more = (value.number != 0 ? 1 : 0) - (cell.number != 0 ? 1 : 0);
            entry->second.count += more;
            count_ += static_cast<std::size_t>(more);
            cell = value;
        }
    }
    if (entry != chunks_.end() && entry->second.count == 0) {
        chunks_.erase(entry);
    }
}

void TileGrid::write(const Span& cells, const auto& valueAt) {
    const Span chunks{cells.first >> chunkBits, cells.last >> chunkBits};
    for (int y = chunks.first.y; y <= chunks.last.y; ++y) {
        for (int x = chunks.first.x; x <= chunks.last.x; ++x) {
            writeChunk({x, y}, cells.within({x, y}), valueAt);
        }
    }
}

void TileGrid::set(Vec2i cell, const Tile& tile) { fill({cell, {1, 1}}, tile); }

void TileGrid::line(Vec2i from, Vec2i to, const Tile& tile) {
    const WideCell way = WideCell(to) - WideCell(from);
    const std::int64_t steps = std::max(std::abs(way.x), std::abs(way.y));
    if (steps >= longestFill) {
        throw Error("a line of ", steps + 1, " tiles is past the limit of ", longestFill);
    }
    for (std::int64_t step = 0; step <= steps; ++step) {
        const double part = static_cast<double>(step) / static_cast<double>(std::max<std::int64_t>(steps, 1));
        set(glm::floor(glm::dvec2(from) + glm::dvec2(way) * part + 0.5), tile);
    }
}

std::optional<TileGrid::Span> TileGrid::checkedSpan(const RectI& cells) {
    const WideCell size = cells.size;
    const WideCell last = WideCell(cells.location) + size - std::int64_t{1};
    if (std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > longestFill || size.x * size.y > mostFilled ||
        std::max(last.x, last.y) > std::numeric_limits<int>::max()) {
        throw Error("cannot fill ", size.x, "x", size.y, " tiles at ", cells.location.x, ",", cells.location.y,
                    "; one call takes from 0 to ", longestFill, " a side and ", mostFilled, " in all");
    }
    return size.x * size.y > 0 ? std::optional(Span{cells.location, last}) : std::nullopt;
}

void TileGrid::fill(const RectI& cells, const Tile& tile) {
    const Cell value = pack(tile);
    if (const std::optional<Span> span = checkedSpan(cells)) {
        write(*span, [value](Vec2i) { return value; });
    }
}

void TileGrid::generate(const RectI& cells, FunctionRef<Tile(Vec2i)> tileAt) {
    if (const std::optional<Span> span = checkedSpan(cells)) {
        write(*span, [&](Vec2i cell) { return pack(tileAt(cell)); });
    }
}

void TileGrid::clear() {
    chunks_.clear();
    count_ = 0;
}

} // namespace hibana
