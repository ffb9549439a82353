#include <hibana/ui/core/palette.hpp>

namespace hibana {
namespace {

constexpr float disabledOpacity = 0.45f;
constexpr float round = 1000;

bool isLit(WidgetState state) { return state.hovered && !state.disabled; }

Color edgeOf(const Palette& palette, WidgetState state) { return isLit(state) ? palette.accent : palette.border; }

/// `idle`, unless the pointer is on it.
Color fillOf(const Palette& palette, WidgetState state, Color idle) {
    const Color touched = state.pressed ? palette.pressed : palette.hovered;
    return isLit(state) ? touched : idle;
}

} // namespace

WidgetLook Palette::lookOf(WidgetKind kind, WidgetState state) const {
    const bool lit = isLit(state);
    const Color edge = edgeOf(*this, state);
    WidgetLook look{.text = text,
                    .faintText = faintText,
                    .ring = state.focused ? ring : colors::transparent,
                    .opacity = state.disabled && kind != WidgetKind::Panel ? disabledOpacity : 1};
    switch (kind) {
    case WidgetKind::Plain:
        break;
    case WidgetKind::Panel:
        look.body.box = {panel, border.faded(0.5f), borderWidth, cornerRadius * 1.5f};
        break;
    case WidgetKind::Dimmer:
        look.body.box.fill = dim;
        break;
    case WidgetKind::Button:
        look.body.box = {fillOf(*this, state, control), state.checked ? accent : border, borderWidth, cornerRadius};
        break;
    case WidgetKind::Checkbox:
    case WidgetKind::RadioButton:
        look.body.box = {state.checked ? accent : well, state.checked && lit ? text : edge, borderWidth,
                         kind == WidgetKind::Checkbox ? cornerRadius * 0.7f : round};
        look.fill.box = {.fill = well, .cornerRadius = round};
        break;
    case WidgetKind::Tab:
    case WidgetKind::ListItem:
        look.body.box = {.fill = fillOf(*this, state, control.faded(state.checked ? 1 : 0)),
                         .cornerRadius = cornerRadius};
        look.fill.box = {.fill = accent, .cornerRadius = cornerRadius};
        look.text = kind == WidgetKind::Tab && !state.checked && !lit ? faintText : text;
        look.ringReach = 0;
        break;
    case WidgetKind::Slider:
        look.body.box = {.fill = hovered, .cornerRadius = cornerRadius};
        look.fill.box = {.fill = accent, .cornerRadius = cornerRadius};
        look.handle.box = {colors::white, accent, lit || state.pressed ? 5.f : 3.f, cornerRadius * 2};
        break;
    case WidgetKind::ProgressBar:
        look.body.box = {well, border, borderWidth, cornerRadius};
        look.fill.box = {.fill = accent, .cornerRadius = cornerRadius - borderWidth};
        break;
    case WidgetKind::ScrollBar:
        look.body.box = {.fill = control.faded(0.6f), .cornerRadius = cornerRadius};
        look.handle.box = {.fill = state.pressed ? accent : edge, .cornerRadius = cornerRadius};
        break;
    case WidgetKind::Field:
        look.body.box = {well, edge, borderWidth, cornerRadius};
        look.fill.box.fill = accent.faded(0.45f);
        break;
    }
    return look;
}

} // namespace hibana
