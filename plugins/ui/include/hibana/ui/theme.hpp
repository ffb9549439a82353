#pragma once

#include <hibana/core/type_id.hpp>
#include <hibana/text/font.hpp>
#include <hibana/ui/core/widget_event.hpp>
#include <hibana/ui/core/widget_look.hpp>

#include <memory>
#include <vector>

namespace hibana {

/// Decides how one type of element looks. One style may serve many elements.
template <class Element>
class UIStyle {
public:
    using Target = Element;

    virtual ~UIStyle() = default;

    /// Runs before the element is next drawn, when its state, size, style or theme has changed. `element.look()` then
    /// holds the theme's look for that state, for this to change.
    virtual void apply(Element& element, WidgetState state) = 0;
};

/// Which of a theme's looks an element starts from.
enum class WidgetKind : std::uint8_t {
    /// Nothing but the text colours and the focus ring.
    Plain,
    Panel,
    Dimmer,
    Button,
    Checkbox,
    RadioButton,
    Tab,
    ListItem,
    Slider,
    ProgressBar,
    ScrollBar,
    Field,
};

/// The font, colours and styles of a tree of elements.
class Theme {
public:
    Font font;
    float fontSize = 16;
    float cornerRadius = 6;
    float borderWidth = 1;

    Color text = colors::white;
    Color faintText = Color::hex(0x97A1BD);
    Color panel = Color::hex(0x1B202E);
    /// Fields and tracks.
    Color well = Color::hex(0x10131C);
    Color control = Color::hex(0x2B3245);
    Color hovered = Color::hex(0x3D4763);
    Color pressed = Color::hex(0x1B202E);
    Color border = Color::hex(0x5A668A);
    Color accent = Color::hex(0x5B9DFF);
    Color ring = Color::hex(0xFFB547);
    /// What a modal lays over the screen.
    Color dim{0, 0, 0, 0.6f};

    [[nodiscard]] static Theme light();

    /// Gives it to every element of its type that has no style of its own.
    template <class Style>
    void setStyle(std::shared_ptr<Style> style) {
        using Element = typename Style::Target;
        store(typeId<Element>(), std::shared_ptr<UIStyle<Element>>(std::move(style)));
    }
    /// Null if there is none.
    template <class Element>
    [[nodiscard]] std::shared_ptr<UIStyle<Element>> style() const {
        return std::static_pointer_cast<UIStyle<Element>>(find(typeId<Element>()));
    }

    /// The default style. It uses shapes only.
    [[nodiscard]] WidgetLook lookOf(WidgetKind kind, WidgetState state) const;

private:
    void store(TypeId element, std::shared_ptr<void> style);
    [[nodiscard]] std::shared_ptr<void> find(TypeId element) const;

    std::vector<std::pair<TypeId, std::shared_ptr<void>>> styles_;
};

} // namespace hibana
