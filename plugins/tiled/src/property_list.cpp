#include "property_list.hpp"

#include "text_values.hpp"

#include <algorithm>

namespace hibana::tiled {
namespace {

using detail::TiledProperty;

TiledProperties listed(const Element& owner, std::vector<TiledProperty> properties) {
    if (properties.empty()) {
        return {};
    }
    std::ranges::sort(properties, {}, &TiledProperty::name);
    return TiledProperties(std::make_shared<detail::TiledPropertyList>(
        detail::TiledPropertyList{owner.document->folder(), std::move(properties)}));
}

/// From a JSON object of names and values.
TiledProperties readMembers(const Element& object) {
    std::vector<TiledProperty> members;
    members.reserve(object.fields.size() + object.children.size());
    for (const Element::Field& field : object.fields) {
        members.push_back({field.name, field.type, field.text});
    }
    for (const Element* inner : object.children) {
        members.push_back({inner->kind, TiledType::Class, "", readMembers(*inner)});
    }
    return listed(object, std::move(members));
}

TiledProperty readProperty(const Element& element) {
    constexpr auto types =
        std::to_array<std::string_view>({"string", "int", "float", "bool", "color", "file", "object", "class"});
    const auto type =
        static_cast<std::size_t>(std::ranges::find(types, element.text("type", "string")) - types.begin());
    TiledProperty property{element.text("name"), static_cast<TiledType>(type), element.text("value")};
    constexpr int most = std::numeric_limits<int>::max();
    switch (property.type) {
    case TiledType::Int:
    case TiledType::Object:
        property.text = concat(element.whole("value", -most - 1, most, 0));
        break;
    case TiledType::Float:
        property.text = element.text("value", "0");
        if (!numberIn(property.text)) {
            element.refuseField("value", "a number, with a point for decimals");
        }
        break;
    case TiledType::Boolean:
        property.text = concat(element.flag("value", false));
        break;
    case TiledType::Color:
        static_cast<void>(element.color("value", {}));
        break;
    case TiledType::Class:
        property.members =
            element.child("value") != nullptr ? readMembers(*element.child("value")) : readProperties(element);
        break;
    default:
        break;
    }
    return property;
}

} // namespace

TiledProperties readProperties(const Element& owner) {
    if (const Element* plain = owner.child("properties")) { // As Tiled wrote JSON before 1.2.
        return readMembers(*plain);
    }
    std::vector<TiledProperty> properties;
    for (const Element* element : owner.all("property")) {
        properties.push_back(readProperty(*element));
    }
    return listed(owner, std::move(properties));
}

} // namespace hibana::tiled
