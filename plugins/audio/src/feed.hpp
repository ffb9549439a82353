#pragma once

#include <hibana/audio/audio.hpp>
#include <hibana/audio/sound.hpp>
#include <hibana/core/pinned.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace hibana {

using detail::Feed;

/// Where a voice gets its samples. Places are counted in frames.
class detail::Feed : Pinned {
public:
    static constexpr std::int64_t unknownLength = std::numeric_limits<std::int64_t>::max();

    Feed() = default;
    virtual ~Feed() = default;

    [[nodiscard]] virtual SampleFormat format() const = 0;
    [[nodiscard]] virtual std::int64_t length() const = 0;
    /// Returns how many samples it gave, which are whole frames.
    virtual std::size_t read(std::span<float> samples) = 0;
    virtual void seek(std::int64_t frame) = 0;
    /// Whether giving none at this frame means that it is damaged.
    [[nodiscard]] virtual bool endsEarlyAt(std::int64_t /*frame*/) const { return false; }
    /// Whether more may come after it has given none.
    [[nodiscard]] virtual bool isOpen() const { return false; }
};

class SoundFeed final : public Feed {
public:
    explicit SoundFeed(Sound sound) : sound_(std::move(sound)) {}

    [[nodiscard]] SampleFormat format() const override { return sound_.format(); }
    [[nodiscard]] std::int64_t length() const override { return std::ssize(sound_.samples()) / format().channels; }
    std::size_t read(std::span<float> samples) override {
        const std::span given = rest_.first(std::min(rest_.size(), samples.size()));
        std::ranges::copy(given, samples.begin());
        rest_ = rest_.subspan(given.size());
        return given.size();
    }
    void seek(std::int64_t frame) override {
        rest_ = sound_.samples().subspan(static_cast<std::size_t>(frame * format().channels));
    }

private:
    Sound sound_;
    std::span<const float> rest_ = sound_.samples();
};

/// The samples that a game writes.
class WrittenFeed final : public Feed {
public:
    explicit WrittenFeed(const SampleFormat& format) : format_(format.checked()) {}

    std::vector<float> unread;
    std::int64_t framesWritten = 0;
    bool closed = false;

    [[nodiscard]] SampleFormat format() const override { return format_; }
    [[nodiscard]] std::int64_t length() const override { return unknownLength; }
    std::size_t read(std::span<float> samples) override {
        const std::size_t count = std::min(unread.size() - taken_, samples.size());
        std::ranges::copy(std::span(unread).subspan(taken_, count), samples.begin());
        if (taken_ += count; 2 * taken_ >= unread.size()) {
            unread.erase(unread.begin(), unread.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken_, 0)));
        }
        return count;
    }
    void seek(std::int64_t /*frame*/) override {}
    [[nodiscard]] bool isOpen() const override { return !closed; }

private:
    SampleFormat format_;
    std::size_t taken_ = 0;
};

} // namespace hibana
