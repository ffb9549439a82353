#pragma once

#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// An element with a text, which it fits until it is given a size. The text is never read as markup.
class Captioned : public UIElement {
public:
    /// The text is plain, and never read as markup.
    [[nodiscard]] const std::string& text() const { return caption_.text(); }
    void setText(std::string_view text);

    /// These three stand over the theme and the style.
    void setFont(Font font);
    void setFontSize(float size);
    void setTextColor(Color color);

    void onAssetsReloaded() override { fitCaption(); }

protected:
    /// For its subclasses.
    Captioned(WidgetKind kind, std::string_view text, CaptionFit fit, float alignX = 0);

    /// The text as it is laid out.
    [[nodiscard]] TextBlock& caption() { return caption_; }
    [[nodiscard]] const TextBlock& caption() const { return caption_; }
    /// Sets the content's size, after the text or its style changed.
    virtual void fitCaption();
    void onRestyle() override;

private:
    TextBlock caption_;
    CaptionFit fit_;
    std::optional<Font> font_;
    std::optional<float> fontSize_;
    std::optional<Color> color_;
};

} // namespace hibana
