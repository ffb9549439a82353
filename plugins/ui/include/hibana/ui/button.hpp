#pragma once

#include <hibana/text/text_block.hpp>
#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// A labelled button. Its box fits the label, and is at least 120x40, until it is given a size of its own.
class Button : public UIElement {
public:
    explicit Button(std::string_view text = {});

    [[nodiscard]] const std::string& text() const { return label_.text(); }
    void setText(std::string_view text);
    void setFont(Font font);
    void setFontSize(float size);

    void onDraw(RenderQueue& queue, const RenderState& drawState) override;

private:
    void changeLabel(const auto& change);

    TextBlock label_;
};

} // namespace hibana
