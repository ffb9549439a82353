#pragma once

#include <hibana/core/scoped_value.hpp>

#include <chrono>
#include <cstdint>

namespace hibana {

/// Any `std::chrono` duration converts to this.
using Seconds = std::chrono::duration<double>;

/// How frames are turned into game time and fixed steps.
struct TimeConfig {
    /// The game time that one fixed step stands for.
    Seconds fixedStep{1.0 / 60};
    /// The most game time that one frame hands to the fixed steps. The rest is dropped.
    Seconds longestCatchUp{0.25};
    /// A longer frame, such as one spent in a debugger, counts as this long.
    Seconds longestFrame{0.25};
};

/// The game's clock. Every value is in seconds and holds still during a frame.
class Time {
public:
    /// Throws unless all three are above zero, and a step fits in `longestCatchUp`.
    explicit Time(TimeConfig config = {});

    /// Game time since the last frame; inside a fixed step, the length of that step.
    [[nodiscard]] float delta() const { return delta_; }
    /// The length of this frame, whatever the time scale.
    [[nodiscard]] float unscaledDelta() const { return unscaledDelta_; }
    [[nodiscard]] float fixedDelta() const { return static_cast<float>(config_.fixedStep.count()); }
    [[nodiscard]] Seconds fixedStep() const { return config_.fixedStep; }
    /// The sum of every frame's `delta()`.
    [[nodiscard]] double total() const { return total_; }
    /// The sum of every frame's `unscaledDelta()`.
    [[nodiscard]] double unscaledTotal() const { return unscaledTotal_; }

    /// Game seconds to one real second.
    [[nodiscard]] float timeScale() const { return timeScale_; }
    /// From the next frame on, 0 stops game time and 2 doubles it. Throws if negative or not finite.
    void setTimeScale(float scale);

    /// 0 while the app starts, and 1 in the first frame that updates.
    [[nodiscard]] std::uint64_t frameCount() const { return frameCount_; }
    /// Frames a second, averaged over the last half second.
    [[nodiscard]] float frameRate() const { return frameRate_; }

    /// The fixed steps so far, a running one included.
    [[nodiscard]] std::uint64_t fixedStepCount() const { return fixedStepCount_; }
    [[nodiscard]] bool inFixedStep() const { return inFixedStep_; }
    /// How far game time has run past the last fixed step, from 0 to 1 steps.
    [[nodiscard]] float fixedFraction() const;

    /// For whoever runs the loop: begins a frame of this length. Throws if it is negative or not finite.
    void advance(Seconds elapsed);

    /// For whoever runs the loop: calls `step` once for each fixed step that is due.
    void runFixedSteps(const auto& step) {
        const ScopedValue fixed(inFixedStep_, true);
        const ScopedValue stepDelta(delta_, fixedDelta());
        while (takeFixedStep()) {
            step();
        }
    }

private:
    bool takeFixedStep();
    void measureRate(double elapsed);

    TimeConfig config_;
    float delta_ = 0;
    float unscaledDelta_ = 0;
    double total_ = 0;
    double unscaledTotal_ = 0;
    double unstepped_ = 0;
    double rateSeconds_ = 0;
    std::uint64_t rateFrames_ = 0;
    std::uint64_t frameCount_ = 0;
    std::uint64_t fixedStepCount_ = 0;
    float frameRate_ = 0;
    float timeScale_ = 1;
    bool inFixedStep_ = false;
};

} // namespace hibana
