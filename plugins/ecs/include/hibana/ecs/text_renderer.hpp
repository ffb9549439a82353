#pragma once

#include <hibana/ecs/draw_each.hpp>
#include <hibana/text/text_block.hpp>

namespace hibana {

/// Draws UTF-8 text, placed by the entity's `Transform`.
struct TextRenderer {
    std::string text{};
    TextStyle style{};
    /// What the text wraps and is aligned in. A side of zero follows the text.
    Vec2 box{};
    /// The point that sits at the entity's location, as a fraction of the box. Top left by default.
    Vec2 pivot{};
    TextFormat format = TextFormat::Plain;
    /// How many characters are drawn.
    std::size_t revealed = TextBlock::everything;
};

/// An entity's `TextRenderer` as it is laid out at this moment, for measuring, carets and hit testing. It is good until
/// the frame ends. Throws if the entity has none.
[[nodiscard]] const TextBlock& textBlockOf(World& world, Entity entity);

/// Lays out each `TextRenderer` that has changed, and draws them all, over the entity's other pictures. Every scene's
/// world has one.
class TextRenderSystem : public GameSystem {
public:
    /// For the container.
    explicit TextRenderSystem(RenderQueue& queue) : queue_(queue) {}

    [[nodiscard]] std::string name() const override { return "TextRender"; }
    [[nodiscard]] int priority() const override { return -400; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::Render; }
    void update() override;

private:
    RenderQueue& queue_;
};

} // namespace hibana
