#include "entity_front.hpp"
#include "widget_binding.hpp"
#include "widget_layout.hpp"
#include "widget_painting.hpp"

#include <hibana/ecs_ui/ui_system.hpp>
#include <hibana/ui/core/ui_core.hpp>

namespace hibana {
namespace {

using widgets::RectTransform;

/// With all that it would be given later, so that its row is whole from the start.
template <class... More>
Entity createWidget(World& world, const RectTransform& rect, More... more) {
    return world.create(widgets::Widget{}, rect, widgets::Style{}, WidgetRecord{}, Arrangement{}, Placement{},
                        std::move(more)...);
}

RectTransform cornerAt(Vec2 position, Vec2 size = {}) { return RectTransform::at({0, 0}, position, size); }

const WidgetRecord* findRecord(const World& world, Entity widget) {
    if (!world.alive(widget)) {
        throw Error(widget, " is no widget, because it is not alive");
    }
    return world.tryGet<WidgetRecord>(widget);
}

} // namespace

struct UISystem::Parts {
    /// Lifts each modal and the widgets around it over their siblings, so that what has the input is what is seen.
    void raiseModals(World& world) {
        constexpr int lift = 1 << 30;
        for (std::size_t i = 0; i < core.focus().modalCount(); ++i) {
            for (WidgetId id = core.focus().modalAt(i); front.entityOf(id); id = id.parent()) {
                if (auto* arrangement = world.tryGet<Arrangement>(front.entityOf(id))) {
                    arrangement->depth = lift + static_cast<int>(i);
                }
            }
        }
    }

    UICore& core;
    RenderQueue& queue;
    EntityFront front;
    WidgetLayout layout;
};

UISystem::UISystem(World& world, FieldRegistry& fields)
    : fields_(fields), parts_(new Parts{world.services().get<UICore>(), world.services().get<RenderQueue>(),
                                        EntityFront(world), WidgetLayout(world)}) {
    world.addSystem(Schedule::Render,
                    [this](World& own) {
                        parts_->layout.run(parts_->queue.screenSize());
                        parts_->raiseModals(own);
                    },
                    {.name = "UILayout", .priority = TransformSystem().priority() - 100});
    world.attachSystem(*this);
}

UISystem::~UISystem() = default;

Entity UISystem::createCanvas(widgets::Origin origin) {
    return createWidget(world(), {}, widgets::Canvas{origin}, Layer::ui());
}

Entity UISystem::createPanel(Entity parent, const RectTransform& rect) {
    return createWidget(world(), rect, widgets::Panel{}, Parent{parent});
}

Entity UISystem::createButton(Entity parent, std::string_view text, Vec2 position, Vec2 size) {
    return createWidget(world(), cornerAt(position, size), widgets::Button{std::string(text)}, Parent{parent});
}

Entity UISystem::createLabel(Entity parent, std::string_view text, Vec2 position) {
    return createWidget(world(), cornerAt(position), widgets::Label{std::string(text)}, Parent{parent});
}

Entity UISystem::createProgressBar(Entity parent, Vec2 position, Vec2 size) {
    return createWidget(world(), cornerAt(position, size), widgets::ProgressBar{}, Parent{parent});
}

Entity UISystem::createCheckbox(Entity parent, std::string_view text, Vec2 position, bool checked) {
    return createWidget(world(), cornerAt(position), widgets::Checkbox{std::string(text), checked}, Parent{parent});
}

Entity UISystem::createSlider(Entity parent, Vec2 position, Vec2 size) {
    return createWidget(world(), cornerAt(position, size), widgets::Slider{}, Parent{parent});
}

void UISystem::bind(Entity widget, Entity target, Field field, Sync sync, std::optional<std::string_view> format) {
    try {
        world().add(widget, WidgetBinding(world(), widget, target, std::move(field), sync, format));
    } catch (const Error& cause) {
        throw Error("cannot bind ", widget, ": ", cause.what());
    }
    followBinding(world(), widget);
}

void UISystem::bindComponent(Entity widget, Entity target, TypeId component, std::string_view field, Sync sync) {
    bind(widget, target, fields_.find(component, field), sync);
}

void UISystem::bindComponent(Entity widget, Entity target, TypeId component, std::string_view field,
                             std::string_view format) {
    bind(widget, target, fields_.find(component, field), Sync::OneWay, format);
}

void UISystem::unbind(Entity widget) { world().remove<WidgetBinding>(widget); }

Entity UISystem::hitTest(Vec2 screenPosition) const {
    return parts_->front.entityOf(parts_->core.pointer().hitTest(screenPosition));
}

Rect UISystem::bounds(Entity widget) const {
    const WidgetRecord* record = findRecord(world(), widget);
    return worldTransform(world(), widget).bounds(record != nullptr ? record->size : Vec2{});
}

WidgetState UISystem::stateOf(Entity widget) const {
    const WidgetRecord* record = findRecord(world(), widget);
    WidgetState state = record != nullptr ? record->state : WidgetState{};
    state.disabled = !standingOf(world(), widget).enabled;
    return state;
}

void UISystem::focus(Entity widget) {
    if (findRecord(world(), widget) == nullptr) {
        parts_->layout.completeWidgets();
    }
    if (const WidgetInfo info = parts_->front.idOf(widget).info(); info.focusable && info.enabled) {
        parts_->core.focus().set(parts_->front.idOf(widget));
    }
}

Entity UISystem::focused() const { return parts_->front.entityOf(parts_->core.focus().focused()); }

void UISystem::pushModal(Entity widget) {
    parts_->layout.completeWidgets();
    bool& visible = world().get<widgets::Widget>(widget).visible;
    if (const auto* parent = world().tryGet<Parent>(widget);
        parent != nullptr && !standingOf(world(), parent->entity).shown) {
        throw Error(widget, " cannot be a modal while an ancestor is hidden; show that first");
    }
    visible = true;
    parts_->core.focus().pushModal(parts_->front.idOf(widget));
}

void UISystem::update() {
    const World& entities = world();
    RenderQueue& queue = parts_->queue;
    for (const ShownWidget& widget : parts_->layout.shown()) {
        const auto* placement = entities.tryGet<Placement>(widget.entity);
        if (placement == nullptr || !placement->visible) {
            continue;
        }
        queue.beginGroup(placement->key, placement->scope);
        if (const auto* shading = entities.tryGet<Shading>(widget.entity)) {
            queue.setShading(*shading);
        }
        if (widget.record->takesPointer || widget.kinds.isFocusable()) {
            parts_->core.regions().submit(queue, parts_->front.idOf(widget.entity), placement->state.transform,
                                          widget.record->size, widget.navigationOrder);
        }
        paint(queue, placement->state, widget);
    }
    queue.setScope({});
}

} // namespace hibana
