#include <hibana/ui/core/region_list.hpp>

#include <algorithm>
#include <ranges>

namespace hibana {

void RegionList::submit(const RenderQueue& queue, WidgetId widget, const Affine& transform, Vec2 size,
                        int navigationOrder) {
    dropOld();
    if (depths_.empty() || depths_.back().scope != queue.scope() || !queue.isAtDepthOf(depths_.back().key)) {
        addDepth(queue);
    }
    WidgetRegion& region = regions_.emplace_back();
    region.widget = widget;
    region.transform = depths_.back().key.layer.screenSpace ? transform : queue.view().toScreen(transform);
    region.size = size;
    region.navigationOrder = navigationOrder;
    region.depth = static_cast<std::uint32_t>(depths_.size() - 1);
    region.order = queue.groupOrder();
}

void RegionList::addDepth(const RenderQueue& queue) {
    if (depths_.empty() || depths_.back().scope != queue.scope()) {
        clips_.push_back(queue.clipArea());
    }
    depths_.push_back({queue.key(), queue.scope(), static_cast<std::uint32_t>(clips_.size() - 1)});
}

DrawKey RegionList::keyOf(const WidgetRegion& region) const {
    DrawKey key = depths_[region.depth].key;
    key.order = region.order;
    return key;
}

void RegionList::dropOld() {
    if (std::exchange(drawing_, drawings_.count()) != drawings_.count()) {
        regions_.clear();
        depths_.clear();
        clips_.clear();
    }
}

const WidgetRegion* RegionList::find(WidgetId widget) const {
    const auto found = widget ? std::ranges::find(regions_, widget, &WidgetRegion::widget) : regions_.end();
    return found != regions_.end() ? &*found : nullptr;
}

WidgetId RegionList::hitTest(Vec2 screenPoint, WidgetId scope) const {
    const WidgetRegion* top = nullptr;
    for (const WidgetRegion& region : std::views::reverse(regions_)) {
        if (top != nullptr &&
            (region.depth == top->depth ? region.order <= top->order : keyOf(region) <= keyOf(*top))) {
            continue;
        }
        const std::optional<Vec2> point = region.transform.unapply(screenPoint);
        if (point && region.widget.holds(*point, region.size) && clipOf(region).contains(screenPoint) &&
            region.widget.info().shown && region.widget.isWithin(scope)) {
            top = &region;
        }
    }
    return top != nullptr ? top->widget : WidgetId{};
}

bool RegionList::isInSight(const WidgetRegion& region) const {
    return clipOf(region).upright.overlaps(region.bounds());
}

} // namespace hibana
