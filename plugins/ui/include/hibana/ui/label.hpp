#pragma once

#include <hibana/ui/captioned.hpp>

namespace hibana {

/// Text in the theme's font. It takes neither the pointer nor the focus.
class Label : public Styled<Label, Captioned> {
public:
    /// What a wrapping label asks for, until it is given a width or is stretched.
    static constexpr float wrappingWidth = 240;

    /// It is as large as its text, until it is given a size.
    explicit Label(std::string_view text = {});

    /// The share of the spare room that goes to the left of the text, and above it. By default (0, 0.5).
    void setAlign(Vec2 align);
    /// Breaks lines at its width, and takes the height that they need.
    void setWrapping(bool wraps);

    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void fitCaption() override;
    void onResize() override;

    Vec2 align_{0, 0.5f};
    bool wraps_ = false;
};

} // namespace hibana
