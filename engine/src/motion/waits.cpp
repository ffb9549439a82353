#include <hibana/core/outside.hpp>
#include <hibana/motion/waits.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace hibana::detail {

SecondsWait::SecondsWait(double seconds, Clock clock) : left_(seconds), clock_(clock) {
    if (std::isnan(seconds)) {
        throw Error("a coroutine cannot wait for NaN seconds");
    }
}

bool SecondsWait::isOver(const Time& time) {
    const double passed = deltaOf(time, clock_);
    if (passed == 0 || beganIn(time)) {
        return false;
    }
    left_ -= passed + takeCredit();
    if (left_ > timeSlack) {
        return false;
    }
    leaveCredit(std::min(-left_, passed));
    return true;
}

struct BackgroundJob::State {
    std::exception_ptr failure;
    std::atomic<bool> done = false;
    std::jthread thread;
};

BackgroundJob::BackgroundJob(Callback<void(const std::stop_token&)> work) : state_(std::make_unique<State>()) {
    state_->thread = std::jthread([&state = *state_, work = std::move(work)](const std::stop_token& stop) {
        try {
            work(stop);
        } catch (...) {
            state.failure = std::current_exception();
        }
        state.done = true;
    });
}

BackgroundJob::~BackgroundJob() = default;

bool BackgroundJob::isDone(const Outside& outside) const {
    return outside.isDone([this] { return state_->done.load(); }, [this] { state_->thread.join(); });
}

void BackgroundJob::rethrowFailure() const {
    if (state_->failure) {
        std::rethrow_exception(state_->failure);
    }
}

} // namespace hibana::detail
