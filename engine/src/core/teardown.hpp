#pragma once

#include <hibana/core/error.hpp>
#include <hibana/core/log.hpp>

#include <exception>

namespace hibana {

/// Runs every step of a clean-up even if some throw. The first exception is kept, and later ones are logged.
class Teardown {
public:
    explicit Teardown(const Log& log) : log_(log) {}

    /// Returns whether the step succeeded.
    bool attempt(const auto& step) {
        try {
            step();
            return true;
        } catch (...) {
            if (first_) {
                log_.error(currentExceptionMessage());
            } else {
                first_ = std::current_exception();
            }
            return false;
        }
    }

    void rethrowFirst() const {
        if (first_) {
            std::rethrow_exception(first_);
        }
    }

private:
    const Log& log_;
    std::exception_ptr first_;
};

} // namespace hibana
