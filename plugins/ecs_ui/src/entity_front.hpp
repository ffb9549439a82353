#pragma once

#include "widget_record.hpp"

#include <hibana/ui/core/widget_front.hpp>

namespace hibana {

/// The core's way to one world's widgets. It turns what the core tells them into changes, handlers and events.
class EntityFront final : public WidgetFront, Pinned {
public:
    explicit EntityFront(World& world) : world_(world) {}

    [[nodiscard]] WidgetId idOf(Entity entity) { return {*this, std::bit_cast<std::uint64_t>(entity)}; }
    /// Null unless it is one of these, and alive.
    [[nodiscard]] Entity entityOf(WidgetId widget) const;

    [[nodiscard]] WidgetInfo describe(std::uint64_t key) override;
    [[nodiscard]] WidgetId parentOf(std::uint64_t key) override;
    [[nodiscard]] bool holds(std::uint64_t key, Vec2 point, Vec2 size) override;
    bool receive(std::uint64_t key, const WidgetEvent& event) override;

private:
    void click(Entity entity);
    /// Returns whether it is a slider that the event is meant for.
    bool slide(Entity entity, const WidgetEvent& event);

    World& world_;
};

} // namespace hibana
