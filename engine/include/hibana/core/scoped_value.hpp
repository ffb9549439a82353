#pragma once

#include <hibana/core/pinned.hpp>

#include <type_traits>
#include <utility>

namespace hibana {

/// Gives a variable a value until the end of the scope, however the scope ends.
template <class T>
class ScopedValue : Pinned {
public:
    /// The variable must outlive it.
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : variable_(variable), previous_(std::exchange(variable, std::move(value))) {}
    ~ScopedValue() { variable_ = std::move(previous_); }

private:
    T& variable_;
    T previous_;
};

} // namespace hibana
