#include <hibana/motion/coroutines.hpp>

namespace hibana {

class CoroutineRun final : public detail::Activity {
public:
    CoroutineRun(Tether owner, Callback<Task<>()> function, const Time& time, const Outside& outside)
        : Activity(std::move(owner)), strand_{&time, &outside}, function_(std::move(function)) {}

private:
    void begin() override {
        perform([this] {
            task_ = function_();
            task_.begin(strand_, {});
            resume();
        });
    }

    void advance(const Time& time) override {
        perform([&] {
            if (strand_.wait != nullptr && strand_.wait->isOver(time)) {
                strand_.wait = nullptr;
                resume();
            }
        });
    }

    void resume() {
        while (strand_.next && strand_.wait == nullptr) {
            std::exchange(strand_.next, {}).resume();
        }
        if (task_.handle_.done()) {
            end();
            task_.await_resume();
        } else if (!strand_.next) {
            throw Error("a Task awaited something that is not a Wait, a Task, a Coroutine or a tween");
        }
    }

    void release() override {
        task_ = {};
        function_ = {};
    }

    detail::Strand strand_;
    Callback<Task<>()> function_;
    Task<> task_;
};

void Coroutine::stop() const {
    if (const std::shared_ptr<detail::Activity> run = run_) {
        run->end();
    }
}

Coroutine Coroutines::start(Tether owner, Task<> task) {
    return start(std::move(owner), [task = std::move(task)]() mutable { return std::move(task); });
}

Coroutine Coroutines::start(Tether owner, Callback<Task<>()> function) {
    Coroutine handle;
    handle.run_ = std::make_shared<CoroutineRun>(std::move(owner), std::move(function), list_.time(), outside_);
    list_.add(handle.run_);
    return handle;
}

} // namespace hibana
