#pragma once

#include <hibana/core/type_id.hpp>
#include <hibana/text/font.hpp>
#include <hibana/ui/core/palette.hpp>

#include <memory>
#include <vector>

namespace hibana {

/// Decides how one type of element looks. One style may serve many elements.
template <class Element>
class UIStyle {
public:
    /// The kind of element that it is for.
    using Target = Element;

    virtual ~UIStyle() = default;

    /// Runs before the element is next drawn, when its state, size, style or theme has changed. `element.look()` then
    /// holds the theme's look for that state, for this to change.
    virtual void apply(Element& element, WidgetState state) = 0;
};

/// The font, colours and styles of a tree of elements.
class Theme : public Palette {
public:
    /// For elements that have none of their own.
    Font font;
    float fontSize = 16;

    /// Dark text on light surfaces.
    [[nodiscard]] static Theme light();

    /// Gives it to every element of its type that has no style of its own.
    template <class Style>
    void setStyle(std::shared_ptr<Style> style) {
        using Element = Style::Target;
        store(typeId<Element>(), std::shared_ptr<UIStyle<Element>>(std::move(style)));
    }
    /// Null if there is none.
    template <class Element>
    [[nodiscard]] std::shared_ptr<UIStyle<Element>> style() const {
        return std::static_pointer_cast<UIStyle<Element>>(find(typeId<Element>()));
    }

private:
    void store(TypeId element, std::shared_ptr<void> style);
    [[nodiscard]] std::shared_ptr<void> find(TypeId element) const;

    std::vector<std::pair<TypeId, std::shared_ptr<void>>> styles_;
};

} // namespace hibana
