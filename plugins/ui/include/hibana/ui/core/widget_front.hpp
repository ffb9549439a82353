#pragma once

#include <hibana/ui/core/widget_event.hpp>

namespace hibana {

class WidgetId;

/// How the arrows move the focus. Tab always goes in navigation order.
enum class Navigation : std::uint8_t {
    /// Up and down go in navigation order, and round at the ends.
    InOrder,
    /// All four go to the nearest widget that lies that way.
    Nearest,
};

/// What the core needs to know of a widget, at the moment that it asks.
struct WidgetInfo {
    /// False once it is hidden or destroyed.
    bool shown = false;
    bool enabled = false;
    bool focusable = false;
    /// A click focuses it, and it then has the whole keyboard.
    bool takesText = false;
    /// It can bring descendants that are out of sight into view.
    bool scrolls = false;
    /// If set, the focus does not leave its descendants, and moves so among them.
    std::optional<Navigation> scope{};

    /// Whether it can be used now, and whether it can have the focus.
    [[nodiscard]] bool takesInput() const { return shown && enabled; }
    [[nodiscard]] bool takesFocus() const { return takesInput() && focusable; }
};

/// The core's way to reach one kind of widget, such as nodes or entities. It lasts as long as its scene, and may be
/// asked about widgets that are gone.
class WidgetFront {
public:
    /// What the core needs to know of the widget with this key.
    [[nodiscard]] virtual WidgetInfo describe(std::uint64_t key) = 0;
    /// The nearest ancestor that is a widget.
    [[nodiscard]] virtual WidgetId parentOf(std::uint64_t key) = 0;
    /// Whether it takes the pointer at a point of its own coordinates. `size` is what it was drawn with.
    [[nodiscard]] virtual bool holds(std::uint64_t key, Vec2 point, Vec2 size) = 0;
    /// Returns whether the widget used the event.
    virtual bool receive(std::uint64_t key, const WidgetEvent& event) = 0;

protected:
    WidgetFront() = default;
    ~WidgetFront() = default;
};

/// Names one widget. The default names none, and answers as one that is gone.
class WidgetId {
public:
    WidgetId() = default;
    WidgetId(WidgetFront& front, std::uint64_t key) : front_(&front), key_(key) {}

    explicit operator bool() const { return front_ != nullptr; }
    /// Empty if it belongs to another front.
    [[nodiscard]] std::optional<std::uint64_t> keyIn(const WidgetFront& front) const {
        return front_ == &front ? std::optional(key_) : std::nullopt;
    }

    /// These ask the widget's front.
    [[nodiscard]] WidgetInfo info() const { return *this ? front_->describe(key_) : WidgetInfo{}; }
    [[nodiscard]] WidgetId parent() const { return *this ? front_->parentOf(key_) : WidgetId{}; }
    [[nodiscard]] bool holds(Vec2 point, Vec2 size) const { return *this && front_->holds(key_, point, size); }
    /// Whether it is `ancestor` or a descendant of that. Everything is within the default id.
    [[nodiscard]] bool isWithin(WidgetId ancestor) const;

    /// The same, for an event whose use does not matter.
    void tell(const WidgetEvent& event) const { static_cast<void>(offer(event)); }
    /// Returns whether it used the event.
    [[nodiscard]] bool offer(const WidgetEvent& event) const { return *this && front_->receive(key_, event); }
    /// Offers the event to it and then to its ancestors, up to and including `last`, until one uses it.
    [[nodiscard]] bool offerUpwards(const WidgetEvent& event, WidgetId last) const;

    bool operator==(const WidgetId&) const = default;

private:
    WidgetFront* front_ = nullptr;
    std::uint64_t key_ = 0;
};

} // namespace hibana
