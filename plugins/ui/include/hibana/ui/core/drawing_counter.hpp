#pragma once

#include <hibana/scene/hooks.hpp>

#include <cstdint>

namespace hibana {

/// Counts the app's drawings. Unlike `Time::frameCount`, it goes on while the `Stepper` holds the game still.
class DrawingCounter : public Updatable {
public:
    /// It rises just before each drawing.
    [[nodiscard]] std::uint64_t count() const { return count_; }

    [[nodiscard]] bool runsWhilePaused() const override { return true; }
    void onLateUpdate() override { ++count_; }

private:
    std::uint64_t count_ = 0;
};

} // namespace hibana
