#pragma once

#include <hibana/ui/core/focus_keeper.hpp>

namespace hibana {

class Keyboard;
class Mouse;
class Time;

/// Sends the pointer to one scene's widgets. The widget that a press lands on has it to itself until the release.
///
/// The calls that change something are for `UIManager`. Those that return a bool tell whether the UI used the input.
class PointerRouter : Pinned {
public:
    /// For `UICore`.
    PointerRouter(const RegionList& regions, FocusKeeper& focus, const Mouse& mouse, const Keyboard& keyboard,
                  const Time& time)
        : regions_(regions), focus_(focus), mouse_(mouse), keyboard_(keyboard), time_(time) {}

    /// The top widget that the pointer can reach at a point of the screen; the default id if there is none.
    [[nodiscard]] WidgetId hitTest(Vec2 screenPoint) const { return regions_.hitTest(screenPoint, focus_.topModal()); }

    /// Updates the hover, and carries on a drag.
    void follow();
    bool press(MouseButton button);
    void release(MouseButton button);
    bool turnWheel(Vec2 notches);
    /// Ends the hover and any press, with no click.
    void cancel();
    /// Ends the press of a widget that can no longer take it.
    void dropGone();

private:
    struct Press {
        WidgetId widget;
        MouseButton button = MouseButton::Left;
        Vec2 place{};
        double time = 0;
        int clicks = 0;
    };

    [[nodiscard]] WidgetId underPointer() const;
    void tell(WidgetId widget, WidgetEvent::Kind kind, bool cancelled = false) const;
    void setHovered(WidgetId widget);

    const RegionList& regions_;
    FocusKeeper& focus_;
    const Mouse& mouse_;
    const Keyboard& keyboard_;
    const Time& time_;
    WidgetId hovered_;
    WidgetId pressed_;
    Press lastPress_;
};

} // namespace hibana
