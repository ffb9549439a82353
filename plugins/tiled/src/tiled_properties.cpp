#include "property_list.hpp"
#include "text_values.hpp"

#include <hibana/core/utf8_path.hpp>

#include <algorithm>
#include <limits>

namespace hibana {
namespace {

template <class T>
T valueOf(const detail::TiledProperty& property, const std::optional<T>& value, const char* wanted) {
    if (property.type == TiledType::Unknown) {
        throw Error("the property \"", property.name, "\" is of a type that is not read, such as a list");
    }
    if (!value || property.type == TiledType::Class) {
        throw Error("the property \"", property.name, "\" must be ", wanted, ", but it is ",
                    property.type == TiledType::Class ? "a class" : concat("\"", property.text.substr(0, 60), "\""));
    }
    return *value;
}

} // namespace

TiledProperties::Found TiledProperties::find(std::string_view name) const {
    for (const auto& list : lists_) {
        const auto found = std::ranges::lower_bound(
            list->sorted, name, {}, [](const detail::TiledProperty& each) { return std::string_view(each.name); });
        if (found != list->sorted.end() && found->name == name) {
            return {&*found, list.get()};
        }
    }
    return {};
}

TiledProperties::Found TiledProperties::require(std::string_view name) const {
    const Found found = find(name);
    if (found.property == nullptr) {
        throw Error("there is no property \"", name, "\"; there are ", commaList(names()));
    }
    return found;
}

std::optional<TiledType> TiledProperties::typeOf(std::string_view name) const {
    const detail::TiledProperty* property = find(name).property;
    return property != nullptr ? std::optional(property->type) : std::nullopt;
}

std::vector<std::string> TiledProperties::names() const {
    std::vector<std::string> all;
    for (const auto& list : lists_) {
        std::ranges::transform(list->sorted, std::back_inserter(all), &detail::TiledProperty::name);
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

void TiledProperties::read(std::string_view name, bool& value) const {
    const detail::TiledProperty& property = *require(name).property;
    value = valueOf(property, tiled::flagIn(property.text), "true or false");
}

void TiledProperties::read(std::string_view name, int& value) const {
    using Limits = std::numeric_limits<int>;
    const detail::TiledProperty& property = *require(name).property;
    value = static_cast<int>(
        valueOf(property, tiled::wholeIn(property.text, Limits::min(), Limits::max()), "a whole number"));
}

void TiledProperties::read(std::string_view name, float& value) const {
    constexpr double largest = std::numeric_limits<float>::max();
    value = static_cast<float>(std::clamp(get<double>(name), -largest, largest));
}

void TiledProperties::read(std::string_view name, double& value) const {
    const detail::TiledProperty& property = *require(name).property;
    value = valueOf(property, tiled::numberIn(property.text), "a number");
}

void TiledProperties::read(std::string_view name, std::string& value) const {
    const detail::TiledProperty& property = *require(name).property;
    value = valueOf(property, std::optional(property.text), "a text");
}

void TiledProperties::read(std::string_view name, Color& value) const {
    const detail::TiledProperty& property = *require(name).property;
    value = valueOf(property, tiled::colorIn(property.text), "a colour");
}

void TiledProperties::read(std::string_view name, std::filesystem::path& value) const {
    const auto text = get<std::string>(name);
    value = text.empty() ? "" : (*require(name).list->folder / fromStoredPath(text)).lexically_normal();
}

void TiledProperties::read(std::string_view name, TiledProperties& value) const {
    if (require(name).property->type != TiledType::Class) {
        throw Error("the property \"", name, "\" must be a class");
    }
    value = {};
    for (const auto& list : lists_) { // Only the members that were set are saved, so a template may have others.
        if (const detail::TiledProperty* own = TiledProperties(list).find(name).property) {
            value.inherit(own->members);
        }
    }
}

} // namespace hibana
