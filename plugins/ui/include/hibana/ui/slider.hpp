#pragma once

#include <hibana/ui/core/value_range.hpp>
#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// An element that shows a number in a range.
class Ranged : public UIElement {
public:
    /// Always within its range.
    [[nodiscard]] float value() const { return value_; }
    /// Takes the nearest that the range has.
    void setValue(float value) { value_ = range_.snapped(value); }
    [[nodiscard]] const ValueRange& range() const { return range_; }
    /// See `ValueRange::checked`.
    void setRange(const ValueRange& range) {
        range_ = range.checked();
        setValue(value_);
    }

protected:
    /// For its subclasses.
    Ranged(WidgetKind kind, const ValueRange& range, float value, Vec2 size)
        : UIElement(kind), range_(range.checked()), value_(range.snapped(value)) {
        setContentSize(size);
    }

private:
    ValueRange range_;
    float value_;
};

/// A handle on a track, moved by the pointer or by left and right. It is 200x28 until it is given a size.
class Slider : public Styled<Slider, Ranged> {
public:
    /// The value is brought into the range.
    explicit Slider(ValueRange range = {}, float value = 0)
        : Styled(WidgetKind::Slider, range, value, widgetMetrics::slider) {}

    /// The player changed it.
    Signal<float> changed;

    void onPointerDown(const PointerEvent& event) override { onPointerDrag(event); }
    void onPointerDrag(const PointerEvent& event) override;
    bool onNavigate(Direction direction) override;
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void moveTo(float value);
};

/// A bar that fills from the left. It is 200x20 until it is given a size, and takes neither the pointer nor the focus.
class ProgressBar : public Styled<ProgressBar, Ranged> {
public:
    /// The value is brought into the range.
    explicit ProgressBar(ValueRange range = {}, float value = 0);

    void onDraw(RenderQueue& queue, const RenderState& state) override;
};

} // namespace hibana
