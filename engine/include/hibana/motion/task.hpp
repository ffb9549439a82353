#pragma once

#include <hibana/core/clock.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/pinned.hpp>

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

// The standard gives the names of an awaiter's and a promise's members.
// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)

namespace hibana {

class Outside;
class Wait;

namespace detail {

/// What one started coroutine shares with all the tasks that it awaits.
struct Strand {
    const Time* time = nullptr;
    const Outside* outside = nullptr;
    /// The innermost task. It goes on at once if there is no `wait`, and there is none once the outermost has ended.
    std::coroutine_handle<> next{};
    Wait* wait = nullptr;
    /// How far the frame went past the end of the last wait, if that was for seconds.
    double overshoot = 0;
};

struct PromiseBase {
    /// Tasks hand over through the strand, and not directly, so that no chain of them can fill the stack.
    struct HandBack : std::suspend_always {
        template <class Promise>
        void await_suspend(std::coroutine_handle<Promise> task) const noexcept {
            task.promise().strand->next = task.promise().caller;
        }
    };

    [[nodiscard]] std::suspend_always initial_suspend() const noexcept { return {}; }
    [[nodiscard]] HandBack final_suspend() const noexcept { return {}; }
    void unhandled_exception() { failure = std::current_exception(); }

    Strand* strand = nullptr;
    std::coroutine_handle<> caller{};
    std::exception_ptr failure{};
};

template <class T>
struct Promise : PromiseBase {
    void return_value(T value) { result.emplace(std::move(value)); }
    T take() { return std::move(result).value(); } // NOLINT(bugprone-unchecked-optional-access): it throws

    std::optional<T> result{};
};

template <>
struct Promise<void> : PromiseBase {
    void return_void() const {}
    void take() const {}
};

} // namespace detail

/// What a coroutine function returns. It does nothing until it is given to `Coroutines::start`, or another task awaits
/// it. Awaiting gives its result, or throws its exception.
template <class T = void>
class [[nodiscard]] Task {
public:
    /// For the compiler.
    struct promise_type : detail::Promise<T> {
        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    };

    Task() = default;
    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Task& operator=(Task other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Task() {
        if (handle_) {
            handle_.destroy();
        }
    }

    [[nodiscard]] bool await_ready() const { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) {
        begin(*caller.promise().strand, caller);
    }
    T await_resume() {
        if (handle_.promise().failure) {
            std::rethrow_exception(handle_.promise().failure);
        }
        return handle_.promise().take();
    }

private:
    friend class CoroutineRun;

    explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    void begin(detail::Strand& strand, std::coroutine_handle<> caller) {
        if (!handle_ || handle_.promise().strand != nullptr) {
            throw Error("a Task can be started or awaited only once; to wait for one in several places, await the "
                        "Coroutine that start returns");
        }
        handle_.promise().strand = &strand;
        handle_.promise().caller = caller;
        strand.next = handle_;
    }

    std::coroutine_handle<promise_type> handle_;
};

/// The base of all that a task can wait for. A subclass may hide `await_resume`, to give a result.
class Wait : Pinned {
public:
    /// Asked in each frame in which the coroutine's scene runs, after the scene's update.
    [[nodiscard]] virtual bool isOver(const Time& time) = 0;

    /// Whether there is no need to wait at all.
    [[nodiscard]] virtual bool await_ready() { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> task) {
        strand_ = task.promise().strand;
        strand_->next = task;
        strand_->wait = this;
        firstFrame_ = strand_->time->frameCount();
        credit_ = std::exchange(strand_->overshoot, 0);
    }
    void await_resume() const {}

protected:
    Wait() = default;
    ~Wait() = default;

    /// Whether the wait began in this frame, whose time had passed by then.
    [[nodiscard]] bool beganIn(const Time& time) const { return firstFrame_ == time.frameCount(); }
    /// The overshoot of the wait before, the first time that it is taken.
    [[nodiscard]] double takeCredit() { return std::exchange(credit_, 0); }
    void leaveCredit(double seconds) const { strand_->overshoot = seconds; }
    /// For a wait on something that a replay could not repeat by itself.
    [[nodiscard]] const Outside& outside() const { return *strand_->outside; }

private:
    detail::Strand* strand_ = nullptr;
    std::uint64_t firstFrame_ = 0;
    double credit_ = 0;
};

} // namespace hibana

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
