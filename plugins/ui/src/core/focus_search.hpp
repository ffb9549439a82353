#pragma once

#include <hibana/ui/core/region_list.hpp>

// Which widget the focus goes to. Each looks only within `scope`, and gives the default id if there is none.

namespace hibana {

enum class FocusStep : std::uint8_t;

/// By navigation order and then paint order, going round at the ends. With no `current`, the first or the last.
[[nodiscard]] WidgetId nextInOrder(const RegionList& regions, WidgetId scope, WidgetId current, FocusStep step);
/// It leaves a scrolling widget only when there is nothing more that way inside it.
[[nodiscard]] WidgetId nearestTowards(const RegionList& regions, WidgetId scope, WidgetId current, Direction direction);
[[nodiscard]] WidgetId nearestTo(const RegionList& regions, WidgetId scope, Vec2 screenPoint);

} // namespace hibana
