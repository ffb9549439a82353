#include "al/al_source.hpp"

#include <hibana/core/angle.hpp>

#include <algorithm>
#include <utility>

namespace hibana {
namespace {

/// Where OpenAL Soft has its two speakers, and how far round a mono source must be to reach only one.
constexpr Angle speaker = 30_deg;
constexpr Angle monoSide = 60_deg;

} // namespace

AlSource::AlSource(const SampleFormat& format) : format_(format) {
    alGenSources(1, &source_);
    alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(source_, AL_MAX_GAIN, loudestGain);
    for (Buffer& buffer : buffers_) {
        alGenBuffers(1, &buffer.name);
    }
}

AlSource::~AlSource() {
    alDeleteSources(1, &source_);
    for (const Buffer& buffer : buffers_) {
        alDeleteBuffers(1, &buffer.name);
    }
}

ALint AlSource::get(ALenum property) const {
    ALint value = 0;
    alGetSourcei(source_, property, &value);
    return value;
}

void AlSource::collect() {
    state_ = get(AL_SOURCE_STATE);
    takeBack(static_cast<std::size_t>(get(AL_BUFFERS_PROCESSED)));
}

void AlSource::takeBack(std::size_t played) {
    for (; played > 0; --played, --queued_) {
        ALuint name = 0;
        alSourceUnqueueBuffers(source_, 1, &name);
        framesCollected_ += buffers_.at(oldest_).frames;
        oldest_ = (oldest_ + 1) % buffers_.size();
    }
    if (state_ == AL_STOPPED) { // It would take the next buffers for played ones too.
        alSourceRewind(source_);
        state_ = AL_INITIAL;
    }
}

void AlSource::queue(std::span<const float> samples) {
    Buffer& buffer = buffers_.at((oldest_ + queued_++) % buffers_.size());
    buffer.frames = std::ssize(samples) / format_.channels;
    alBufferData(buffer.name, format_.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), format_.rate);
    alSourceQueueBuffers(source_, 1, &buffer.name);
    // If it has run dry since `collect`, OpenAL counts this buffer as played too.
    if (state_ == AL_PLAYING && get(AL_SOURCE_STATE) == AL_STOPPED) {
        state_ = AL_STOPPED;
        takeBack(queued_ - 1);
    }
}

void AlSource::clear() {
    alSourceRewind(source_);
    alSourcei(source_, AL_BUFFER, 0);
    queued_ = 0;
    framesCollected_ = 0;
}

std::int64_t AlSource::framesPlayed() const { return framesCollected_ + get(AL_SAMPLE_OFFSET); }

void AlSource::apply(const Settings& settings, const AlOutput& output) {
    if (std::exchange(applied_, settings) == settings) {
        return;
    }
    alSourcef(source_, AL_GAIN, settings.gain);
    alSourcef(source_, AL_PITCH, settings.pitch);
    const Vec2 way = (monoSide * settings.pan).direction();
    alSource3f(source_, AL_POSITION, way.y, 0, -way.x);
    // Of two channels, the far one moves over to the near one. These angles run anticlockwise.
    const std::array angles{speaker.radians() * (1 - 2 * std::max(settings.pan, 0.f)),
                            speaker.radians() * (-1 - 2 * std::min(settings.pan, 0.f))};
    alSourcefv(source_, AL_STEREO_ANGLES, angles.data());
    const auto filter = static_cast<ALint>(output.lowPass(settings.highs));
    alSourcei(source_, AL_DIRECT_FILTER, filter);
    alSource3i(source_, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(settings.echo), 0, filter);
}

void AlSource::setRunning(bool running) const {
    if (running && !isEmpty() && state_ != AL_PLAYING) {
        alSourcePlay(source_);
    } else if (!running && state_ == AL_PLAYING) {
        alSourcePause(source_);
    }
}

} // namespace hibana
