#include "entity_front.hpp"

#include "widget_binding.hpp"
#include "widget_handlers.hpp"

namespace hibana {

using widgets::Widget;

Entity EntityFront::entityOf(WidgetId widget) const {
    const auto entity = std::bit_cast<Entity>(widget.keyIn(*this).value_or(0));
    return world_.alive(entity) ? entity : Entity{};
}

WidgetInfo EntityFront::describe(std::uint64_t key) {
    const auto entity = std::bit_cast<Entity>(key);
    if (!world_.has<Widget>(entity)) {
        return {};
    }
    const Standing standing = standingOf(world_, entity);
    return {standing.shown, standing.enabled, WidgetKinds(world_, entity).isFocusable()};
}

WidgetId EntityFront::parentOf(std::uint64_t key) {
    const auto* parent = world_.tryGet<Parent>(std::bit_cast<Entity>(key));
    while (parent != nullptr && !world_.has<Widget>(parent->entity)) {
        parent = world_.tryGet<Parent>(parent->entity);
    }
    return parent != nullptr ? idOf(parent->entity) : WidgetId{};
}

bool EntityFront::holds(std::uint64_t key, Vec2 point, Vec2 size) {
    if (!Rect{{}, size}.contains(point)) {
        return false;
    }
    const auto* record = world_.tryGet<WidgetRecord>(std::bit_cast<Entity>(key));
    return record != nullptr && record->takesPointer;
}

bool EntityFront::receive(std::uint64_t key, const WidgetEvent& event) {
    const auto entity = std::bit_cast<Entity>(key);
    // One that is gone still tells that the pointer has left it, so that a tooltip can go too.
    if (world_.has<Widget>(entity)) {
        recordOf(world_, entity).state.apply(event);
    } else if (event.kind != WidgetEvent::Kind::PointerLeave) {
        return false;
    }
    using enum WidgetEvent::Kind;
    switch (event.kind) {
    case PointerEnter:
        world_.emit(widgets::HoverEntered{entity});
        return callHandler(world_, entity, &Widget::onHoverEnter);
    case PointerLeave:
        world_.emit(widgets::HoverExited{entity});
        return callHandler(world_, entity, &Widget::onHoverExit);
    case PointerDown:
    case PointerDrag:
    case Navigate:
        return slide(entity, event);
    case Click:
    case Submit:
        click(entity);
        return true;
    case ClickOutside:
        world_.emit(widgets::ClickedOutside{entity});
        return true;
    case Cancel:
        return callHandler(world_, entity, &Widget::onCancel);
    default:
        return false;
    }
}

void EntityFront::click(Entity entity) {
    if (WidgetKinds(world_, entity).checkbox != nullptr) {
        bool& checked = world_.get<widgets::Checkbox>(entity).checked;
        checked = !checked;
        writeBack(world_, entity, checked ? 1 : 0);
    }
    world_.emit(widgets::Clicked{entity});
    callHandler(world_, entity, &Widget::onClick);
}

bool EntityFront::slide(Entity entity, const WidgetEvent& event) {
    const widgets::Slider* slider = WidgetKinds(world_, entity).slider;
    if (slider == nullptr || event.pointer.button != MouseButton::Left) {
        return false;
    }
    WidgetRecord& record = recordOf(world_, entity);
    const auto* binding = world_.tryGet<const WidgetBinding>(entity);
    const ValueRange range = rangeOf(*slider, binding != nullptr && binding->writesWholeNumbers());
    const std::optional<float> value = event.kind == WidgetEvent::Kind::Navigate
                                           ? range.nudged(slider->value, event.direction)
                                           : range.draggedTo(event.pointer.position.x, record.size.x);
    if (value && *value != slider->value) {
        record.value = std::exchange(world_.get<widgets::Slider>(entity).value, *value);
        writeBack(world_, entity, *value);
        reportValue(world_, entity, record, slider->value);
    }
    return value.has_value();
}

} // namespace hibana
