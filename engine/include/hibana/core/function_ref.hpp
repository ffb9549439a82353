#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

namespace hibana {

template <class Signature>
class FunctionRef;

/// A borrowed function, for a parameter that is called before the call returns. It never allocates.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
public:
    template <class Fn>
        requires(!std::same_as<Fn, FunctionRef> && std::is_invocable_r_v<Result, const Fn&, Args...>)
    FunctionRef(const Fn& fn)
        : target_(reinterpret_cast<const void*>(std::addressof(fn))), call_([](const void* target, Args... args) {
              return static_cast<Result>(
                  (*reinterpret_cast<const Fn*>(const_cast<void*>(target)))(std::forward<Args>(args)...));
          }) {}

    Result operator()(Args... args) const { return call_(target_, std::forward<Args>(args)...); }

private:
    const void* target_;
    Result (*call_)(const void*, Args...);
};

} // namespace hibana
