#pragma once

#include <hibana/core/concat.hpp>

#include <stdexcept>

namespace hibana {

/// What Hibana throws. The message names the file, type or entity at fault, and what to do about it.
class Error : public std::runtime_error {
public:
    /// Joins the parts as `concat` does.
    template <class... Parts>
    explicit Error(const Parts&... parts) : std::runtime_error(concat(parts...)) {}
};

/// The message of the exception being handled. Call it only inside a `catch` block.
[[nodiscard]] std::string currentExceptionMessage();

} // namespace hibana
