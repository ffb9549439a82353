#include "audio/booth.hpp"

using namespace test;

namespace {

int risesIn(std::span<const float> samples) {
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        rises += samples[i - 1] < 0.1f && samples[i] >= 0.1f ? 1 : 0;
    }
    return rises;
}

} // namespace

TEST_CASE_METHOD(Booth, "a sound is mixed in step with the frames, and then finishes once") {
    int finishes = 0;
    const Voice voice = audio.play(steady(0.5f, 0.1));
    voice.finished().connect([&finishes] { ++finishes; });
    CHECK(level(3) == 0.5);
    CHECK(audio.mixed().size() == 1600);
    CHECK(voice.position() == Approx(0.05));
    CHECK(std::ranges::count_if(listen(7), [](float sample) { return sample > 0.49f; }) == Approx(2400).margin(3));
    CHECK(level() == 0);
    CHECK(finishes == 1);
    CHECK(audio.voiceCount() == 0);
}

TEST_CASE_METHOD(Booth, "the gains of a voice, its bus and the master multiply") {
    const Bus speech;
    const Voice voice = audio.play(steady(0.4f), {.gain = 2, .bus = speech});
    CHECK(level() == 0.8);
    audio.effects().setGain(0);
    speech.setGain(0.5f);
    audio.master().setGain(0.5f);
    CHECK(level() == 0.2);
    voice.setGain(std::nanf(""));
    CHECK(level() == 0);
}

TEST_CASE_METHOD(Booth, "pan moves a sound from one side to the other") {
    const Voice voice =
        audio.play(GENERATE(true, false) ? steady(0.25f) : Sound(std::vector(rate, 0.25f), {rate, 1}), {.pan = -1});
    CHECK(listen(1).back() > 0.24f);
    CHECK(level(1, 1) == 0);
    voice.setPan(0);
    CHECK(level(1, 0) == listen(1, 1).back());
    voice.setPan(0.5f);
    const float left = listen(1).back();
    CHECK((left > 0.02f && left < listen(1, 1).back() / 2));
    voice.setPan(1);
    CHECK(level() == 0);
}

TEST_CASE_METHOD(Booth, "pitch changes the frequency, and follows the time scale unless told not to") {
    const bool scaled = GENERATE(true, false);
    audio.play(Sound(sine(400, 9), {rate, 1}), {.pitch = 2, .clock = scaled ? Clock::Game : Clock::Unscaled});
    CHECK(risesIn(listen(30)) == Approx(400).margin(1));
    scene.time().setTimeScale(0.5f);
    CHECK(risesIn(listen(30)) == Approx(scaled ? 200 : 400).margin(1));
    scene.time().setTimeScale(0);
    CHECK(risesIn(listen(30)) == Approx(scaled ? 0 : 400).margin(1));
}

TEST_CASE_METHOD(Booth, "a fade is a straight line, and fading out stops the voice") {
    const Voice voice = audio.play(steady(0.8f), {.gain = 0});
    voice.fadeTo(1, 1);
    CHECK(level(15) == 0.2);
    CHECK(level(30) == 0.6);
    CHECK(level(30) == 0.8);
    voice.fadeOut(1);
    CHECK(level(30) == 0.4);
    CHECK(level(31) == 0);
    CHECK_FALSE(voice.isPlaying());
}

TEST_CASE_METHOD(Booth, "past the cap on voices, the oldest gives way") {
    const Sound sound = steady(0.1f);
    const Voice first = audio.play(sound);
    for (int i = 0; i < 10; ++i) {
        audio.play(sound, {.mostVoices = 3});
    }
    CHECK(level() == 0.3);
    CHECK_FALSE(first.isPlaying());
    const Voice hum = audio.play(steady(0, 0.01), {.loop = true});
    for (int i = 0; i < 1000; ++i) {
        audio.play(sound, {.gain = 0.01f, .mostVoices = 1000});
    }
    CHECK(level() == 0.127);
    CHECK(audio.voiceCount() == Audio::mostVoices);
    CHECK(hum.isPlaying());
}

TEST_CASE_METHOD(Booth, "a scene's sounds wait while it is covered, and its loops end with it or their owner") {
    const auto node = scene.add<Container>();
    const Voice effect = audio.play(steady(0.1f));
    audio.play(steady(0.2f, 0.01), {.loop = true});
    audio.play(steady(0.4f), {.scope = VoiceScope::App, .owner = node});
    CHECK(level(6) == 0.7);
    scene.scenes().push<Scene>();
    CHECK(level(60) == 0.4);
    CHECK(effect.position() == Approx(0.1));
    scene.scenes().pop();
    CHECK(level(2) == 0.7);
    scene.scenes().load<Scene>();
    CHECK(level(2) == 0.1);
}

TEST_CASE_METHOD(Booth, "a sound that outlives its scene has no listeners, and can still be awaited") {
    Journal journal;
    const Voice voice = audio.play(steady(0.1f, 0.1));
    voice.finished().connect([&journal] { journal.note("listener"); });
    app.get<Coroutines>().start([&]() -> Task<> {
        co_await voice;
        journal.note("over");
    });
    scene.scenes().load<Scene>();
    listen(10);
    CHECK(journal.take() == "over");
}

TEST_CASE_METHOD(Booth, "a low-pass takes high notes and leaves low ones") {
    const bool high = GENERATE(true, false);
    audio.play(Sound(sine(high ? 8000 : 100, 1), {rate, 1}));
    const float before = peak(listen(10));
    audio.effects().setLowPass(0.7f);
    listen(2);
    const float share = peak(listen(10)) / before;
    CHECK((high ? share < 0.05f : share > 0.9f));
}

TEST_CASE_METHOD(Booth, "an echo repeats a sound after its delay, ever more softly") {
    audio.effects().setEcho({.gain = 1, .delay = 0.1f, .feedback = 0.5f});
    audio.play(Sound(sine(500, 0.02), {rate, 1}));
    CHECK(peak(listen(3)) > 0.25f);
    CHECK(peak(listen(2)) < 0.01f);
    const float first = peak(listen(6));
    CHECK(first > 0.1f);
    CHECK(peak(listen(6)) == Approx(first / 2).epsilon(0.1));
}

TEST_CASE_METHOD(Booth, "a stream plays what is written, with no gap, and goes on after it has run dry") {
    const SampleStream stream = audio.openStream({rate, 2});
    std::vector<float> heard;
    for (int frame = 0; frame < 30; ++frame) {
        while (stream.queued() < 0.05) {
            stream.write(std::vector(200, 0.5f));
        }
        std::ranges::copy(listen(1), std::back_inserter(heard));
    }
    CHECK(std::ranges::min(std::span(heard).subspan(100)) == Approx(0.5).margin(0.01));
    CHECK(level(10) == 0);
    stream.write(std::vector(4000, 0.25f));
    stream.write(std::vector(2, std::nanf("")));
    CHECK_THROWS_AS(stream.write(std::vector(3, 0.f)), Error);
    stream.close();
    CHECK(level() == 0.25);
    CHECK(level(3) == 0);
    CHECK_FALSE(stream.isPlaying());
}

TEST_CASE("two apps mix side by side, and a voice may outlive its app") {
    Voice survivor;
    Booth first;
    first.audio.play(Booth::steady(0.25f));
    {
        Booth second;
        survivor = second.audio.play(Booth::steady(0.5f));
        CHECK(second.level() == 0.5);
        CHECK(first.level() == 0.25);
    }
    survivor.seek(1);
    CHECK_FALSE(survivor.isPlaying());
    CHECK(first.level() == 0.25);
}
