#include "playback.hpp"

namespace hibana {

bool Playback::update(const Context& context) {
    detail::Channel& channel = *channel_;
    std::unique_lock lock(channel.mutex);
    const float speed = channel.clock == Clock::Game ? context.timeScale : 1;
    const bool running = !channel.paused && !channel.frozen && speed > 0;
    followFade(running ? context.seconds * static_cast<double>(speed) : 0);
    if (channel.ended) {
        return false;
    }
    refill(lock, context.scratch);
    followPosition();
    if (source_.isEmpty() && !channel.feed->isOpen() && !channel.seekTo) {
        channel.untoldFinish = !std::exchange(channel.ended, true);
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

void Playback::refill(std::unique_lock<std::mutex>& lock, std::span<float> scratch) {
    const std::optional<std::int64_t> target = std::exchange(channel_->seekTo, std::nullopt);
    channel_->position = target.value_or(channel_->position);
    const bool wasDamaged = damaged_;
    if (channel_->feed->length() != Feed::unknownLength) {
        lock.unlock();
    }
    if (target) {
        seek(*target);
    }
    source_.collect();
    while (source_.hasRoom()) {
        const std::span samples = scratch.first(read(scratch));
        if (samples.empty()) {
            break;
        }
        // One NaN would silence the filters and the echo for good.
        std::ranges::replace_if(samples, [](float sample) { return !(std::abs(sample) < 1e6f); }, 0.f);
        source_.queue(samples);
    }
    if (!lock.owns_lock()) {
        lock.lock();
    }
    channel_->untoldDamage = channel_->untoldDamage || damaged_ != wasDamaged;
}

void Playback::seek(std::int64_t frame) {
    start_ = cursor_ = loop_ && frame >= loop_->end ? loop_->start : frame;
    loops_ = 0;
    channel_->feed->seek(cursor_);
    source_.clear();
}

std::size_t Playback::read(std::span<float> samples) {
    std::span rest = samples;
    while (!rest.empty()) {
        const std::int64_t wanted =
            loop_ ? std::min((loop_->end - cursor_) * format_.channels, std::ssize(rest)) : std::ssize(rest);
        const std::size_t given = wanted > 0 ? channel_->feed->read(rest.first(static_cast<std::size_t>(wanted))) : 0;
        cursor_ += static_cast<std::int64_t>(given) / format_.channels;
        rest = rest.subspan(given);
        if (given > 0) {
            continue;
        }
        damaged_ = damaged_ || (wanted > 0 && channel_->feed->endsEarlyAt(cursor_));
        if (!loop_ || cursor_ <= loop_->start) {
            break;
        }
        loop_->end = std::exchange(cursor_, loop_->start); // A file may be shorter than it says.
        channel_->feed->seek(cursor_);
    }
    return samples.size() - rest.size();
}

void Playback::followPosition() {
    detail::Channel& channel = *channel_;
    channel.position = start_ + source_.framesPlayed();
    if (const auto& loop = loop_; loop && channel.position >= loop->end) {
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
