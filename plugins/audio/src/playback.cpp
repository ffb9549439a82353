#include "playback.hpp"

namespace hibana {

bool Playback::update(const Context& context) {
    detail::Channel& channel = *channel_;
    const std::scoped_lock lock(channel.mutex);
    const float speed = channel.clock == Clock::Game ? context.timeScale : 1;
    const bool running = !channel.paused && !channel.frozen && speed > 0;
    followFade(running ? context.seconds * static_cast<double>(speed) : 0);
    if (channel.ended) {
        return false;
    }
    if (channel.seekTo) {
        seek(*std::exchange(channel.seekTo, std::nullopt));
    }
    source_.collect();
    followPosition();
    while (source_.hasRoom()) {
        const std::span samples = context.scratch.first(read(context.scratch));
        if (samples.empty()) {
            break;
        }
        // One NaN would silence the filters and the echo for good.
        std::ranges::replace_if(samples, [](float sample) { return !(std::abs(sample) < 1e6f); }, 0.f);
        source_.queue(samples);
    }
    if (source_.isEmpty() && !channel.feed->isOpen()) {
        channel.ended = channel.untoldFinish = true;
        return false;
    }

    const ALuint echo = context.output.echoOf(channel.bus);
    const bool onMaster = channel.bus == context.master;
    source_.apply({.gain = channel.gain * channel.bus->gain * (onMaster ? 1.f : context.master->gain.load()),
                   .pitch = within(channel.pitch * (running ? speed : 1), 1.f / 1024, 8),
                   .pan = channel.pan,
                   .highs = std::pow(0.001f, std::max(channel.bus->lowPass.load(), context.master->lowPass.load())),
                   .echo = echo != 0 ? echo : context.output.echoOf(context.master)},
                  context.output);
    source_.setRunning(running);
    return true;
}

void Playback::seek(std::int64_t frame) {
    const auto& loop = channel_->loop;
    start_ = cursor_ = loop && frame >= loop->end ? loop->start : frame;
    loops_ = 0;
    channel_->feed->seek(cursor_);
    source_.clear();
}

std::size_t Playback::read(std::span<float> samples) {
    auto& loop = channel_->loop;
    std::span rest = samples;
    while (!rest.empty()) {
        const std::int64_t wanted =
            loop ? std::min((loop->end - cursor_) * format_.channels, std::ssize(rest)) : std::ssize(rest);
        const std::size_t given = wanted > 0 ? channel_->feed->read(rest.first(static_cast<std::size_t>(wanted))) : 0;
        cursor_ += static_cast<std::int64_t>(given) / format_.channels;
        rest = rest.subspan(given);
        if (given == 0 && (!loop || cursor_ <= loop->start)) {
            break;
        }
        if (given == 0) {
            loop->end = cursor_; // A file may be shorter than it says.
            channel_->feed->seek(cursor_ = loop->start);
        }
    }
    return samples.size() - rest.size();
}

void Playback::followPosition() {
    detail::Channel& channel = *channel_;
    channel.position = start_ + source_.framesPlayed();
    if (const auto& loop = channel.loop; loop && channel.position >= loop->end) {
        const std::int64_t loops = (channel.position - loop->start) / (loop->end - loop->start);
        channel.position -= loops * (loop->end - loop->start);
        channel.untoldLoops += std::max<std::int64_t>(loops - loops_, 0);
        loops_ = std::max(loops, loops_);
    }
}

void Playback::followFade(double seconds) {
    detail::Channel& channel = *channel_;
    if (auto& fade = channel.fade; fade && fade->secondsLeft > seconds) {
        channel.gain = std::lerp(channel.gain, fade->target, static_cast<float>(seconds / fade->secondsLeft));
        fade->secondsLeft -= seconds;
    } else if (fade) {
        channel.gain = fade->target;
        channel.ended = channel.ended || fade->stops;
        fade.reset();
    }
}

} // namespace hibana
