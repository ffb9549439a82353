#pragma once

#include <hibana/scene/render_state.hpp>
#include <hibana/text/text_block.hpp>
#include <hibana/ui/core/widget_look.hpp>

namespace hibana {

/// How a widget's natural size follows from that of its text.
struct CaptionFit {
    Vec2 padding{};
    Vec2 least{};

    /// The widget's size for a text of this size.
    [[nodiscard]] Vec2 around(Vec2 textSize) const;
};

/// The sizes of the parts that widgets of both fronts have, in logical pixels.
namespace widgetMetrics {
/// The side of a checkbox's square, and the width of a slider's handle.
inline constexpr float mark = 20;
/// Where the text beside that square starts.
inline constexpr float markedText = 28;
inline constexpr CaptionFit button{{32, 16}, {120, 40}};
inline constexpr CaptionFit marked{{markedText + 4, 0}, {0, 28}};
inline constexpr Vec2 slider{200, 28};
inline constexpr Vec2 progressBar{200, 20};
} // namespace widgetMetrics

/// Draws one widget. Nodes and entities are fronts on it.
class WidgetPainter {
public:
    /// It borrows all that it is given, for one drawing.
    WidgetPainter(RenderQueue& queue, const RenderState& state, Vec2 size, const WidgetLook& look)
        : queue_(queue), transform_(state.transform), size_(size), opacity_(state.opacity * look.opacity), look_(look) {
    }

    /// Fills a box of the widget's own coordinates.
    void skin(const Skin& skin, const Rect& box) const;
    /// `align` is the share of the spare room in `box` that goes to the left of the text, and above it.
    void text(const TextBlock& block, const Rect& box, Vec2 align) const;
    /// A line with round ends.
    void stroke(Vec2 from, Vec2 to, Color color) const;
    void ring() const;

    /// The body over the whole box, and the ring.
    void panel() const;
    void button(const TextBlock& label, Vec2 align = {0.5f, 0.5f}) const;
    void checkbox(const TextBlock& label, bool checked) const;
    void radioButton(const TextBlock& label, bool checked) const;
    /// `fraction` runs from 0 to 1.
    void slider(float fraction) const;
    void progressBar(float fraction) const;

private:
    /// Draws the square and the label beside it, and returns the square.
    [[nodiscard]] Rect marked(const TextBlock& label) const;

    RenderQueue& queue_;
    const Affine& transform_;
    Vec2 size_;
    float opacity_;
    const WidgetLook& look_;
};

} // namespace hibana
