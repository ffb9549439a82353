#include <hibana/ecs/text_renderer.hpp>
#include <hibana/text/typesetter.hpp>

namespace hibana {
namespace {

/// Kept beside each `TextRenderer`.
struct LaidOutText {
    Vec2 pivot;
    TextBlock block;
};

const TextBlock& follow(World& world, Entity entity, const TextRenderer& renderer) {
    auto* laid = world.tryGet<LaidOutText>(entity);
    if (laid == nullptr) {
        laid = &world.add(entity, LaidOutText{{}, TextBlock(world.services().get<Typesetter>())});
    }
    laid->pivot = renderer.pivot;
    try {
        laid->block.setText(renderer.text, renderer.format);
        laid->block.setStyle(renderer.style);
    } catch (const Error& cause) {
        throw Error("cannot show the TextRenderer of ", entity, ": ", cause.what());
    }
    laid->block.setBox(renderer.box);
    laid->block.setRevealed(renderer.revealed);
    return laid->block;
}

} // namespace

const TextBlock& textBlockOf(World& world, Entity entity) {
    return follow(world, entity, world.get<const TextRenderer>(entity));
}

void TextRenderSystem::update() {
    World& entities = world();
    entities.query<With<LaidOutText>, Without<TextRenderer>>().each(
        [&entities](Entity entity) { entities.remove<LaidOutText>(entity); });
    // A change is seen only once, so one bad text must not end the loop.
    std::exception_ptr failure;
    entities.query<const TextRenderer, Changed<TextRenderer>>().each([&](Entity entity, const TextRenderer& renderer) {
        try {
            follow(entities, entity, renderer);
        } catch (const Error&) {
            failure = std::current_exception();
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
    drawEach<LaidOutText>(entities, queue_, [this](const LaidOutText& text, const RenderState& state) {
        text.block.draw(queue_, state.transform.translated(-text.pivot * text.block.size()), state.opacity);
    });
}

} // namespace hibana
