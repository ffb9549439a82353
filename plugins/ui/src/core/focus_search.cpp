#include "core/focus_search.hpp"

#include <hibana/ui/core/focus_keeper.hpp>

#include <algorithm>
#include <tuple>

namespace hibana {
namespace {

/// The widget that takes the focus and has the lowest cost. `costOf` gives none for those that are out of the question.
WidgetId cheapest(const RegionList& regions, WidgetId scope, const auto& costOf) {
    WidgetId best;
    decltype(costOf(WidgetRegion{})) least;
    for (const WidgetRegion& region : regions.all()) {
        const auto cost = costOf(region);
        if (cost && (!least || *cost < *least) && region.widget.info().takesFocus() && region.widget.isWithin(scope)) {
            best = region.widget;
            least = cost;
        }
    }
    return best;
}

/// The nearest ancestor that scrolls, or else `scope`.
WidgetId scrollerOf(WidgetId widget, WidgetId scope) {
    do {
        widget = widget.parent();
    } while (widget && widget != scope && !widget.info().scrolls);
    return widget ? widget : scope;
}

/// None unless `to` lies that way. Left and right stay in their row if they can; up and down only prefer their column.
std::optional<std::pair<bool, float>> costOfGoing(const Rect& from, const Rect& to, Direction direction) {
    const Vec2 way = toVector(direction);
    const int ahead = way.x != 0 ? 0 : 1;
    const int aside = 1 - ahead;
    const Vec2 offset = to.center() - from.center();
    const Vec2 reach = (from.size + to.size) * 0.5f;
    const float gapAhead = dot(offset, way) - reach[ahead];
    const float gapAside = std::max(std::abs(offset[aside]) - reach[aside], 0.f);
    const float cost = std::max(gapAhead, 0.f) + 4 * gapAside + 0.01f * length(offset);
    const bool liesThatWay = gapAhead > -0.5f * std::min(from.size[ahead], to.size[ahead]);
    const bool leavesRow = ahead == 0 && std::abs(offset.y) >= reach.y;
    return liesThatWay && std::isfinite(cost) ? std::optional(std::pair(leavesRow, cost)) : std::nullopt;
}

} // namespace

WidgetId nextInOrder(const RegionList& regions, WidgetId scope, WidgetId current, FocusStep step) {
    const auto isBefore = [&](const WidgetRegion* a, const WidgetRegion* b) {
        if (step == FocusStep::Back) {
            std::swap(a, b);
        }
        return std::tuple(a->navigationOrder, regions.keyOf(*a), a) <
               std::tuple(b->navigationOrder, regions.keyOf(*b), b);
    };
    const WidgetRegion* from = regions.find(current);
    const WidgetRegion* first = nullptr;
    const WidgetRegion* next = nullptr;
    for (const WidgetRegion& region : regions.all()) {
        const WidgetRegion*& best = from != nullptr && isBefore(from, &region) ? next : first;
        if ((best == nullptr || isBefore(&region, best)) && region.widget.info().takesFocus() &&
            region.widget.isWithin(scope)) {
            best = &region;
        }
    }
    next = next != nullptr ? next : first;
    return next != nullptr ? next->widget : WidgetId{};
}

WidgetId nearestTowards(const RegionList& regions, WidgetId scope, WidgetId current, Direction direction) {
    const WidgetRegion* from = regions.find(current);
    for (WidgetId within = current; from != nullptr && within != scope;) {
        within = scrollerOf(within, scope);
        const WidgetId found = cheapest(regions, within, [&](const WidgetRegion& region) {
            const auto cost = costOfGoing(from->bounds(), region.bounds(), direction);
            const bool reachable = cost && (regions.isInSight(region) || scrollerOf(region.widget, scope) == within);
            return reachable && &region != from ? cost : std::nullopt;
        });
        if (found) {
            return found;
        }
    }
    return {};
}

WidgetId nearestTo(const RegionList& regions, WidgetId scope, Vec2 screenPoint) {
    return cheapest(regions, scope, [screenPoint](const WidgetRegion& region) {
        return std::optional(lengthSquared(region.bounds().center() - screenPoint));
    });
}

} // namespace hibana
