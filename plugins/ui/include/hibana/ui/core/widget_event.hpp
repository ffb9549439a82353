#pragma once

#include <hibana/core/direction.hpp>
#include <hibana/platform/event.hpp>

namespace hibana {

/// What a widget is told of the pointer.
struct PointerEvent {
    /// In the widget's own coordinates. During a drag it may be outside the widget.
    Vec2 position{};
    Vec2 screenPosition{};
    MouseButton button = MouseButton::Left;
    Modifiers modifiers{};
    /// 2 for the second press of a double click, and so on.
    int clicks = 0;
    /// The press ended with no release: the widget was hidden or covered, or the window lost the focus.
    bool cancelled = false;
};

/// What the core tells a widget.
struct WidgetEvent {
    enum class Kind : std::uint8_t {
        PointerEnter,
        PointerLeave,
        PointerDown,
        /// In each frame of a press, and before its release.
        PointerDrag,
        PointerUp,
        /// The left button was pressed and released on the widget. It follows `PointerUp`.
        Click,
        /// To the top modal.
        ClickOutside,
        /// It was a modal, and is one no longer.
        ModalEnd,
        Focus,
        Blur,
        Submit,
        // A widget answers whether it used these. The first two then go on to its ancestors.
        Cancel,
        Wheel,
        Navigate,
        Typing,
    };

    /// Only the members for its kind have a meaning.
    Kind kind = Kind::Click;
    PointerEvent pointer{};
    Vec2 wheel{};
    Direction direction = Direction::Down;
    /// For `Typing`: a key that goes down or repeats, or text.
    const Event* typing = nullptr;
};

/// What a widget's look depends on.
struct WidgetState {
    bool hovered = false;
    /// The left button went down on it and is still down, wherever the pointer is now.
    bool pressed = false;
    bool focused = false;
    /// It or an ancestor is not interactable.
    bool disabled = false;
    /// A checkbox is ticked, an option is the selected one, or a dropdown is open.
    bool checked = false;

    /// Follows what the core reports.
    void apply(const WidgetEvent& event) {
        using enum WidgetEvent::Kind;
        if (event.kind == PointerEnter || event.kind == PointerLeave) {
            hovered = event.kind == PointerEnter;
        } else if (event.kind == PointerDown || event.kind == PointerUp) {
            pressed = event.kind == PointerDown && event.pointer.button == MouseButton::Left;
        } else if (event.kind == Focus || event.kind == Blur) {
            focused = event.kind == Focus;
        }
    }

    bool operator==(const WidgetState&) const = default;
};

} // namespace hibana
