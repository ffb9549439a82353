#include "sound_file.hpp"

#include <hibana/audio/sound.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/utf8_path.hpp>

namespace hibana {

const SampleFormat& SampleFormat::checked() const {
    if (rate < 1000 || rate > highestRate || channels < 1 || channels > 2) {
        throw Error("a sound needs one or two channels and a rate from 1000 to ", highestRate, ", but it has ",
                    channels, " at ", rate);
    }
    return *this;
}

Sound::Sound(std::vector<float> samples, const SampleFormat& format) : format_(format.checked()) {
    if (samples.size() > mostSamples || samples.size() % static_cast<std::size_t>(format.channels) != 0) {
        throw Error("a sound needs whole frames, and at most ", mostSamples, " samples, but it has ", samples.size());
    }
    samples_ = std::make_shared<const std::vector<float>>(std::move(samples));
}

Sound Sound::load(const FilePath& file) {
    try {
        SoundFile source(file);
        const int channels = source.format().channels;
        if (source.length() > static_cast<std::int64_t>(mostSamples) / channels) {
            throw Error("it has more than ", mostSamples, " samples; stream it with playMusic");
        }
        // The header may promise far more than there is, so the room grows only as it is filled.
        constexpr std::size_t firstRoom = std::size_t{1} << 20U;
        const auto promised = static_cast<std::size_t>(source.length() * channels);
        std::vector<float> samples;
        std::size_t filled = 0;
        while (filled == samples.size() && filled < promised) {
            const std::size_t room = std::min(promised, std::max(4 * filled, firstRoom));
            samples.reserve(room); // No more than that.
            samples.resize(room);
            filled += source.read(std::span(samples).subspan(filled));
        }
        samples.resize(filled);
        source.requireEndNear(std::ssize(samples) / channels);
        return {std::move(samples), source.format()};
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the sound ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
