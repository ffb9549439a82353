#pragma once

#include <hibana/motion/waits.hpp>

#include <span>

namespace hibana {

namespace detail {
struct Channel;
}

/// A handle to one playing of a sound, of music or of a stream. Dropping it leaves that playing, and each call does
/// nothing once that has ended. Numbers outside their range are taken as its nearest end, and NaN as its low end.
class Voice {
public:
    /// One that has ended.
    Voice() = default;

    /// Also while it is paused.
    [[nodiscard]] bool isPlaying() const;
    /// It does not count as finishing.
    void stop() const;
    void setPaused(bool paused) const;

    /// From 0 to 16. It ends a fade.
    void setGain(float gain) const;
    /// From 1/64 to 8; 2 is an octave up, and twice as fast.
    void setPitch(float pitch) const;
    /// From -1, the left, to 1.
    void setPan(float pan) const;
    void fadeTo(float gain, double seconds) const;
    /// Fades to silence, and then stops. Only a shorter fade out changes that.
    void fadeOut(double seconds) const;

    /// Seconds into the sound, as far as it has been mixed.
    [[nodiscard]] double position() const;
    /// Infinite for a stream.
    [[nodiscard]] double seconds() const;
    /// Does nothing for a stream.
    void seek(double seconds) const;

    /// Waits until it has ended, in any way.
    auto operator co_await() const {
        return detail::ConditionWait([voice = *this] { return !voice.isPlaying(); });
    }

    // These are emitted in the update after it happened.

    /// It played to its end.
    [[nodiscard]] Signal<>& finished() const;
    /// It went back to its loop's start.
    [[nodiscard]] Signal<>& looped() const;

protected:
    /// For `SampleStream`.
    [[nodiscard]] detail::Channel& channel() const;

private:
    friend class Audio;

    mutable std::shared_ptr<detail::Channel> channel_;
};

/// A voice that plays what the game writes to it. It is silent while it has nothing.
class SampleStream : public Voice {
public:
    /// In seconds.
    static constexpr double longestQueue = 60;

    /// Throws for half a frame, or if more than `longestQueue` seconds would wait.
    void write(std::span<const float> samples) const;
    /// The seconds that were written and are still to be mixed. Keep it above the length of a slow frame. It is
    /// infinite once the stream takes no more, so that a loop which tops it up ends.
    [[nodiscard]] double queued() const;
    /// It finishes once they have been.
    void close() const;
};

} // namespace hibana
