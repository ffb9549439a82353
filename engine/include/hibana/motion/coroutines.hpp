#pragma once

#include <hibana/motion/detail/activity.hpp>
#include <hibana/motion/waits.hpp>

namespace hibana {

/// A handle to a started coroutine. Dropping it leaves that running, and awaiting it waits until that has ended.
class Coroutine {
public:
    Coroutine() = default;

    /// False once it has returned, thrown or been stopped.
    [[nodiscard]] bool isRunning() const { return run_ && run_->isLive(); }
    /// Destroys its locals: at once, or from inside it at its next wait. Safe anywhere, and twice.
    void stop() const;

    auto operator co_await() const {
        return detail::ConditionWait([handle = *this] { return !handle.isRunning(); });
    }

private:
    friend class Coroutines;

    std::shared_ptr<detail::Activity> run_;
};

/// Runs coroutines. Each scene has one, which freezes and ends with it. App-wide services get one that lasts as long as
/// the app.
class Coroutines : Pinned {
public:
    /// For the scene, which owns the list.
    Coroutines(detail::ActivityList& list, const Outside& outside) : list_(list), outside_(outside) {}

    /// The task begins after the scene's next update or late update, so never inside a constructor that may yet fail.
    /// An exception that it does not handle is thrown by the frame.
    Coroutine start(Task<> task) { return start({}, std::move(task)); }
    /// The same, and it ends with its owner.
    Coroutine start(Tether owner, Task<> task);
    /// For a lambda that is a coroutine. It is kept until that ends, and its captures with it.
    Coroutine start(Callback<Task<>()> function) { return start({}, std::move(function)); }
    Coroutine start(Tether owner, Callback<Task<>()> function);

    /// Stops them all; and how many have not ended.
    void stopAll() { list_.endAll(); }
    [[nodiscard]] std::size_t count() const { return list_.count(); }

private:
    detail::ActivityList& list_;
    const Outside& outside_;
};

} // namespace hibana
