#include "core/focus_search.hpp"

#include <hibana/ui/core/focus_keeper.hpp>

#include <algorithm>
#include <ranges>

namespace hibana {

using Kind = WidgetEvent::Kind;

void FocusKeeper::set(WidgetId widget) {
    while (topModal() && !topModal().info().shown) {
        closeModal(topModal());
    }
    if (widget && !widget.isWithin(topModal())) {
        return;
    }
    if (widget) {
        wish_.reset();
    }
    startedByPlayer_ = false;
    if (widget == focused_) {
        return;
    }
    std::exchange(focused_, {}).tell({Kind::Blur});
    // The handler may have passed the focus on, or opened a modal.
    if (!focused_ && widget.isWithin(topModal())) {
        focused_ = widget;
        widget.tell({Kind::Focus});
    }
}

void FocusKeeper::askFor(WidgetId scope) {
    // A scene that is paused or under an overlay is drawn many times before its frame ends.
    if (std::ranges::find(asking_, scope) == asking_.end()) {
        asking_.push_back(scope);
    }
}

bool FocusKeeper::isModal(WidgetId widget) const { return std::ranges::count(modals_, widget, &OpenModal::widget) > 0; }

void FocusKeeper::pushModal(WidgetId widget) {
    if (widget == topModal() || !widget.info().shown) {
        return;
    }
    unstack(widget);
    pushCount_ = modals_.empty() ? 1 : pushCount_ + 1;
    const bool inside = focused_.isWithin(widget);
    modals_.push_back({widget, inside ? WidgetId{} : focused_, last_});
    if (!inside) {
        wish_ = {widget};
        set({});
    }
}

void FocusKeeper::closeModal(WidgetId widget) {
    if (isModal(widget)) {
        unstack(widget);
        if (!isModal(widget)) { // A handler of the focus may have opened it again.
            widget.tell({Kind::ModalEnd});
        }
    }
}

void FocusKeeper::unstack(WidgetId modal) {
    const auto found = std::ranges::find(modals_, modal, &OpenModal::widget);
    if (found == modals_.end()) {
        return;
    }
    const WidgetId back = found->returnTo;
    const Wish nearBack = found->returnNear;
    if (const auto above = modals_.erase(found); above != modals_.end()) {
        above->returnTo = back;
        above->returnNear = nearBack;
    } else if (isReachable(back) && back.info().focusable) {
        set(back);
    } else {
        const Wish next = back && isReachable(nearBack.scope) ? nearBack : Wish{home()};
        wish_ = back || topModal() ? std::optional(next) : std::nullopt;
        set({});
    }
}

bool FocusKeeper::isReachable(WidgetId widget) const {
    return widget.info().takesInput() && widget.isWithin(topModal());
}

void FocusKeeper::dropGone() {
    // Closing one calls handlers, which may change the stack.
    const auto isGone = [](const OpenModal& modal) { return !modal.widget.info().shown; };
    for (auto gone = std::ranges::find_if(modals_, isGone); gone != modals_.end();
         gone = std::ranges::find_if(modals_, isGone)) {
        closeModal(gone->widget);
    }
    if (focused_ && !(isReachable(focused_) && focused_.info().focusable)) {
        if (const WidgetId scope = isReachable(last_.scope) ? last_.scope : home(); scope && !wish_) {
            wish_ = {scope, scope == last_.scope ? last_.place : std::nullopt};
        }
        set({});
    }
}

WidgetId FocusKeeper::scopeOf(WidgetId widget) const {
    while (widget && widget != topModal() && !widget.info().scope) {
        widget = widget.parent();
    }
    return widget ? widget : topModal();
}

WidgetId FocusKeeper::home() const {
    for (const WidgetId scope : std::views::reverse(asked_)) {
        if (isReachable(scope)) {
            return scope;
        }
    }
    return topModal();
}

bool FocusKeeper::moveTo(WidgetId widget) {
    if (!widget || widget == focused_) {
        return false;
    }
    const bool byPlayer = focused_ ? startedByPlayer_ : !home();
    set(widget);
    startedByPlayer_ = byPlayer && focused_ == widget;
    return true;
}

bool FocusKeeper::step(FocusStep step) {
    return moveTo(nextInOrder(regions_, focused_ ? scopeOf(focused_) : home(), focused_, step));
}

bool FocusKeeper::navigate(Direction direction, Navigation navigation) {
    if (!focused_) {
        return home() && step(FocusStep::On);
    }
    if (WidgetId(focused_).offer({.kind = Kind::Navigate, .direction = direction})) {
        return true;
    }
    const WidgetId scope = scopeOf(focused_);
    if (scope.info().scope.value_or(navigation) == Navigation::Nearest) {
        return moveTo(nearestTowards(regions_, scope, focused_, direction));
    }
    return toVector(direction).y != 0 && step(direction == Direction::Up ? FocusStep::Back : FocusStep::On);
}

bool FocusKeeper::submit() {
    const WidgetId widget = focused_;
    widget.tell({Kind::Submit});
    return static_cast<bool>(widget);
}

bool FocusKeeper::cancel() {
    const WidgetId first = focused_ ? focused_ : topModal();
    if (first.offerUpwards({Kind::Cancel}, topModal())) {
        return true;
    }
    const bool leavesField = focused_.info().takesText;
    leave();
    return leavesField;
}

void FocusKeeper::leave() {
    if (startedByPlayer_ || focused_.info().takesText) {
        set({});
    }
}

void FocusKeeper::endFrame() {
    for (const WidgetId scope : asking_) {
        if (std::ranges::count(asked_, scope) == 0 && isReachable(scope) && !focused_.isWithin(scope)) {
            wish_ = {scope};
        }
    }
    asked_.swap(asking_);
    asking_.clear();
    dropGone();
    grantWish();
    if (const WidgetRegion* region = regions_.find(focused_)) {
        last_ = {scopeOf(focused_), region->bounds().center()};
    }
}

void FocusKeeper::grantWish() {
    if (!wish_) {
        return;
    }
    const Wish wish = *wish_;
    wish_.reset();
    const WidgetId scope = isReachable(wish.scope) ? wish.scope : topModal();
    if (wish.scope && !scope) {
        return;
    }
    const WidgetId found =
        wish.place ? nearestTo(regions_, scope, *wish.place) : nextInOrder(regions_, scope, {}, FocusStep::On);
    if (found) {
        set(found);
    } else if (scope && !focused_) { // Its widgets may be yet to come.
        wish_ = {scope};
    }
}

} // namespace hibana
