#include <hibana/core/time.hpp>
#include <hibana/ui/core/region_list.hpp>

#include <algorithm>

namespace hibana {

void RegionList::submit(const RenderQueue& queue, WidgetId widget, const Affine& transform, Vec2 size,
                        int navigationOrder) {
    dropOld();
    const DrawKey key = queue.key();
    const bool newScope = groups_.empty() || groups_.back().scope != queue.scope();
    if (newScope) {
        clips_.push_back(queue.clipArea());
    }
    if (newScope || groups_.back().key != key) {
        groups_.push_back({key, queue.scope(), static_cast<std::uint32_t>(clips_.size() - 1)});
    }
    regions_.push_back({widget, key.layer.screenSpace ? transform : queue.view().toScreen(transform), size,
                        navigationOrder, static_cast<std::uint32_t>(groups_.size() - 1)});
}

void RegionList::dropOld() {
    if (std::exchange(frame_, time_.frameCount()) != time_.frameCount()) {
        regions_.clear();
        groups_.clear();
        clips_.clear();
    }
}

const WidgetRegion* RegionList::find(WidgetId widget) const {
    const auto found = widget ? std::ranges::find(regions_, widget, &WidgetRegion::widget) : regions_.end();
    return found != regions_.end() ? &*found : nullptr;
}

WidgetId RegionList::hitTest(Vec2 screenPoint, WidgetId scope) const {
    const WidgetRegion* top = nullptr;
    for (auto region = regions_.rbegin(); region != regions_.rend(); ++region) {
        if (top != nullptr && (region->group == top->group || keyOf(*region) <= keyOf(*top))) {
            continue;
        }
        const std::optional<Vec2> point = region->transform.unapply(screenPoint);
        if (point && region->widget.holds(*point, region->size) && clipOf(*region).contains(screenPoint) &&
            region->widget.info().shown && region->widget.isWithin(scope)) {
            top = &*region;
        }
    }
    return top != nullptr ? top->widget : WidgetId{};
}

bool RegionList::isInSight(const WidgetRegion& region) const { return clipOf(region).upright.overlaps(region.bounds()); }

} // namespace hibana
