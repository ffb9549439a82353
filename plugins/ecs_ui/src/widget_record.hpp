#pragma once

#include "caption_pool.hpp"
#include "standing.hpp"

#include <hibana/ecs/transform_system.hpp>
#include <hibana/ecs_ui/widgets.hpp>
#include <hibana/ui/core/value_range.hpp>
#include <hibana/ui/core/widget_event.hpp>

namespace hibana {

/// What the UI keeps beside each `Widget`.
struct WidgetRecord {
    Vec2 size{};
    WidgetState state{};
    bool takesPointer = false;
    /// Of a slider or a bar, as its listeners know it. Empty until it is first shown.
    std::optional<float> value{};
    /// Null while it has no text.
    CaptionPool::Loan caption{};
};

/// The components that say what a widget is. The first that it has counts.
struct WidgetKinds {
    const widgets::Button* button = nullptr;
    const widgets::Checkbox* checkbox = nullptr;
    const widgets::Slider* slider = nullptr;
    const widgets::ProgressBar* bar = nullptr;
    const widgets::Label* label = nullptr;
    /// A background, which goes with any of those.
    bool panel = false;

    WidgetKinds(const World& world, Entity entity) : panel(world.has<widgets::Panel>(entity)) {
        const auto find = [&]<class Kind>(const Kind*& kind) { return (kind = world.tryGet<Kind>(entity)) != nullptr; };
        static_cast<void>(find(button) || find(checkbox) || find(slider) || find(bar) || find(label));
    }

    [[nodiscard]] bool isFocusable() const { return button != nullptr || checkbox != nullptr || slider != nullptr; }
};

/// Adds one if the entity has none.
WidgetRecord& recordOf(World& world, Entity entity);

/// The values that the player can choose.
[[nodiscard]] ValueRange rangeOf(const widgets::Slider& slider, bool wholeAnyway = false);

} // namespace hibana
