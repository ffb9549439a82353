#include "channel.hpp"

#include <hibana/audio/voice.hpp>

namespace hibana {
namespace {

using detail::Channel;

auto locked(Channel& channel, const auto& use) {
    const std::scoped_lock lock(channel.mutex);
    return use(channel);
}

double secondsOf(const Channel& channel, std::int64_t frames) {
    return channel.feed ? static_cast<double>(frames) / channel.feed->format().rate : 0;
}

/// Null once it has ended.
WrittenFeed* writtenFeedOf(const Channel& channel) {
    return channel.ended ? nullptr : static_cast<WrittenFeed*>(channel.feed.get());
}

} // namespace

Channel& Voice::channel() const {
    if (!channel_) {
        channel_ = std::make_shared<Channel>();
        channel_->ended = true;
    }
    return *channel_;
}

bool Voice::isPlaying() const {
    return channel_ && channel_->owner.holds() && locked(channel(), [](const Channel& own) { return !own.ended; });
}

void Voice::stop() const {
    locked(channel(), [](Channel& own) { own.ended = true; });
}

void Voice::setPaused(bool paused) const {
    locked(channel(), [=](Channel& own) { own.paused = paused; });
}

void Voice::setGain(float gain) const {
    locked(channel(), [=](Channel& own) {
        if (!own.fadingOut) {
            own.gain = within(gain, 0, loudestGain);
            own.fade.reset();
        }
    });
}

void Voice::setPitch(float pitch) const {
    locked(channel(), [=](Channel& own) { own.pitch = within(pitch, 1.f / 64, 8); });
}

void Voice::setPan(float pan) const {
    locked(channel(), [=](Channel& own) { own.pan = within(pan, -1, 1); });
}

void Voice::fadeTo(float gain, double seconds) const {
    locked(channel(), [=](Channel& own) {
        if (!own.fadingOut) {
            own.fade = {within(gain, 0, loudestGain), within(seconds, 0, 1e9)};
        }
    });
}

void Voice::fadeOut(double seconds) const {
    locked(channel(), [=](Channel& own) {
        const double left =
            within(seconds, 0, std::exchange(own.fadingOut, true) && own.fade ? own.fade->secondsLeft : 1e9);
        own.fade = {0, left, true};
        own.ended = own.ended || own.paused || left == 0;
    });
}

double Voice::position() const {
    return locked(channel(), [](const Channel& own) { return secondsOf(own, own.seekTo.value_or(own.position)); });
}

double Voice::seconds() const {
    return locked(channel(), [](const Channel& own) {
        const std::int64_t length = own.feed ? own.feed->length() : 0;
        return length == Feed::unknownLength ? std::numeric_limits<double>::infinity() : secondsOf(own, length);
    });
}

void Voice::seek(double seconds) const {
    locked(channel(), [=](Channel& own) {
        if (!own.ended && own.feed->length() != Feed::unknownLength) {
            own.seekTo = own.frameAt(seconds);
        }
    });
}

Signal<>& Voice::finished() const { return channel().finished; }

Signal<>& Voice::looped() const { return channel().looped; }

void SampleStream::write(std::span<const float> samples) const {
    locked(channel(), [samples](const Channel& own) {
        WrittenFeed* feed = writtenFeedOf(own);
        if (feed == nullptr || feed->closed) {
            return;
        }
        const std::int64_t frames = std::ssize(samples) / feed->format().channels;
        if (frames * feed->format().channels != std::ssize(samples) ||
            secondsOf(own, feed->framesWritten + frames - own.position) > longestQueue) {
            throw Error("a stream takes whole frames, and holds ", longestQueue, " seconds at most; go by queued()");
        }
        feed->unread.insert(feed->unread.end(), samples.begin(), samples.end());
        feed->framesWritten += frames;
    });
}

double SampleStream::queued() const {
    return locked(channel(), [](const Channel& own) {
        const WrittenFeed* feed = writtenFeedOf(own);
        return feed != nullptr && !feed->closed ? secondsOf(own, feed->framesWritten - own.position)
                                                : std::numeric_limits<double>::infinity();
    });
}

void SampleStream::close() const {
    locked(channel(), [](const Channel& own) {
        if (WrittenFeed* feed = writtenFeedOf(own)) {
            feed->closed = true;
        }
    });
}

} // namespace hibana
