#pragma once

#include <hibana/ui/captioned.hpp>

namespace hibana {

/// A labelled button, at least 120x40 until it is given a size.
class Button : public Styled<Button, Captioned> {
public:
    /// It is as large as its text needs, until it is given a size.
    explicit Button(std::string_view text = {}) : Styled(WidgetKind::Button, text, widgetMetrics::button, 0.5f) {}

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        UIElement::onDraw(queue, state);
        painter(queue, state).button(caption());
    }
};

/// Draws buttons with the game's own pictures.
class NineSliceButtonStyle : public UIStyle<Button> {
public:
    /// A state that has none uses `idle`, darkened to tell it apart.
    struct Textures {
        Texture idle{};
        Texture hovered{};
        Texture pressed{};
        Texture disabled{};
    };

    /// Throws if there is no idle texture.
    NineSliceButtonStyle(Textures textures, SliceBorders borders);
    NineSliceButtonStyle(Texture texture, SliceBorders borders)
        : NineSliceButtonStyle(Textures{std::move(texture)}, borders) {}

    void apply(Button& button, WidgetState state) override;

private:
    Textures textures_;
    SliceBorders borders_;
};

} // namespace hibana
