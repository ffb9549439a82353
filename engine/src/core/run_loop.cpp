#include <hibana/core/run_loop.hpp>

#include <deque>
#include <mutex>

namespace hibana {

struct RunLoop::State {
    std::mutex mutex;
    std::deque<Callback<void()>> tasks;
    std::optional<int> exitCode;

    std::size_t waiting() {
        const std::scoped_lock lock(mutex);
        return tasks.size();
    }

    Callback<void()> takeFirst() {
        const std::scoped_lock lock(mutex);
        Callback<void()> task = std::move(tasks.front());
        tasks.pop_front();
        return task;
    }
};

RunLoop::RunLoop() : state_(std::make_unique<State>()) {}

RunLoop::~RunLoop() = default;

void RunLoop::exit(int code) {
    const std::scoped_lock lock(state_->mutex);
    state_->exitCode = state_->exitCode.value_or(code);
}

std::optional<int> RunLoop::exitCode() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->exitCode;
}

void RunLoop::post(Callback<void()> task) {
    const std::scoped_lock lock(state_->mutex);
    state_->tasks.push_back(std::move(task));
}

void RunLoop::runPosted() {
    for (std::size_t left = state_->waiting(); left > 0; --left) {
        state_->takeFirst()();
    }
}

void RunLoop::dropPosted() {
    while (state_->waiting() > 0) {
        state_->takeFirst();
    }
}

} // namespace hibana
