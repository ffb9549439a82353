#include "widget_record.hpp"

namespace hibana {
namespace {

template <class Component>
Component& getOrAdd(World& world, Entity entity) {
    if (auto* component = world.tryGet<Component>(entity)) {
        return *component;
    }
    if (!world.alive(entity)) {
        throw Error(entity, " cannot be a widget, because it is not alive");
    }
    return world.add(entity, Component{});
}

} // namespace

Standing standingOf(const World& world, Entity entity) {
    Standing standing;
    while (entity) {
        const auto* widget = world.tryGet<widgets::Widget>(entity);
        const auto* visibility = world.tryGet<Visibility>(entity);
        const auto* parent = world.tryGet<Parent>(entity);
        standing.shown =
            standing.shown && (widget == nullptr || widget->visible) && (visibility == nullptr || visibility->visible);
        standing.enabled = standing.enabled && (widget == nullptr || widget->interactable);
        entity = parent != nullptr ? parent->entity : Entity{};
    }
    return standing;
}

widgets::Widget& widgetOf(World& world, Entity entity) { return getOrAdd<widgets::Widget>(world, entity); }

WidgetRecord& recordOf(World& world, Entity entity) { return getOrAdd<WidgetRecord>(world, entity); }

ValueRange rangeOf(const widgets::Slider& slider) {
    return slider.snapToInt ? ValueRange{std::ceil(slider.minValue), std::floor(slider.maxValue), 1}
                            : ValueRange{slider.minValue, slider.maxValue};
}

} // namespace hibana
