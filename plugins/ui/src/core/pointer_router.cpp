#include <hibana/input/keyboard.hpp>
#include <hibana/input/mouse.hpp>
#include <hibana/ui/core/pointer_router.hpp>

namespace hibana {
namespace {

using Kind = WidgetEvent::Kind;

constexpr double doubleClickSeconds = 0.4;
constexpr float doubleClickDistance = 4;

} // namespace

WidgetId PointerRouter::underPointer() const { return mouse_.isOverWindow() ? hitTest(mouse_.position()) : WidgetId{}; }

void PointerRouter::tell(WidgetId widget, Kind kind, bool cancelled) const {
    const WidgetRegion* region = regions_.find(widget);
    const std::optional<Vec2> local = region != nullptr ? region->transform.unapply(mouse_.position()) : std::nullopt;
    if (local || kind != Kind::PointerDrag) {
        widget.tell({kind,
                     {local.value_or(Vec2{}), mouse_.position(), lastPress_.button, keyboard_.modifiers(),
                      lastPress_.clicks, cancelled}});
    }
}

void PointerRouter::setHovered(WidgetId widget) {
    if (const WidgetId before = std::exchange(hovered_, widget); before != widget) {
        tell(before, Kind::PointerLeave);
        tell(widget, Kind::PointerEnter);
    }
}

void PointerRouter::follow() {
    dropGone();
    const WidgetId under = underPointer();
    setHovered((!pressed_ || under == pressed_) && under.info().takesInput() ? under : WidgetId{});
    tell(pressed_, Kind::PointerDrag);
}

bool PointerRouter::press(MouseButton button) {
    if (pressed_ && button != lastPress_.button) {
        return true;
    }
    tell(std::exchange(pressed_, {}), Kind::PointerUp, true);
    follow();
    const WidgetId modal = focus_.topModal();
    const WidgetId under = underPointer();
    const bool again = lastPress_.widget == under && lastPress_.button == button &&
                       time_.unscaledTotal() - lastPress_.time < doubleClickSeconds &&
                       length(mouse_.position() - lastPress_.place) < doubleClickDistance;
    lastPress_ = {under, button, mouse_.position(), time_.unscaledTotal(), again ? lastPress_.clicks + 1 : 1};

    if (const WidgetInfo info = under.info(); button == MouseButton::Left && info.takesText && info.takesFocus()) {
        focus_.set(under);
    } else if (button == MouseButton::Left && (!under || focus_.focused().info().takesText)) {
        focus_.leave();
    }
    if (under.info().takesInput()) {
        pressed_ = under;
        tell(under, Kind::PointerDown);
    } else if (!under) {
        tell(modal, Kind::ClickOutside);
    }
    return under || modal;
}

void PointerRouter::release(MouseButton button) {
    if (!pressed_ || button != lastPress_.button) {
        return;
    }
    follow();
    dropGone();
    const WidgetId widget = std::exchange(pressed_, {});
    tell(widget, Kind::PointerUp);
    if (button == MouseButton::Left && widget.info().takesInput() && underPointer() == widget) {
        tell(widget, Kind::Click);
    }
}

bool PointerRouter::turnWheel(Vec2 notches) {
    const WidgetId modal = focus_.topModal();
    const WidgetId under = underPointer();
    return (isFinite(notches) && under.offerUpwards({.kind = Kind::Wheel, .wheel = notches}, modal)) || under || modal;
}

void PointerRouter::cancel() {
    tell(std::exchange(pressed_, {}), Kind::PointerUp, true);
    setHovered({});
}

void PointerRouter::dropGone() {
    if (pressed_ && !(pressed_.info().takesInput() && pressed_.isWithin(focus_.topModal()))) {
        cancel();
    }
}

} // namespace hibana
