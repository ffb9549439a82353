#pragma once

#include <hibana/core/error.hpp>

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

namespace hibana {

namespace detail {
/// One base for every signature, because each kind of `unique_ptr` is slow to compile.
struct CallbackTarget {
    virtual ~CallbackTarget() = default;
};
} // namespace detail

template <class Signature>
class Callback;

/// An owned function. Unlike `std::function` it is move-only, so it may capture move-only values.
template <class Result, class... Args>
class Callback<Result(Args...)> {
public:
    Callback() = default;

    template <class Fn>
        requires(!std::same_as<Fn, Callback> && std::is_invocable_r_v<Result, Fn&, Args...>)
    Callback(Fn fn) : target_(new Holder<Fn>(std::move(fn))) {}

    explicit operator bool() const { return target_ != nullptr; }

    /// Throws if empty.
    Result operator()(Args... args) const {
        if (!target_) {
            throw Error("an empty Callback was called");
        }
        return static_cast<Target&>(*target_).call(std::forward<Args>(args)...);
    }

private:
    struct Target : detail::CallbackTarget {
        virtual Result call(Args... args) = 0;
    };

    template <class Fn>
    struct Holder final : Target {
        explicit Holder(Fn&& held) : fn(std::move(held)) {}
        Result call(Args... args) override { return static_cast<Result>(fn(std::forward<Args>(args)...)); }
        Fn fn;
    };

    std::unique_ptr<detail::CallbackTarget> target_;
};

} // namespace hibana
