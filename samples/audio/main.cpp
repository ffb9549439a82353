// Music with a loop point, an effect that a click places, a stream that the game fills, and buses with effects.

#include <hibana/audio.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

using namespace hibana;

namespace {

constexpr int rate = 48'000;

Sound chime() {
    std::vector<float> samples(rate / 2);
    for (float time = 0; float& sample : samples) {
        sample = 0.6f * std::exp(-12 * time) * (360_deg * 880 * time).direction().y;
        time += 1.f / rate;
    }
    return {std::move(samples), {rate, 1}};
}

class Studio : public Scene {
public:
    explicit Studio(Audio& audio) : audio_(audio) {
        const auto desk = add<Panel>(
            Layout{.flow = Flow::Grid, .gap = {16, 8}, .padding = Insets::all(20), .alignY = Alignment::Center});
        desk->setAnchors(Anchors::at({0.5f, 0.5f}));
        const auto addSlider = [&desk](std::string_view title, float value, auto apply) {
            desk->add<Label>(title);
            desk->add<Slider>(ValueRange{}, value)->changed.connect(apply);
        };
        addSlider("Music", 1, [&audio](float gain) { audio.musicBus().setGain(gain); });
        addSlider("Under water", 0, [&audio](float strength) { audio.master().setLowPass(strength); });
        addSlider("Echo of the chime", 0, [&audio](float gain) { audio.effects().setEcho({.gain = gain}); });
        addSlider("Engine", 0, [this](float throttle) { throttle_ = throttle; });
        desk->add<Checkbox>("Play the music", true)->changed.connect([this](bool on) {
            on ? startMusic() : audio_.stopMusic(1);
        });
        progress_ = desk->add<ProgressBar>();
        add<Label>("Click anywhere else for a chime: its side is the pan, and its height the pitch.")
            ->setLocation({16, 12});
        startMusic();
    }

    void onUpdate() override {
        if (mouse()[MouseButton::Left].pressed()) {
            const Vec2 place = mouse().position() / Vec2(window().size()) * 2.f - 1.f;
            audio_.play(chime_, {.pitch = std::exp2(-place.y), .pan = place.x});
        }
        while (engine_.queued() < 0.08) {
            std::array<float, 256> samples{};
            for (float& sample : samples) {
                phase_ = std::fmod(phase_ + (40 + 120 * throttle_) / rate, 1.f);
                sample = 0.4f * throttle_ * (phase_ - 0.5f);
            }
            engine_.write(samples);
        }
        const Voice music = audio_.music();
        progress_->setValue(music.isPlaying() ? static_cast<float>(music.position() / music.seconds()) : 0);
    }

private:
    void startMusic() { audio_.playMusic("tune.ogg", {.fade = 0.5, .loopStart = 2}); }

    Audio& audio_;
    Sound chime_ = chime();
    SampleStream engine_ = audio_.openStream({rate, 1}, {.bus = Bus()});
    NodeRef<ProgressBar> progress_;
    float throttle_ = 0;
    float phase_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana audio", .size = {640, 360}})
        .background(Theme{}.well)
        .use<Audio>()
        .use<UIManager>()
        .run<Studio>();
}
