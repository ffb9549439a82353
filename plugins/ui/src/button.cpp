#include <hibana/ui/button.hpp>

namespace hibana {

NineSliceButtonStyle::NineSliceButtonStyle(Textures textures, SliceBorders borders)
    : textures_(std::move(textures)), borders_(borders) {
    if (!textures_.idle) {
        throw Error("a NineSliceButtonStyle needs a texture for the idle state");
    }
}

void NineSliceButtonStyle::apply(Button& button, WidgetState state) {
    WidgetLook& look = button.look();
    const auto show = [&](const Texture& own, float shade) {
        look.body.texture = own ? own : textures_.idle;
        look.body.box.fill = own ? Color{} : Color{shade, shade, shade, 1};
    };
    look.body.borders = borders_;
    if (state.disabled) {
        show(textures_.disabled, 1);
        look.opacity = textures_.disabled ? 1 : look.opacity;
    } else if (state.hovered) {
        state.pressed ? show(textures_.pressed, 0.7f) : show(textures_.hovered, 0.87f);
    } else {
        show(textures_.idle, 1);
    }
}

} // namespace hibana
