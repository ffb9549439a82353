#pragma once

#include <hibana/core/time.hpp>

#include <utility>

namespace hibana {

/// A service with which tools hold the whole game still. While it is paused the picture is drawn, but `Time` stands
/// still, and only plugins that ask to get input and updates. For a pause menu, push a scene.
class Stepper {
public:
    /// A pause takes hold once the next frame has been drawn.
    [[nodiscard]] bool isPaused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Pauses, after one more frame of one fixed step's length.
    void step() { paused_ = stepWanted_ = true; }
    /// The length of this frame, held still or not.
    [[nodiscard]] Seconds frameLength() const { return frameLength_; }

    /// For the host: begins a frame, and returns whether a step was asked for.
    bool beginFrame(Seconds length) {
        frameLength_ = length;
        return std::exchange(stepWanted_, false);
    }

private:
    Seconds frameLength_{};
    bool paused_ = false;
    bool stepWanted_ = false;
};

} // namespace hibana
