#pragma once

#include <hibana/ecs/draw_each.hpp>

namespace hibana {

/// Draws a texture at its own size, placed by the entity's `Transform`.
struct SpriteRenderer {
    Texture texture{};
    /// Multiplies the texture.
    Color tint{};
    /// The point that sits at the entity's location, as a fraction of the texture's size. Top left by default.
    Vec2 pivot{};
};

/// Draws each `SpriteRenderer`, under what other systems draw for the same entity. Every scene's world has one.
class SpriteRenderSystem : public GameSystem {
public:
    explicit SpriteRenderSystem(RenderQueue& queue) : queue_(queue) {}

    [[nodiscard]] std::string name() const override { return "SpriteRender"; }
    [[nodiscard]] int priority() const override { return -500; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::Render; }
    void update() override;

private:
    RenderQueue& queue_;
};

} // namespace hibana
