#pragma once

#include "widget_record.hpp"

namespace hibana {

/// Calls one of a widget's handlers, and returns whether there was one.
template <class... Args>
bool callHandler(const World& world, Entity entity, widgets::Handler<Entity, Args...> widgets::Widget::* slot,
                 Args... args) {
    const auto* widget = world.tryGet<widgets::Widget>(entity);
    if (widget == nullptr || !(widget->*slot)) {
        return false;
    }
    (widget->*slot)(entity, args...);
    return true;
}

/// Tells the listeners of a slider or a bar, unless they know this value. Returns whether a handler ran.
inline bool reportValue(World& world, Entity entity, WidgetRecord& record, float value) {
    const float known = record.value.value_or(value);
    record.value = value;
    if (known == value || (std::isnan(known) && std::isnan(value))) {
        return false;
    }
    world.emit(widgets::ValueChanged{entity, value});
    return callHandler(world, entity, &widgets::Widget::onValueChanged, value);
}

} // namespace hibana
