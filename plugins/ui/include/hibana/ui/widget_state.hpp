#pragma once

#include <hibana/ui/ui_core.hpp>

namespace hibana {

/// What a widget's look depends on.
struct WidgetState {
    bool hovered = false;
    /// The pointer went down on it and is still down, wherever it is now.
    bool pressed = false;
    bool focused = false;
    bool disabled = false;

    /// Follows what the core reports.
    void apply(WidgetEvent event);

    bool operator==(const WidgetState&) const = default;
};

} // namespace hibana
