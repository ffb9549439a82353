#pragma once

#include <hibana/ecs/draw_each.hpp>
#include <hibana/render/flip.hpp>
#include <hibana/render/shapes.hpp>
#include <hibana/render/sprite_drawing.hpp>
#include <hibana/render/tile_grid.hpp>

// The components that draw. Each is placed by its entity's `Transform`, and follows its `Shading` if it has one.

namespace hibana {

/// Draws a texture at its own size.
struct SpriteRenderer {
    Texture texture{};
    /// Multiplies the texture.
    Color tint{};
    /// The point that sits at the entity's location, as a fraction of the texture's size. Top left by default.
    Vec2 pivot{};
    Flip flip{};
};

/// Draws a texture at any size, with its corners at their own.
struct NineSliceRenderer {
    Texture texture{};
    SliceBorders borders{};
    Vec2 size{};
    Color tint{};
    Vec2 pivot{};
    Flip flip{};
};

/// Draws a wedge of a texture.
struct PieRenderer {
    Texture texture{};
    PieSlice slice{};
    Color tint{};
    Vec2 pivot{};
    Flip flip{};
};

/// Draws a texture with four free corners.
struct WarpedRenderer {
    Texture texture{};
    Corners corners{};
    Color tint{};
    Flip flip{};
};

/// Draws a shape, in the entity's own coordinates.
struct ShapeRenderer {
    Shape shape{};
};

/// Draws a grid of tiles from the entity's origin.
struct TileMapRenderer {
    TileGrid tiles{};
};

/// Draws the components above, under what other systems draw for the same entity. For one entity, they go from the
/// bottom up: tile map, shape, nine-slice, sprite, animation, warped, pie, particles. Every scene's world has one.
class RenderSystem : public GameSystem {
public:
    /// For the container.
    explicit RenderSystem(RenderQueue& queue) : queue_(queue) {}

    [[nodiscard]] std::string name() const override { return "Render"; }
    [[nodiscard]] int priority() const override { return -500; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::Render; }
    void update() override;

private:
    RenderQueue& queue_;
};

} // namespace hibana
