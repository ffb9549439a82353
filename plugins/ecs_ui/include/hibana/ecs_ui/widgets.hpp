#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/vec2.hpp>
#include <hibana/ecs/entity.hpp>
#include <hibana/ecs_ui/handler.hpp>
#include <hibana/text/font.hpp>
#include <optional>

/// The components of entity widgets, and their events. An entity with a `RectTransform`, or with one of the kinds from
/// `Canvas` to `Slider`, is given a `Widget` if it has none. A missing `RectTransform` or `Style` counts as the
/// default.
namespace hibana::widgets {

/// A widget's box in its parent's, or in the screen if it has no parent. By default it fills that.
struct RectTransform {
    /// Fractions of the parent's size. On an axis where they differ and it has no size, the box stretches between them.
    Vec2 anchorMin{0, 0};
    Vec2 anchorMax{1, 1};
    /// The point that is tied to the anchors, and that a `Transform` turns and scales about, as a fraction of the box.
    Vec2 pivot{0.5f, 0.5f};
    Vec2 offset{};
    /// A side of zero stretches, or else fits the content.
    Vec2 size{};
    /// For an axis that stretches: the room left at both ends.
    Vec2 margin{};

    /// Puts the same point of the widget and its parent together: (0.5, 0.5) centres it.
    [[nodiscard]] static RectTransform at(Vec2 point, Vec2 offset = {}, Vec2 size = {}) {
        return {point, point, point, offset, size};
    }
};

/// The look of a widget.
struct Style {
    Color background{0.1f, 0.1f, 0.1f, 0.9f};
    Color textColor = colors::white;
    Color borderColor{0.3f, 0.3f, 0.3f, 1};
    float borderWidth = 1;
    float cornerRadius = 4;
    Font font{};
    float fontSize = 16;
    /// The share of the spare room that goes to the left of the text, and above it.
    Vec2 textAlign{0.5f, 0.5f};
    /// Of a ticked checkbox and a slider.
    Color accentColor = Color::hex(0x5B9DFF);
    Color focusColor = Color::hex(0xFFB547);

    bool operator==(const Style&) const = default;
};

/// Any handler may destroy its entity, replace itself or change the scene.
struct Widget {
    /// These two apply to its descendants too. One that is not interactable still keeps clicks from what lies beneath.
    bool visible = true;
    bool interactable = true;
    /// Higher ones draw over their siblings.
    int siblingOrder = 0;
    /// Focus moves from low to high, and among equals in paint order.
    int navigationOrder = 0;
    /// By default, panels, buttons, checkboxes and sliders do, and whatever has one of the next three handlers.
    std::optional<bool> takesPointer{};

    /// Also for `Submit`, while it has the focus.
    Handler<Entity> onClick{};
    Handler<Entity> onHoverEnter{};
    Handler<Entity> onHoverExit{};
    /// For a slider or a bar: at once if the player changed it, and otherwise before it is next drawn.
    Handler<Entity, float> onValueChanged{};
    /// `Cancel` was pressed while it was the top modal, or it or a descendant had the focus.
    Handler<Entity> onCancel{};
};

/// Where anchors, pivots and offsets are measured from.
enum class Origin : std::uint8_t {
    TopLeft,
    /// With y up.
    BottomLeft,
};

/// An unseen widget that sets the origin for itself and its descendants.
struct Canvas {
    Origin origin = Origin::TopLeft;
};

/// A box with a background, for holding other widgets.
struct Panel {};

/// A widget that is clicked, with a colour for each state.
struct Button {
    std::string label{};
    Color idleColor{0.2f, 0.2f, 0.2f, 1};
    Color hoverColor{0.35f, 0.35f, 0.35f, 1};
    Color pressedColor{0.1f, 0.1f, 0.1f, 1};
};

/// Text with no background. It is never read as markup.
struct Label {
    std::string text{};
    /// Breaks lines at the box's width.
    bool wordWrap = false;
};

/// A bar that is filled as far as its value.
struct ProgressBar {
    float minValue = 0;
    float maxValue = 100;
    float currentValue = 50;
    /// As a percentage.
    bool showText = false;
    Color fillColor{0.2f, 0.8f, 0.2f, 1};
};

/// A box that a click ticks and clears.
struct Checkbox {
    std::string label{};
    bool checked = false;
};

/// A knob that the player moves between two values.
struct Slider {
    float minValue = 0;
    float maxValue = 1;
    float value = 0.5f;
    /// The player can choose whole numbers only.
    bool snapToInt = false;
};

// World events. All but the last go with the handler of the same name.

/// The widget was clicked.
struct Clicked {
    Entity widget{};
};
/// The pointer came onto the widget.
struct HoverEntered {
    Entity widget{};
};
/// The pointer left the widget.
struct HoverExited {
    Entity widget{};
};
/// A slider or a bar has a new value, whoever set it.
struct ValueChanged {
    Entity widget{};
    float value = 0;
};
/// The widget is the top modal, and the pointer was pressed on nothing inside it.
struct ClickedOutside {
    Entity widget{};
};

} // namespace hibana::widgets
