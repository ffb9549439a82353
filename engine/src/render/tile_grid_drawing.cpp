#include "render/quad_writer.hpp"

#include <hibana/render/tile_grid.hpp>

namespace hibana {
namespace {

glm::dvec2 applyToOffset(const Affine& transform, glm::dvec2 offset) {
    return glm::dvec2(transform.axisX) * offset.x + glm::dvec2(transform.axisY) * offset.y;
}

/// Tiles that are far smaller than a pixel mostly miss them all. Skipping some keeps the work within the screen's size.
int strideFor(const Affine& cell) {
    constexpr int widest = 1 << 20;
    const double area = std::abs(double{cross(cell.axisX, cell.axisY)});
    int stride = 1;
    while (stride < widest && area * stride * stride < 0.5) {
        stride *= 2;
    }
    return stride;
}

} // namespace

/// Where a chunk's cells go, in pixels. All of it is on the seam grid, so neighbours agree on their edges to the bit.
struct TileGrid::Placing {
    /// Of the chunk's first cell.
    Affine cell{};
    /// Only every so many cells are drawn, each that many times as large. A power of two.
    int stride = 1;
    float opacity = 1;
    double time = 0;
};

void TileGrid::draw(RenderQueue& queue, const Affine& transform, float opacity) const {
    const std::optional<Rect> visible = queue.visibleArea(transform);
    if (!visible || chunks_.empty()) {
        return;
    }
    // Measuring from a cell in sight, and in doubles, keeps the picture exact far from the origin.
    const View view = QuadWriter(queue).pixelView();
    const Affine stretch = view.lens * transform.scaled(cellSize_);
    const int stride = strideFor(stretch);
    const Span cells{cellAt(visible->location) & -stride, cellAt(visible->end())};
    const glm::dvec2 anchor = cellAt(visible->center()) & -stride;
    const glm::dvec2 fromCenter = applyToOffset(transform, anchor * glm::dvec2(cellSize_)) +
                                  glm::dvec2(transform.origin) - glm::dvec2(view.center);
    const auto step = static_cast<float>(stride);
    const Affine anchored{onSeamGrid(stretch.axisX * step) / step, onSeamGrid(stretch.axisY * step) / step,
                          onSeamGrid(applyToOffset(view.lens, fromCenter) + glm::dvec2(view.lens.origin))};
    const auto drawAt = [&](Vec2i place, const Chunk& chunk) {
        if (((place.x | place.y) & (stride - 1) >> chunkBits) != 0) {
            return;
        }
        const glm::dvec2 offset = applyToOffset(anchored, glm::dvec2(place) * double{chunkSide} - anchor);
        drawChunk(queue, chunk, cells.within(place),
                  {{anchored.axisX, anchored.axisY, offset + glm::dvec2(anchored.origin)},
                   stride,
                   opacity,
                   queue.sceneTime()});
    };

    const Span places{cells.first >> chunkBits, cells.last >> chunkBits};
    const glm::dvec2 inSight = glm::dvec2(places.last - places.first + 1);
    if (inSight.x * inSight.y > static_cast<double>(chunks_.size())) {
        for (const auto& [key, chunk] : chunks_) {
            drawAt({static_cast<std::int32_t>(key), static_cast<std::int32_t>(key >> 32U)}, chunk);
        }
        return;
    }
    for (int y = places.first.y; y <= places.last.y; ++y) {
        for (int x = places.first.x; x <= places.last.x; ++x) {
            if (const auto chunk = chunks_.find(keyOf({x, y})); chunk != chunks_.end()) {
                drawAt({x, y}, chunk->second);
            }
        }
    }
}

void TileGrid::drawChunk(RenderQueue& queue, const Chunk& chunk, const Span& cells, const Placing& placing) const {
    const unsigned fade = Color{}.faded(placing.opacity).bytes().a;
    const int stride = placing.stride;
    const Affine block = placing.cell.scaled(Vec2(static_cast<float>(stride)));
    for (int y = cells.first.y; y <= cells.last.y; y += stride) {
        const Cell* row = &chunk.cells[indexOf({0, y})];
        for (int x = cells.first.x; x <= cells.last.x; x += stride) {
            const Cell cell = row[x];
            if (cell.number == 0) {
                continue;
            }
            Affine shape = Flip{cell.flipX != 0, cell.flipY != 0}.apply(
                {block.axisX, block.axisY, placing.cell.apply({x, y})}, {1, 1});
            if (cell.transposed != 0) {
                std::swap(shape.axisX, shape.axisY);
            }
            Rgba color = cell.color;
            color.a = static_cast<std::uint8_t>((color.a * fade + 127) / 255);
            queue.drawInPixels(tileSet_.textureAt(static_cast<int>(cell.number) - 1, placing.time), shape, color);
        }
    }
}

} // namespace hibana
