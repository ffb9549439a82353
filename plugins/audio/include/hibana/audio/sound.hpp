#pragma once

#include <hibana/core/utf8_path.hpp>

#include <memory>
#include <span>
#include <vector>

namespace hibana {

/// How samples are laid out.
struct SampleFormat {
    static constexpr int highestRate = 192'000;

    /// Frames a second. A frame is one sample of each channel.
    int rate = 48'000;
    /// 1, or 2 with the left sample of each frame first.
    int channels = 1;

    /// Throws unless the rate is from 1,000 to `highestRate`, and there are one or two channels.
    [[nodiscard]] const SampleFormat& checked() const;
};

/// A shared handle to samples in memory, from -1 to 1. Any app can play it.
class Sound {
public:
    /// 256 MiB: about 12 minutes of stereo.
    static constexpr std::size_t mostSamples = std::size_t{64} << 20U;

    /// An empty handle, which plays nothing.
    Sound() = default;
    /// Throws for a bad format, too many samples or half a frame.
    Sound(std::vector<float> samples, const SampleFormat& format);
    /// Reads WAV, Ogg, FLAC or MP3, whatever the file's extension. Throws an error that names the file and the cause.
    [[nodiscard]] static Sound load(const FilePath& file);

    /// Its samples, their format, and how long they last.
    [[nodiscard]] std::span<const float> samples() const { return samples_ ? *samples_ : std::span<const float>(); }
    [[nodiscard]] const SampleFormat& format() const { return format_; }
    [[nodiscard]] double seconds() const {
        return static_cast<double>(samples().size()) / format_.channels / format_.rate;
    }

    explicit operator bool() const { return samples_ != nullptr; }
    /// How many handles share the sound.
    [[nodiscard]] long useCount() const { return samples_.use_count(); }
    bool operator==(const Sound& other) const { return samples_ == other.samples_; }

private:
    std::shared_ptr<const std::vector<float>> samples_;
    SampleFormat format_;
};

} // namespace hibana
