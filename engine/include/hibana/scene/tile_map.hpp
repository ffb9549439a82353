#pragma once

#include <hibana/render/tile_grid.hpp>
#include <hibana/scene/drawable.hpp>

namespace hibana {

/// A node that shows a `TileGrid`, with cell (0, 0) at its own origin.
class TileMap : public Drawable {
public:
    /// These make its grid as `TileGrid`'s constructors do, or take a ready one.
    explicit TileMap(TileSet tileSet) : tiles_(std::move(tileSet)) {}
    explicit TileMap(std::same_as<TileGrid> auto tiles) : tiles_(std::move(tiles)) {}
    TileMap(TileSet tileSet, Vec2 cellSize) : tiles_(std::move(tileSet), cellSize) {}

    /// Its own grid, to read and change.
    [[nodiscard]] const TileGrid& tiles() const { return tiles_; }
    [[nodiscard]] TileGrid& tiles() { return tiles_; }
    /// The cell at a point of the node's layer. Empty if the node has a scale of zero.
    [[nodiscard]] std::optional<Vec2i> cellAt(Vec2 layerPoint) const {
        const std::optional<Affine> toLocal = worldTransform().inverse();
        return toLocal ? std::optional(tiles_.cellAt(toLocal->apply(layerPoint))) : std::nullopt;
    }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        applyShading(queue);
        tiles_.draw(queue, state.transform, state.opacity);
    }

private:
    TileGrid tiles_;
};

} // namespace hibana
