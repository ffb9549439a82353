#include <hibana/core/time.hpp>
#include <hibana/ui/ui_core.hpp>

#include <algorithm>
#include <tuple>

namespace hibana {
namespace {

bool exists(const WidgetId& widget) { return widget.frontLifetime.alive(); }

bool takesInput(const WidgetId& widget) { return exists(widget) && widget.front->takesInput(widget.id); }

void send(const WidgetId& widget, WidgetEvent event) {
    if (exists(widget)) {
        widget.front->receive(widget.id, event);
    }
}

/// Hands a role such as the focus from one widget to another. The first one's handler may pass it on again.
void handOver(WidgetId& holder, const WidgetId& next, WidgetEvent lost, WidgetEvent gained) {
    if (holder == next) {
        return;
    }
    send(std::exchange(holder, {}), lost);
    if (holder == WidgetId{}) {
        holder = next;
        send(next, gained);
    }
}

} // namespace

void UICore::submit(const RenderQueue& queue, WidgetRegion region) {
    forgetOlderFrames();
    region.transform = queue.view().toScreen(region.transform);
    if (std::exchange(lastScope_, queue.scope()) != queue.scope() || clips_.empty()) {
        clips_.push_back(queue.clipArea());
    }
    regions_.push_back({std::move(region), queue.key(), clips_.size() - 1});
}

void UICore::forgetOlderFrames() {
    if (std::exchange(regionsFrame_, time_.frameCount()) != time_.frameCount()) {
        regions_.clear();
        clips_.clear();
    }
}

void UICore::endFrame() {
    forgetOlderFrames();
    if (const DrawnRegion* region = findUsable(focused_); region == nullptr || !region->focusable) {
        setFocus({});
    }
    if (findUsable(pressed_) == nullptr) {
        send(std::exchange(pressed_, {}), WidgetEvent::PointerReleased);
    }
}

const UICore::DrawnRegion* UICore::findUsable(const WidgetId& widget) const {
    const auto region = takesInput(widget) ? std::ranges::find(regions_, widget, &DrawnRegion::widget) : regions_.end();
    return region != regions_.end() ? &*region : nullptr;
}

WidgetId UICore::hitTest(Vec2 screenPoint) const {
    const DrawnRegion* top = nullptr;
    for (const DrawnRegion& region : regions_) {
        if (region.transform.boxContains(region.size, screenPoint) && clips_[region.clip].contains(screenPoint) &&
            exists(region.widget) && (top == nullptr || region.key >= top->key)) {
            top = &region;
        }
    }
    return top != nullptr ? top->widget : WidgetId{};
}

void UICore::setHovered(const WidgetId& widget) {
    handOver(hovered_, widget, WidgetEvent::PointerLeft, WidgetEvent::PointerEntered);
}

void UICore::hover(Vec2 screenPoint) {
    const WidgetId under = hitTest(screenPoint);
    const bool captured = exists(pressed_) && under != pressed_;
    setHovered(captured || !takesInput(under) ? WidgetId{} : under);
}

bool UICore::press(Vec2 screenPoint) {
    const bool overWidget = exists(hitTest(screenPoint));
    send(std::exchange(pressed_, {}), WidgetEvent::PointerReleased);
    hover(screenPoint);
    pressed_ = hovered_;
    send(pressed_, WidgetEvent::PointerPressed);
    return overWidget;
}

void UICore::release(Vec2 screenPoint) {
    const WidgetId widget = std::exchange(pressed_, {});
    send(widget, WidgetEvent::PointerReleased);
    if (takesInput(widget) && hitTest(screenPoint) == widget) {
        send(widget, WidgetEvent::Clicked);
    }
}

void UICore::cancelPointer() {
    send(std::exchange(pressed_, {}), WidgetEvent::PointerReleased);
    setHovered({});
}

void UICore::setFocus(const WidgetId& widget) {
    handOver(focused_, widget, WidgetEvent::Blurred, WidgetEvent::Focused);
}

bool UICore::hasFocus() const { return exists(focused_); }

bool UICore::submitFocused() {
    if (!takesInput(focused_)) {
        return false;
    }
    send(WidgetId(focused_), WidgetEvent::Submitted);
    return true;
}

bool UICore::moveFocus(int direction) {
    std::vector<const DrawnRegion*> stops;
    for (const DrawnRegion& region : regions_) {
        if (region.focusable && takesInput(region.widget)) {
            stops.push_back(&region);
        }
    }
    std::ranges::sort(stops, {},
                      [](const DrawnRegion* stop) { return std::tuple(stop->navigationOrder, stop->key, stop); });
    if (direction < 0) {
        std::ranges::reverse(stops);
    }
    const auto current = std::ranges::find(stops, focused_, &DrawnRegion::widget);
    const auto next = stops.end() - current > 1 ? current + 1 : stops.begin();
    if (stops.empty() || (*next)->widget == focused_) {
        return false;
    }
    setFocus(WidgetId((*next)->widget));
    return true;
}

} // namespace hibana
