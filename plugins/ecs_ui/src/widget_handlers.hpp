#pragma once

#include "widget_record.hpp"

namespace hibana {

/// Calls one of a widget's handlers, and returns whether there was one.
template <class... Args>
bool callHandler(World& world, Entity entity, std::function<void(Entity, Args...)> widgets::Widget::* slot,
                 Args... args) {
    const auto* listener = world.tryGet<const widgets::Widget>(entity);
    if (listener == nullptr || !(listener->*slot)) {
        return false;
    }
    // A handler may replace or clear itself, so it runs outside its slot. It goes back if the stand-in is still there.
    struct StandIn {
        void operator()(Entity /*widget*/, Args... /*args*/) const {}
    };
    auto& place = const_cast<widgets::Widget*>(listener)->*slot; // This is no change that `Changed` should report.
    auto handler = std::exchange(place, StandIn{});
    const auto putBack = [&] {
        if (place.template target<StandIn>() != nullptr) {
            place = std::move(handler);
        }
    };
    try {
        handler(entity, args...);
    } catch (...) {
        putBack();
        throw;
    }
    putBack();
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
