#pragma once

#include <hibana/ecs_ui/ui_system.hpp>

namespace hibana {

/// The component that ties a widget to a field.
class WidgetBinding {
public:
    /// Throws unless the target has the field, and the widget can show it that way.
    WidgetBinding(const World& world, Entity widget, Entity target, Field field, Sync sync,
                  std::optional<std::string_view> format);

    [[nodiscard]] bool hasField(const World& world) const { return field_.isIn(world, target_); }
    /// Whether what the player chooses goes to a field that holds whole numbers only.
    [[nodiscard]] bool writesWholeNumbers() const { return sync_ == Sync::TwoWay && whole_; }

private:
    friend void followBinding(World& world, Entity widget, int depth);
    friend void writeBack(World& world, Entity widget, double value);

    /// It formats only a value that is new.
    const std::string& textOf(const FieldValue& value);

    Entity target_;
    Field field_;
    Sync sync_;
    bool whole_ = false;
    std::string format_;
    /// The number or bool that `text_` shows.
    std::optional<FieldValue> formatted_;
    std::string text_;
};

/// Makes the widget equal to its field, or ends the binding if that is gone. Does nothing if it has none. A target that
/// is itself a bound widget goes first, to this depth.
void followBinding(World& world, Entity widget, int depth = 8);
/// Stores the player's choice if the widget is bound both ways, and has it show what the field made of that.
void writeBack(World& world, Entity widget, double value);

} // namespace hibana
