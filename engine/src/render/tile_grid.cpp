#include <hibana/core/error.hpp>
#include <hibana/render/tile_grid.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace hibana {
namespace {

using Wide = glm::vec<2, std::int64_t>;

constexpr int lowestCell = std::numeric_limits<int>::min();
constexpr int highestCell = std::numeric_limits<int>::max();

} // namespace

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

TileGrid::TileGrid(TileSet tileSet, Vec2 cellSize) : tileSet_(std::move(tileSet)), cellSize_(cellSize) {
    if (!isFinite(cellSize) || cellSize.x <= 0 || cellSize.y <= 0) {
        throw Error("a tile map's cells must be larger than zero, but they are ", cellSize.x, "x", cellSize.y);
    }
}

Vec2i TileGrid::cellAt(Vec2 point) const {
    const auto along = [&](int axis) {
        const double cell = std::floor(static_cast<double>(point[axis]) / static_cast<double>(cellSize_[axis]));
        return static_cast<int>(std::fmin(std::fmax(cell, lowestCell), highestCell));
    };
    return {along(0), along(1)};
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
    const Wide corner = Wide(chunk) * std::int64_t{chunkSide};
    return {glm::clamp(Wide(first) - corner, Wide(0), Wide(chunkSide)),
            glm::clamp(Wide(last) - corner, Wide(-1), Wide(chunkSide - 1))};
}

Tile TileGrid::at(Vec2i cell) const {
    const auto chunk = chunks_.find(keyOf(cell >> chunkBits));
    if (chunk == chunks_.end() || chunk->second.cells[indexOf(cell)].number == 0) {
        return {};
    }
    const Cell& held = chunk->second.cells[indexOf(cell)];
    return {static_cast<int>(held.number) - 1,
            Color::of(held.color),
            {held.flipX != 0, held.flipY != 0},
            held.transposed != 0};
}

TileGrid::Cell TileGrid::pack(const Tile& tile) const {
    if (!tile) {
        return {};
    }
    tileSet_.require(tile.id);
    return {static_cast<std::uint32_t>(tile.id + 1) & 0x1FFFFFFFU, tile.flip.x ? 1U : 0U, tile.flip.y ? 1U : 0U,
            tile.transposed ? 1U : 0U, tile.color.bytes()};
}

void TileGrid::set(Vec2i cell, const Tile& tile) { write({cell, cell}, pack(tile)); }

void TileGrid::line(Vec2i from, Vec2i to, const Tile& tile) {
    const Cell value = pack(tile);
    const Wide way = Wide(to) - Wide(from);
    const std::int64_t steps = std::max(std::abs(way.x), std::abs(way.y));
    if (steps >= longestFill) {
        throw Error("a line of ", steps + 1, " tiles is past the limit of ", longestFill);
    }
    for (std::int64_t step = 0; step <= steps; ++step) {
        const double part = static_cast<double>(step) / static_cast<double>(std::max<std::int64_t>(steps, 1));
        const Vec2i cell = glm::floor(glm::dvec2(from) + glm::dvec2(way) * part + 0.5);
        write({cell, cell}, value);
    }
}

void TileGrid::fill(const RectI& cells, const Tile& tile) {
    const Cell value = pack(tile);
    const Wide size = cells.size;
    const Wide last = Wide(cells.location) + size - std::int64_t{1};
    if (std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > longestFill || size.x * size.y > mostFilled ||
        std::max(last.x, last.y) > highestCell) {
        throw Error("cannot fill ", size.x, "x", size.y, " tiles at ", cells.location.x, ",", cells.location.y,
                    "; one call takes from 0 to ", longestFill, " a side and ", mostFilled, " in all");
    }
    if (size.x * size.y > 0) {
        write({cells.location, last}, value);
    }
}

void TileGrid::clear() {
    chunks_.clear();
    count_ = 0;
}

void TileGrid::write(const Span& cells, Cell value) {
    const Span chunks{cells.first >> chunkBits, cells.last >> chunkBits};
    for (int y = chunks.first.y; y <= chunks.last.y; ++y) {
        for (int x = chunks.first.x; x <= chunks.last.x; ++x) {
            writeChunk({x, y}, cells.within({x, y}), value);
        }
    }
}

void TileGrid::writeChunk(Vec2i place, const Span& cells, Cell value) {
    const auto entry = value.number != 0 ? chunks_.try_emplace(keyOf(place)).first : chunks_.find(keyOf(place));
    if (entry == chunks_.end()) {
        return;
    }
    Chunk& chunk = entry->second;
    count_ -= static_cast<std::size_t>(chunk.count);
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            Cell& cell = chunk.cells[indexOf({x, y})];
            chunk.count += (value.number != 0 ? 1 : 0) - (cell.number != 0 ? 1 : 0);
            cell = value;
        }
    }
    count_ += static_cast<std::size_t>(chunk.count);
    if (chunk.count == 0) {
        chunks_.erase(entry);
    }
}

} // namespace hibana
