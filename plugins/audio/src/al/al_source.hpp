#pragma once

#include "al/al_output.hpp"

#include <hibana/audio/sound.hpp>

#include <array>

namespace hibana {

/// An OpenAL source with a queue of buffers. Its output must be in use for every call, and when it is destroyed.
class AlSource : Pinned {
public:
    struct Settings {
        float gain = -1;
        float pitch = 1;
        float pan = 0;
        /// The share of the high notes that gets through.
        float highs = 1;
        ALuint echo = 0;

        bool operator==(const Settings&) const = default;
    };

    explicit AlSource(const SampleFormat& format);
    ~AlSource();

    /// Takes back the buffers that have been played. Call it before `queue` and `setRunning`.
    void collect();
    [[nodiscard]] bool hasRoom() const { return queued_ < buffers_.size(); }
    [[nodiscard]] bool isEmpty() const { return queued_ == 0; }
    void queue(std::span<const float> samples);
    /// Drops what is queued, and counts from zero again.
    void clear();
    [[nodiscard]] std::int64_t framesPlayed() const;

    void apply(const Settings& settings, const AlOutput& output);
    void setRunning(bool running) const;

private:
    struct Buffer {
        ALuint name = 0;
        std::int64_t frames = 0;
    };

    [[nodiscard]] ALint get(ALenum property) const;
    /// Unqueues the oldest buffers, and rewinds a source that has stopped.
    void takeBack(std::size_t played);

    SampleFormat format_;
    ALuint source_ = 0;
    /// A ring.
    std::array<Buffer, 8> buffers_{};
    std::size_t oldest_ = 0;
    std::size_t queued_ = 0;
    std::int64_t framesCollected_ = 0;
    ALint state_ = AL_INITIAL;
    Settings applied_;
};

} // namespace hibana
