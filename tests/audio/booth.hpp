#pragma once

#include "support/support.hpp"

#include <hibana/audio.hpp>

#include <sndfile.h>

namespace test {

/// A headless app, and ways to make sounds and to listen to them.
struct Booth {
    static constexpr int rate = 48'000;

    static std::vector<float> sine(double hertz, double seconds) {
        std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
        for (std::size_t i = 0; i < samples.size(); ++i) {
            samples[i] =
                static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate));
        }
        return samples;
    }
    /// One value on both sides.
    static Sound steady(float level, double seconds = 10) {
        return {std::vector(static_cast<std::size_t>(seconds * rate) * 2, level), {rate, 2}};
    }

    [[nodiscard]] std::filesystem::path save(const std::string& name, std::span<const float> samples,
                                             int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT, int channels = 1) const {
        SF_INFO info{0, rate, channels, format, 0, 0};
        SNDFILE* file = sf_open((folder.path() / name).string().c_str(), SFM_WRITE, &info);
        REQUIRE(file != nullptr);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return folder.path() / name;
    }

    /// One side of the mix, over that many frames.
    std::vector<float> listen(int frames, std::size_t side = 0) {
        std::vector<float> heard;
        for (int frame = 0; frame < frames; ++frame) {
            app.step();
            for (std::size_t i = side; i < audio.mixed().size(); i += 2) {
                heard.push_back(audio.mixed()[i]);
            }
        }
        return heard;
    }
    /// The last sample.
    Approx level(int frames = 1, std::size_t side = 0) { return Approx(listen(frames, side).back()).margin(0.01); }
    static float peak(std::span<const float> samples) { return std::ranges::max(samples); }

    TempFolder folder;
    App app = blindApp().use<Audio>().build();
    Scene& scene = sceneOf(app);
    Audio& audio = app.get<Audio>();
};

} // namespace test
