#include <hibana/core/error.hpp>
#include <hibana/core/time.hpp>

#include <algorithm>
#include <cmath>

namespace hibana {
namespace {

/// The share of a step that may be missing, so that rounding never puts one off to the next frame.
constexpr double stepTolerance = 1e-6;
constexpr double rateWindow = 0.5;

} // namespace

Time::Time(TimeConfig config) : config_(config) {
    const double step = config.fixedStep.count();
    const double catchUp = config.longestCatchUp.count();
    const double frame = config.longestFrame.count();
    if (!std::isfinite(step + catchUp) || std::isnan(frame) || step <= 0 || step > catchUp || frame <= 0) {
        throw Error("TimeConfig needs 0 < fixedStep <= longestCatchUp and 0 < longestFrame, but they are ", step, ", ",
                    catchUp, " and ", frame, " s");
    }
}

void Time::setTimeScale(float scale) {
    if (!std::isfinite(scale) || scale < 0) {
        throw Error("the time scale must be zero or more, but it is ", scale);
    }
    timeScale_ = scale;
}

float Time::fixedFraction() const {
    return static_cast<float>(std::clamp(unstepped_ / config_.fixedStep.count(), 0.0, 1.0));
}

void Time::advance(Seconds elapsed) {
    if (!std::isfinite(elapsed.count()) || elapsed.count() < 0) {
        throw Error("a frame must last zero seconds or more, but this one lasts ", elapsed.count());
    }
    const double unscaled = std::min(elapsed, config_.longestFrame).count();
    const double scaled = unscaled * static_cast<double>(timeScale_);
    unscaledDelta_ = static_cast<float>(unscaled);
    delta_ = static_cast<float>(scaled);
    unscaledTotal_ += unscaled;
    total_ += scaled;
    unstepped_ += std::min(scaled, config_.longestCatchUp.count());
    ++frameCount_;
    measureRate(elapsed.count());
}

bool Time::takeFixedStep() {
    const double step = config_.fixedStep.count();
    if (unstepped_ < step * (1 - stepTolerance)) {
        return false;
    }
    unstepped_ -= step;
    ++fixedStepCount_;
    return true;
}

void Time::measureRate(double elapsed) {
    rateSeconds_ += elapsed;
    ++rateFrames_;
    const bool firstWindow = rateFrames_ == frameCount_;
    if (rateSeconds_ >= rateWindow || (firstWindow && rateSeconds_ > 0)) {
        frameRate_ = static_cast<float>(static_cast<double>(rateFrames_) / rateSeconds_);
    }
    if (rateSeconds_ >= rateWindow) {
        rateSeconds_ = 0;
        rateFrames_ = 0;
    }
}

} // namespace hibana
