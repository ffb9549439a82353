#pragma once

#include <functional>
#include <utility>

namespace hibana::widgets {

/// A function that may replace, clear or copy itself while it runs. Assign any callable to it, or `nullptr`.
template <class... Args>
class Handler {
public:
    Handler() = default;
    template <std::convertible_to<std::function<void(Args...)>> Fn>
        requires(!std::same_as<Fn, Handler>)
    Handler(Fn fn) : function_(std::move(fn)) {}

    /// Copies the function, with all that it captured.
    Handler(const Handler& other) : function_(other.function_) {}
    Handler(Handler&& other) noexcept : function_(std::move(other.function_)) {}
    Handler& operator=(Handler other) noexcept {
        function_.swap(other.function_);
        untouched_ = false;
        return *this;
    }
    ~Handler() = default;

    explicit operator bool() const { return static_cast<bool>(function_); }

    /// Does nothing if it is empty.
    void operator()(Args... args) const {
        // A copy runs, and then goes back with whatever state it has changed.
        if (auto running = function_) {
            untouched_ = true;
            running(args...);
            if (std::exchange(untouched_, false)) {
                function_ = std::move(running);
            }
        }
    }

private:
    mutable std::function<void(Args...)> function_;
    mutable bool untouched_ = false;
};

} // namespace hibana::widgets
