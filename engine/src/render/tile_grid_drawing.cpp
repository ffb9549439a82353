#include "render/lattice.hpp"
#include "render/quad_writer.hpp"

#include <hibana/render/tile_grid.hpp>

#include <glm/common.hpp>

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

/// One call of `draw`. It measures in cells from one that is in sight, and in doubles, which keeps the picture exact
/// far from the origin. All of it is on the seam grid, so neighbours agree on their edges to the bit.
class TileGrid::Drawing {
public:
    Drawing(const TileGrid& grid, RenderQueue& queue, const Affine& transform, const Rect& visible, Rgba tint)
        : grid_(grid), queue_(queue), lattice_(grid.layout_), visible_(visible), tint_(tint) {
        const View view = QuadWriter(queue).pixelView();
        const Affine stretch = view.lens * transform.scaled(grid.cellSize());
        stride_ = strideFor(stretch);
        anchor_ = glm::dvec2(lattice_.pointBefore(visible.center()) & std::int64_t{-stride_}) * lattice_.step();
        const glm::dvec2 fromCenter = applyToOffset(transform, anchor_ * glm::dvec2(grid.cellSize())) +
                                      glm::dvec2(transform.origin) - glm::dvec2(view.center);
        const auto step = static_cast<float>(stride_);
        anchored_ = {onSeamGrid(stretch.axisX * step) / step, onSeamGrid(stretch.axisY * step) / step,
                     onSeamGrid(applyToOffset(view.lens, fromCenter) + glm::dvec2(view.lens.origin))};
    }

    /// For tiles that each fill an orthogonal cell, in whatever order is fastest.
    void drawChunks() const {
        const Span cells{grid_.cellAt(visible_.location) & -stride_, grid_.cellAt(visible_.end())};
        const Span places{cells.first >> chunkBits, cells.last >> chunkBits};
        const glm::dvec2 inSight = glm::dvec2(places.last - places.first + 1);
        if (inSight.x * inSight.y > static_cast<double>(grid_.chunks_.size())) {
            for (const auto& [key, chunk] : grid_.chunks_) {
                drawChunk({static_cast<std::int32_t>(key), static_cast<std::int32_t>(key >> 32U)}, chunk, cells);
            }
            return;
        }
        for (int y = places.first.y; y <= places.last.y; ++y) {
            for (int x = places.first.x; x <= places.last.x; ++x) {
                if (const Chunk* chunk = chunkAt({x, y})) {
                    drawChunk({x, y}, *chunk, cells);
                }
            }
        }
    }

    /// For any tiles, row by row of the picture.
    void drawInOrder() const {
        const Vec2 cell = grid_.cellSize();
        const Rect reached = visible_.grown(std::max(grid_.tileSet_.reach(), length(cell)));
        const WideCell first = lattice_.pointBefore(reached.location - cell);
        const WideCell last = lattice_.pointBefore(reached.end());
        const WideCell extent = last - first;
        // Pictures may reach so far, or a transform be so flat, that there are too many cells to look at.
        std::int64_t stride = stride_;
        const auto cellsVisited = [&] {
            const glm::dvec2 count = extent / stride + std::int64_t{1};
            return count.x * count.y;
        };
        while (cellsVisited() > 0x1p23) {
            stride *= 2;
        }
        const Flip order = grid_.layout_.drawOrder;
        Vec2i place{};
        const Chunk* chunk = chunkAt(place);
        for (std::int64_t row = 0; row <= extent.y; row += stride) {
            for (std::int64_t column = 0; column <= extent.x; column += stride) {
                WideCell point{order.x ? last.x - column : first.x + column, order.y ? last.y - row : first.y + row};
                point.x += stride > 1 && !lattice_.hasCell(point) ? 1 : 0;
                if (!lattice_.hasCell(point)) {
                    continue;
                }
                const Vec2i at = lattice_.cellOf(point);
                if ((at >> chunkBits) != place) {
                    chunk = chunkAt(place = at >> chunkBits);
                }
                if (chunk != nullptr && chunk->cells[indexOf(at)].number != 0) {
                    drawTile(chunk->cells[indexOf(at)],
                             cellShape(glm::dvec2(point) * lattice_.step()).scaled(Vec2(static_cast<float>(stride))));
                }
            }
        }
    }

private:
    [[nodiscard]] const Chunk* chunkAt(Vec2i place) const {
        const auto found = grid_.chunks_.find(keyOf(place));
        return found != grid_.chunks_.end() ? &found->second : nullptr;
    }

    /// In pixels, for the cell whose corner is this many cells from the origin.
    [[nodiscard]] Affine cellShape(glm::dvec2 corner) const {
        return {anchored_.axisX, anchored_.axisY,
                applyToOffset(anchored_, corner - anchor_) + glm::dvec2(anchored_.origin)};
    }

    void drawChunk(Vec2i place, const Chunk& chunk, const Span& visible) const {
        if (((place.x | place.y) & (stride_ - 1) >> chunkBits) != 0) {
            return;
        }
        const Span cells = visible.within(place);
        const Affine first = cellShape(glm::dvec2(place) * double{chunkSide});
        const Affine block = first.scaled(Vec2(static_cast<float>(stride_)));
        for (int y = cells.first.y; y <= cells.last.y; y += stride_) {
            const Cell* row = &chunk.cells[indexOf({0, y})];
            for (int x = cells.first.x; x <= cells.last.x; x += stride_) {
                if (row[x].number != 0) {
                    drawTile(row[x], {block.axisX, block.axisY, first.apply({x, y})});
                }
            }
        }
    }

    void drawTile(Cell cell, Affine shape) const {
        const TilePicture& picture = grid_.tileSet_.pictureAt(static_cast<int>(cell.number) - 1, queue_.sceneTime());
        if (picture.box || cell.sixths != 0) [[unlikely]] {
            const Vec2 size = grid_.cellSize();
            const Affine own = cell.tile().shapeIn(picture.box.value_or(Rect{{0, -size.y}, size}));
            shape = shape * Affine{own.axisX / size, own.axisY / size, own.origin / size + Vec2{0, 1}};
        } else {
            shape = Flip{cell.flipX != 0, cell.flipY != 0}.apply(shape, {1, 1});
            if (cell.transposed != 0) {
                std::swap(shape.axisX, shape.axisY);
            }
        }
        const auto times = [](std::uint8_t a, std::uint8_t b) {
            return static_cast<std::uint8_t>((a * b + 127) / 255);
        };
        const Rgba color = cell.color;
        queue_.drawInPixels(picture.texture, shape,
                            untinted_ ? color
                                      : Rgba{times(color.r, tint_.r), times(color.g, tint_.g), times(color.b, tint_.b),
                                             times(color.a, tint_.a)});
    }

    const TileGrid& grid_;
    RenderQueue& queue_;
    Lattice lattice_;
    Rect visible_;
    Rgba tint_;
    bool untinted_ = tint_ == Color{}.bytes();
    /// Only every so many cells are drawn, each that many times as large. A power of two.
    int stride_ = 1;
    glm::dvec2 anchor_{};
    /// The cell at the anchor, in pixels.
    Affine anchored_;
};

void TileGrid::draw(RenderQueue& queue, const Affine& transform, const Color& tint) const {
    const std::optional<Rect> visible = queue.visibleArea(transform);
    if (visible && !chunks_.empty()) {
        const Drawing drawing(*this, queue, transform, *visible, tint.bytes());
        overlaps_ || layout_.shape != GridShape::Orthogonal ? drawing.drawInOrder() : drawing.drawChunks();
    }
}

} // namespace hibana
