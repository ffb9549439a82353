#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/core/lifetime.hpp>
#include <hibana/render/render_queue.hpp>

#include <cstdint>
#include <vector>

namespace hibana {

class Time;

/// What the core tells a widget.
enum class WidgetEvent : std::uint8_t {
    PointerEntered,
    PointerLeft,
    PointerPressed,
    /// The press is over, by release or because it was called off.
    PointerReleased,
    /// The pointer was pressed and released on the widget. Follows `PointerReleased`.
    Clicked,
    Focused,
    Blurred,
    /// The `Submit` action was pressed while the widget had the focus.
    Submitted,
};

/// The core's way to reach widgets. One front may stand for many widgets, told apart by `id`.
class WidgetFront {
public:
    /// Whether the widget is shown and enabled at this moment.
    [[nodiscard]] virtual bool takesInput(std::uint64_t id) const = 0;
    virtual void receive(std::uint64_t id, WidgetEvent event) = 0;

protected:
    WidgetFront() = default;
    ~WidgetFront() = default;
};

/// Names one widget. The default names none.
struct WidgetId {
    WidgetFront* front = nullptr;
    /// The front is never used after this has ended.
    LifetimeWatch frontLifetime{};
    std::uint64_t id = 0;

    bool operator==(const WidgetId&) const = default;
};

/// A widget as it was drawn.
struct WidgetRegion {
    WidgetId widget{};
    /// From the widget's box to its layer.
    Affine transform{};
    Vec2 size{};
    bool focusable = false;
    /// Focus moves from low to high, and among equals in paint order.
    int navigationOrder = 0;
};

/// One scene's pointer routing and focus. Widgets submit their regions as they draw, and the next frame's input is
/// routed over those, so what can be clicked is what was seen.
class UICore : Pinned {
public:
    explicit UICore(const Time& time) : time_(time) {}

    /// Call it while the widget's group is the queue's current one.
    void submit(const RenderQueue& queue, WidgetRegion region);

    /// The default id clears the focus. A widget that is not drawn in this frame loses it again.
    void setFocus(const WidgetId& widget);
    [[nodiscard]] bool hasFocus() const;
    /// The top widget at a point on the screen; the default id if there is none.
    [[nodiscard]] WidgetId hitTest(Vec2 screenPoint) const;

    // The calls below are for `UIManager`. Those that return a bool tell whether the UI used the input.
    void hover(Vec2 screenPoint);
    void endHover() { setHovered({}); }
    bool press(Vec2 screenPoint);
    void release(Vec2 screenPoint);
    /// Ends the hover and any press, with no click.
    void cancelPointer();
    bool submitFocused();
    /// Moves one step on (+1) or back (-1), going round at the ends.
    bool moveFocus(int direction);
    void endFrame();

private:
    struct DrawnRegion : WidgetRegion {
        DrawKey key;
        /// An index into `clips_`.
        std::size_t clip;
    };

    void forgetOlderFrames();
    [[nodiscard]] const DrawnRegion* findUsable(const WidgetId& widget) const;
    void setHovered(const WidgetId& widget);

    const Time& time_;
    /// In the order submitted, with transforms that reach the screen.
    std::vector<DrawnRegion> regions_;
    /// One for each run of regions in the same scope.
    std::vector<ClipArea> clips_;
    DrawScope lastScope_{};
    std::uint64_t regionsFrame_ = 0;
    WidgetId hovered_;
    WidgetId pressed_;
    WidgetId focused_;
};

} // namespace hibana
