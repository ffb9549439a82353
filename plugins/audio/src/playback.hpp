#pragma once

#include "al/al_source.hpp"
#include "channel.hpp"

namespace hibana {

/// The mixer's side of a voice: it keeps a source fed from the channel, and set as that says.
class Playback : Pinned {
public:
    struct Context {
        AlOutput& output;
        const std::shared_ptr<const detail::BusState>& master;
        /// Since the last update.
        double seconds = 0;
        float timeScale = 1;
        /// Room for one buffer's samples.
        std::span<float> scratch;
    };

    explicit Playback(std::shared_ptr<detail::Channel> channel) : channel_(std::move(channel)) {}

    /// Returns whether it goes on.
    bool update(const Context& context);

private:
    /// Without the channel's lock, unless the game writes to the feed, so that a slow file never holds up a frame.
    void refill(std::unique_lock<std::mutex>& lock, std::span<float> scratch);
    void seek(std::int64_t frame);
    /// Fills a buffer across the loop point, so that there is no gap at that. Returns how many samples it gave.
    std::size_t read(std::span<float> samples);
    void followPosition();
    void followFade(double seconds);

    std::shared_ptr<detail::Channel> channel_;
    SampleFormat format_ = channel_->feed->format();
    AlSource source_{format_};
    std::optional<detail::Channel::LoopPoints> loop_ = channel_->loop;
    bool damaged_ = false;
    /// Where the source began, and where the feed is.
    std::int64_t start_ = 0;
    std::int64_t cursor_ = 0;
    std::int64_t loops_ = 0;
};

} // namespace hibana
