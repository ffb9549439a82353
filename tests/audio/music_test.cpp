#include "audio/booth.hpp"

#include <thread>

using namespace test;

namespace {

constexpr std::array formats{SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                             SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};

/// The tests of a device run in processes of their own, whose environment picks OpenAL's driver.
bool hasDriver(std::string_view name) {
    const char* chosen = std::getenv("ALSOFT_DRIVERS");
    return chosen != nullptr && chosen == name;
}

} // namespace

TEST_CASE_METHOD(Booth, "each format loads by its content, and is refused when it is cut off") {
    const std::vector<float> samples = sine(440, 4);
    const std::filesystem::path file = save("named.au", samples, GENERATE(from_range(formats)));
    const Sound sound = audio.sound(file);
    REQUIRE(sound.samples().size() == samples.size());
    CHECK(sound.samples()[rate + 30] == Approx(samples[rate + 30]).margin(0.03));
    CHECK(audio.sound(file) == sound);

    const std::string bytes = readFile(file);
    const std::filesystem::path cut = folder.write("cut.wav", bytes.substr(0, bytes.size() * 4 / 5));
    CHECK_THROWS_WITH(audio.sound(cut), Contains("cut.wav"));
    CHECK_THROWS_WITH(audio.playMusic(cut), Contains("cut.wav"));
}

TEST_CASE_METHOD(Booth, "a missing or foreign file is an error that names it, and the music goes on") {
    const Voice music = audio.playMusic(save("a.wav", sine(440, 1)));
    const std::filesystem::path foreign =
        folder.write(GENERATE("text.ogg", "text.mp3", "text.au"), std::string(5000, 'x'));
    CHECK_THROWS_WITH(audio.sound(foreign), Contains("text.") && Contains("not a whole WAV"));
    CHECK_THROWS_WITH(audio.playMusic(foreign), Contains("text."));
    CHECK_THROWS_WITH(audio.sound("missing.wav"), Contains("missing.wav"));
    CHECK_THROWS_WITH(audio.sound(save("six.wav", sine(440, 1), formats[0], 6)), Contains("one or two channels"));
    CHECK_THROWS_WITH(audio.playMusic(save("b.wav", sine(440, 1)), {.loopStart = 2}), Contains("loop must start"));
    CHECK(music.isPlaying());
}

TEST_CASE_METHOD(Booth, "music has no gap at its loop point") {
    const std::size_t format = GENERATE(0U, 1U, 2U, 3U);
    int loops = 0;
    // The loop holds 37 whole waves, so going round it must sound like one endless wave.
    const Voice music =
        audio.playMusic(save("loop", sine(100, 1), formats.at(format)), {.loopStart = 0.203, .loopEnd = 0.573});
    music.looped().connect([&loops] { ++loops; });
    const std::vector<float> heard = listen(120);
    const std::vector<float> endless = sine(100, 2);
    const float loudness = peak(std::span(heard).subspan(4800, 480)) / 0.5f;
    float worst = 0;
    for (std::size_t i = 4800; i < heard.size(); ++i) {
        worst = std::max(worst, std::abs(heard[i] / loudness - endless[i]));
    }
    CHECK(worst < (format < 2 ? 0.001f : 0.03f));
    CHECK(loops == 4);
    CHECK(music.position() == Approx(2 - 4 * 0.37).margin(0.001));
}

TEST_CASE_METHOD(Booth, "music can be paused and sought, and finishes unless it loops") {
    std::vector<float> ramp(2 * static_cast<std::size_t>(rate));
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        ramp[i] = static_cast<float>(i) / 2 / rate;
    }
    const Voice music = audio.playMusic(save("ramp.wav", ramp, formats[0], 2), {.start = 0.25, .loop = false});
    bool finished = false;
    music.finished().connect([&finished] { finished = true; });
    CHECK(level(15) == 0.5);
    music.setPaused(true);
    CHECK(level(15) == 0);
    CHECK(music.position() == Approx(0.5));
    music.seek(0.1);
    CHECK(level(5) == 0);
    music.setPaused(false);
    CHECK(level(6) == 0.2);
    music.seek(99);
    listen(2);
    CHECK(finished);
}

TEST_CASE_METHOD(Booth, "music cross-fades, and goes on through changes of scene and a time scale of zero") {
    const auto onOneSide = [this](const std::string& name, std::size_t side) {
        std::vector<float> samples(2000);
        for (std::size_t i = side; i < samples.size(); i += 2) {
            samples[i] = 0.8f;
        }
        return save(name, samples, formats[0], 2);
    };
    const std::filesystem::path right = onOneSide("right.wav", 1);
    const Voice first = audio.playMusic(onOneSide("left.wav", 0));
    CHECK(level() == 0.8);
    scene.time().setTimeScale(0);
    scene.scenes().load<Scene>();
    const Voice second = audio.playMusic(right, {.fade = 1});
    CHECK(level(15, 0) == 0.6);
    CHECK(level(30, 1) == 0.6);
    audio.playMusic(right);
    CHECK(level(30, 0) == 0);
    CHECK((!first.isPlaying() && second.isPlaying()));
    audio.stopMusic();
    CHECK(level(1, 1) == 0);
}

TEST_CASE_METHOD(Booth, "music that is fading out stops whatever else is asked, and can be started anew") {
    const std::filesystem::path file = save("a.wav", sine(440, 1));
    const Voice first = audio.playMusic(file);
    first.fadeOut(0.5);
    first.setGain(1);
    const Voice second = audio.playMusic(file, {.fade = 9});
    listen(32);
    CHECK((!first.isPlaying() && second.isPlaying()));
    audio.playMusic(save("b.wav", sine(440, 1)), {.fade = 9});
    audio.stopMusic();
    CHECK(audio.voiceCount() == 0);
}

TEST_CASE_METHOD(Booth, "a loader fills the cache of sounds") {
    AssetLoader loader(app.get<Assets>());
    audio.addSound(loader, save("a.wav", sine(440, 1)));
    while (!loader.update()) {
    }
    CHECK(audio.sound(folder.write("a.wav", "it is not read again")).seconds() == 1);
}

TEST_CASE_METHOD(Booth, "on a device, music goes on through a stalled frame", "[.][device]") {
    REQUIRE(hasDriver("null"));
    App live = blindApp().use<Audio>([](AudioConfig& config) { config.usesDevice = true; }).build();
    live.start();
    REQUIRE(live.get<Audio>().hasDevice());
    const Voice music = live.get<Audio>().playMusic(save("long.wav", sine(440, 20)));
    std::this_thread::sleep_for(std::chrono::seconds(2));
    CHECK(music.position() > 1.2); // Its buffers hold 0.7 seconds.
}

TEST_CASE("with no device, the game runs on and logs that once", "[.][no-device]") {
    REQUIRE(hasDriver("absent"));
    Journal logged;
    App app =
        blindApp().logTo(logInto(logged)).use<Audio>([](AudioConfig& config) { config.usesDevice = true; }).build();
    app.start();
    const Voice voice = app.get<Audio>().play(Booth::steady(0.5f, 0.1));
    app.step(10);
    CHECK_FALSE(voice.isPlaying());
    CHECK_THAT(logged.text, Contains("no audio device"));
    CHECK(logged.text.find("no audio") == logged.text.rfind("no audio"));
}
