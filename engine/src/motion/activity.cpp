#include <hibana/motion/detail/activity.hpp>

#include <algorithm>

// The list is walked by index, because an activity's code and destructors may add to it.
// NOLINTBEGIN(modernize-loop-convert)

namespace hibana::detail {

void Activity::end() {
    if (!std::exchange(ended_, true) && !busy_) {
        release();
    }
}

void Activity::perform(FunctionRef<void()> work) {
    if (busy_ || ended_) {
        return;
    }
    try {
        const ScopedValue busy(busy_, true);
        work();
    } catch (...) {
        ended_ = true;
        release();
        throw;
    }
    if (ended_) {
        release();
    }
}

std::size_t ActivityList::count() const {
    return static_cast<std::size_t>(std::ranges::count_if(list_, [](const auto& each) { return each->isLive(); }));
}

void ActivityList::add(std::shared_ptr<Activity> activity) {
    activity->firstFrame_ = time_.frameCount();
    list_.push_back(std::move(activity));
    anyNew_ = true;
}

void ActivityList::beginNew() {
    for (std::size_t i = 0; anyNew_ && i < list_.size(); ++i) {
        if (Activity& activity = *list_[i]; !std::exchange(activity.begun_, true) && activity.isLive()) {
            activity.begin();
        }
    }
    anyNew_ = false;
}

void ActivityList::endAll() {
    for (std::size_t i = 0; i < list_.size(); ++i) {
        list_[i]->end();
    }
}

void ActivityList::advance() {
    for (std::size_t i = 0; i < list_.size(); ++i) {
        if (Activity& activity = *list_[i]; activity.firstFrame_ != time_.frameCount() && activity.isLive()) {
            activity.advance(time_);
        }
    }
}

bool ActivityList::dropEnded() {
    bool anyEnded = false;
    bool anyReleased = false;
    for (std::size_t i = 0; i < list_.size(); ++i) {
        if (!list_[i]->isLive()) {
            anyReleased = anyReleased || !list_[i]->ended_;
            list_[i]->end();
            anyEnded = true;
        }
    }
    if (anyEnded) {
        std::erase_if(list_, [](const auto& each) { return each->ended_; });
    }
    return anyReleased;
}

} // namespace hibana::detail

// NOLINTEND(modernize-loop-convert)
