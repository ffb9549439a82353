#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/motion/task.hpp>

#include <stop_token>
#include <tuple>
#include <variant>

// NOLINTBEGIN(readability-identifier-naming)

namespace hibana {
namespace detail {

/// g++ 12 destroys twice what a lambda captures, if that is written inside a `co_await` expression.
template <class Fn>
constexpr void requireSafeInAwait() {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
    static_assert(std::is_lvalue_reference_v<Fn> || std::is_trivially_destructible_v<Fn>,
                  "g++ 12 miscompiles this lambda's captures inside co_await. Capture by reference, or name it first.");
#endif
}

class SecondsWait final : public Wait {
public:
    SecondsWait(double seconds, Clock clock);
    bool isOver(const Time& time) override;

private:
    double left_;
    Clock clock_;
};

class FramesWait final : public Wait {
public:
    explicit FramesWait(int frames) : left_(frames) {}
    [[nodiscard]] bool await_ready() override { return left_ <= 0; }
    bool isOver(const Time& time) override { return !beganIn(time) && --left_ <= 0; }

private:
    int left_;
};

template <class Condition>
class ConditionWait final : public Wait {
public:
    explicit ConditionWait(Condition condition) : condition_(std::move(condition)) {}
    [[nodiscard]] bool await_ready() override { return static_cast<bool>(condition_()); }
    bool isOver(const Time& /*time*/) override { return await_ready(); }

private:
    Condition condition_;
};

template <class... Args>
class SignalWait final : public Wait {
public:
    explicit SignalWait(Signal<Args...>& signal)
        : connection_(signal.connect([this](Args... args) {
              values_.emplace(args...);
              connection_.disconnect();
          })) {}
    ~SignalWait() { connection_.disconnect(); }

    bool isOver(const Time& /*time*/) override { return values_.has_value(); }
    auto await_resume() {
        // NOLINTBEGIN(bugprone-unchecked-optional-access): the wait is over
        if constexpr (sizeof...(Args) == 1) {
            return std::get<0>(std::move(*values_));
        } else if constexpr (sizeof...(Args) > 1) {
            return std::move(*values_);
        }
        // NOLINTEND(bugprone-unchecked-optional-access)
    }

private:
    /// A view would not outlast the emission.
    template <class T>
    using Kept = std::conditional_t<std::same_as<T, std::string_view>, std::string, T>;

    std::optional<std::tuple<Kept<std::decay_t<Args>>...>> values_;
    Connection connection_;
};

/// A thread of its own for one piece of work. Destroying it asks that to stop, and waits for it.
class BackgroundJob : Pinned {
public:
    explicit BackgroundJob(Callback<void(const std::stop_token&)> work);
    ~BackgroundJob();

    [[nodiscard]] bool isDone(const Outside& outside) const;
    /// Once it is done.
    void rethrowFailure() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

template <class Result>
class BackgroundWait final : public Wait {
public:
    explicit BackgroundWait(auto work)
        : job_([&, work = std::move(work)](const std::stop_token& stop) mutable {
              if constexpr (std::is_void_v<Result>) {
                  work(stop);
              } else {
                  result_.emplace(work(stop));
              }
          }) {}

    bool isOver(const Time& /*time*/) override { return job_.isDone(outside()); }
    Result await_resume() {
        job_.rethrowFailure();
        if constexpr (!std::is_void_v<Result>) {
            return std::move(*result_); // NOLINT(bugprone-unchecked-optional-access): the work gave it
        }
    }

private:
    std::optional<std::conditional_t<std::is_void_v<Result>, std::monostate, Result>> result_;
    BackgroundJob job_;
};

} // namespace detail

/// For at least one frame. Waits that follow each other do not drift: each makes up for what the last overshot. Throws
/// for NaN.
[[nodiscard]] inline auto waitSeconds(double seconds, Clock clock = Clock::Game) {
    return detail::SecondsWait(seconds, clock);
}
[[nodiscard]] inline auto waitFrames(int frames = 1) { return detail::FramesWait(frames); }

/// Asks `condition()` now, and then in each frame.
template <std::invocable Condition>
[[nodiscard]] auto waitUntil(Condition&& condition) {
    detail::requireSafeInAwait<Condition>();
    return detail::ConditionWait<std::decay_t<Condition>>(std::forward<Condition>(condition));
}

/// For the next emission. Gives a copy of its argument, or a tuple if it has several.
template <class... Args>
[[nodiscard]] auto waitFor(Signal<Args...>& signal) {
    return detail::SignalWait<Args...>(signal);
}

/// Runs `work` on another thread, and gives its result or throws its exception. Stopping the coroutine waits for the
/// work to return, so it may use the coroutine's locals. Long work should take a `std::stop_token` and heed it.
template <class Work>
[[nodiscard]] auto inBackground(Work&& work) {
    detail::requireSafeInAwait<Work>();
    auto stoppable = [work = std::forward<Work>(work)]([[maybe_unused]] const std::stop_token& stop) mutable {
        if constexpr (std::invocable<Work, std::stop_token>) {
            return work(stop);
        } else {
            return work();
        }
    };
    return detail::BackgroundWait<decltype(stoppable(std::stop_token()))>(std::move(stoppable));
}

} // namespace hibana

// NOLINTEND(readability-identifier-naming)
