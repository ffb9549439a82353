#pragma once

#include <hibana/core/rect.hpp>
#include <hibana/ecs/field.hpp>
#include <hibana/ecs/world.hpp>
#include <hibana/ecs_ui/widgets.hpp>
#include <hibana/ui/core/widget_drawing.hpp>
#include <hibana/ui/core/widget_event.hpp>

namespace hibana {

/// Which way a binding carries values.
enum class Sync : std::uint8_t {
    /// The widget follows the field.
    OneWay,
    /// What the player does to the slider or checkbox goes back to the field too.
    TwoWay,
};

/// One scene's entity widgets. It is a scoped service and a system of the scene's world, where it draws them. Bindings
/// and layout come first in the `Render` schedule, so they see all that the frame did.
///
/// The calls that take a widget throw if it is not alive, apart from `unbind`.
class UISystem : public GameSystem {
public:
    /// For the container.
    UISystem(World& world, FieldRegistry& fields);
    ~UISystem() override;

    /// It fills the screen, in `Layer::ui()`.
    Entity createCanvas(widgets::Origin origin = widgets::Origin::TopLeft);
    Entity createPanel(Entity parent, const widgets::RectTransform& rect = {});
    // These put the widget's corner at `position` in its parent: the corner that the canvas has its origin in.
    Entity createButton(Entity parent, std::string_view text, Vec2 position, Vec2 size = widgetMetrics::button.least);
    Entity createLabel(Entity parent, std::string_view text, Vec2 position);
    Entity createProgressBar(Entity parent, Vec2 position, Vec2 size = widgetMetrics::progressBar);
    Entity createCheckbox(Entity parent, std::string_view text, Vec2 position, bool checked = false);
    Entity createSlider(Entity parent, Vec2 position, Vec2 size = widgetMetrics::slider);

    /// Keeps a bar, slider, checkbox or label equal to a field of `target`, and ends the widget's earlier binding. This
    /// one ends when the target or its component goes. Throws if that is missing now, or the widget cannot show it.
    template <class Component, class T>
    void bindComponent(Entity widget, Entity target, T Component::* field, Sync sync = Sync::OneWay) {
        bind(widget, target, Field::of(field), sync);
    }
    /// For a label. `format` has the syntax of `std::format`, as in "Score: {:06}".
    template <class Component, class T>
    void bindComponent(Entity widget, Entity target, T Component::* field, std::string_view format) {
        bind(widget, target, Field::of(field), Sync::OneWay, format);
    }
    /// `convert` takes the field in each frame that the widget is shown, and gives a number, a bool or a text.
    template <class Component, class T, std::invocable<const T&> Convert>
    void bindComponent(Entity widget, Entity target, T Component::* field, Convert convert) {
        bindComponent<Component>(widget, target,
                                 [field, convert](const Component& component) mutable -> decltype(auto) {
                                     return convert(component.*field);
                                 });
    }
    /// The same with a function of the whole component.
    template <class Component, std::invocable<const Component&> Compute>
    void bindComponent(Entity widget, Entity target, Compute compute) {
        bind(widget, target, Field::computed<Component>(std::move(compute)), Sync::OneWay);
    }
    /// For a registered field. `component` is its `typeId`.
    void bindComponent(Entity widget, Entity target, TypeId component, std::string_view field,
                       Sync sync = Sync::OneWay);
    void bindComponent(Entity widget, Entity target, TypeId component, std::string_view field, std::string_view format);
    /// It lasts for the whole app.
    template <class Component, class T>
    void registerField(std::string name, T Component::* field) {
        fields_.registerField(std::move(name), field);
    }
    void unbind(Entity widget);

    /// The widget that the pointer can reach at a point of the screen, as last drawn. Null if there is none, or if it
    /// is a node.
    [[nodiscard]] Entity hitTest(Vec2 screenPosition) const;
    /// The upright rectangle around it in its layer, as last laid out.
    [[nodiscard]] Rect bounds(Entity widget) const;
    [[nodiscard]] WidgetState stateOf(Entity widget) const;

    /// Does nothing unless it is an interactable button, checkbox or slider, and not outside the top modal.
    void focus(Entity widget);
    /// Null unless an entity has the focus.
    [[nodiscard]] Entity focused() const;
    /// Throws if an ancestor is hidden. Shows the widget on top of its layer, and gives all input to it and its
    /// descendants until it is hidden, destroyed or popped by `UIManager::popModal`. The focus goes into it, and comes
    /// back afterwards.
    void pushModal(Entity widget);

    [[nodiscard]] std::string name() const override { return "UI"; }
    [[nodiscard]] int priority() const override { return 500; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::Render; }
    void update() override;

private:
    struct Parts;

    void bind(Entity widget, Entity target, Field field, Sync sync, std::optional<std::string_view> format = {});

    FieldRegistry& fields_;
    std::unique_ptr<Parts> parts_;
};

} // namespace hibana
