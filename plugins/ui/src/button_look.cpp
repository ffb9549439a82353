#include <hibana/render/render_queue.hpp>
#include <hibana/ui/button_look.hpp>

#include <glm/common.hpp>

namespace hibana {
namespace {

constexpr Color idleFill = Color::hex(0x2B3245);
constexpr Color hoveredFill = Color::hex(0x3D4763);
constexpr Color pressedFill = Color::hex(0x1B202E);
constexpr Color border = Color::hex(0x5A668A);
constexpr Color ring = Color::hex(0xFFB547);
constexpr float cornerRadius = 6;
constexpr float ringReach = 3;
constexpr float disabledOpacity = 0.45f;

Color fillFor(WidgetState state) {
    if (!state.hovered || state.disabled) {
        return idleFill;
    }
    return state.pressed ? pressedFill : hoveredFill;
}

} // namespace

Vec2 fittingButtonSize(const TextBlock& label) {
    return glm::max(Vec2{120, 40}, glm::ceil(label.size() + Vec2{32, 16}));
}

void drawButton(RenderQueue& queue, const RenderState& drawState, Vec2 size, WidgetState state,
                const TextBlock& label) {
    const Affine& transform = drawState.transform;
    const float opacity = drawState.opacity * (state.disabled ? disabledOpacity : 1);
    queue.drawBox({fillFor(state), border, 1, cornerRadius}, transform, size, opacity);
    if (state.focused) {
        queue.drawBox({colors::transparent, ring, 2, cornerRadius + ringReach}, transform.translated(Vec2(-ringReach)),
                      size + 2 * ringReach, opacity);
    }
    label.draw(queue, transform.translated((size - label.size()) * 0.5f), opacity);
}

} // namespace hibana
