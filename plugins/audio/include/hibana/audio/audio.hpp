#pragma once

#include <hibana/assets/asset_loader.hpp>
#include <hibana/audio/bus.hpp>
#include <hibana/audio/sound.hpp>
#include <hibana/audio/voice.hpp>
#include <hibana/core/clock.hpp>
#include <hibana/core/service_registry.hpp>
#include <hibana/core/tether.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/scene/hooks.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

class Log;
class Window;

namespace detail {
class Feed;
}

/// What a voice belongs to.
enum class VoiceScope : std::uint8_t {
    /// It waits while the scene that started it is covered. When that goes, a loop or a stream stops, and anything
    /// else plays out with no listeners.
    Scene,
    App,
};

/// How a sound plays. Gain, pitch and pan are as for a `Voice`.
struct PlayOptions {
    float gain = 1;
    float pitch = 1;
    float pan = 0;
    bool loop = false;
    /// Of this sound at once. The oldest gives way.
    int mostVoices = 8;
    /// `Audio::effects` by default.
    std::optional<Bus> bus{};
    /// On the game's clock, its pitch follows the time scale.
    Clock clock = Clock::Game;
    VoiceScope scope = VoiceScope::Scene;
    /// It stops with this.
    Tether owner{};
};

/// Times are in seconds.
struct MusicOptions {
    float gain = 1;
    /// It fades in for this long, and the music before it out.
    double fade = 0;
    double start = 0;
    bool loop = true;
    /// At `loopEnd`, or else at its end, it goes on from `loopStart`.
    double loopStart = 0;
    std::optional<double> loopEnd{};
    Clock clock = Clock::Unscaled;
};

/// For `use<Audio>`.
struct AudioConfig {
    /// By default only an app with a window plays on a device. Any other mixes to memory.
    std::optional<bool> usesDevice{};
};

/// The audio plugin. If there is no device, it logs that once and goes on in silence.
class Audio : public Updatable, public Disposable {
public:
    /// What a callback of `use` gets.
    using Config = AudioConfig;

    /// At once. The oldest sound that is not a loop gives way, or else the oldest loop.
    static constexpr std::size_t mostVoices = 128;
    /// Of `mixed`.
    static constexpr SampleFormat mixFormat{48'000, 2};

    /// Registers what it needs.
    static void install(ServiceRegistry& registry);

    /// For the container.
    Audio(AudioConfig& config, Assets& assets, Scenes& scenes, Time& time, Window& window, Log& log);
    ~Audio() override;

    /// Finds and caches the file as `Assets` does.
    [[nodiscard]] Sound sound(const FilePath& path);
    /// Has the loader fill that cache.
    void addSound(AssetLoader& loader, const FilePath& path);

    /// Starts it now. The handle may be dropped.
    Voice play(const Sound& sound, const PlayOptions& options = {});
    /// `loop` and `mostVoices` do not apply.
    SampleStream openStream(const SampleFormat& format, const PlayOptions& options = {});

    /// Streams a file in the place of the current music, through all changes of scene. If that is this file already, it
    /// goes on. Throws an error that names the file and the cause, and then changes nothing.
    Voice playMusic(const FilePath& path, const MusicOptions& options = {});
    void stopMusic(double fadeSeconds = 0);
    [[nodiscard]] Voice music() const { return music_; }

    /// All others go through it.
    [[nodiscard]] const Bus& master() const { return master_; }
    [[nodiscard]] const Bus& effects() const { return effects_; }
    [[nodiscard]] const Bus& musicBus() const { return musicBus_; }

    /// Whether anything can be heard; and how many voices there are.
    [[nodiscard]] bool hasDevice() const;
    [[nodiscard]] std::size_t voiceCount() const;
    /// Without a device: the samples for the time of the last frame.
    [[nodiscard]] std::span<const float> mixed() const;

    void onUpdate() override;
    void onFrameEnd() override;
    void onDispose() override;

private:
    class SceneShare;
    struct Parts;

    /// It is silent until `begin`.
    [[nodiscard]] Voice prepare(std::unique_ptr<detail::Feed> feed, const PlayOptions& options) const;
    Voice begin(const Voice& voice);
    /// Stops the oldest of the voices that `counts` picks, until fewer than `most` are left.
    void makeRoom(std::size_t most, FunctionRef<bool(const detail::Channel&)> counts);
    void retireEnded();
    void dropListenersOfEnded();
    void setSceneDepth(int depth);

    Assets& assets_;
    const Time& time_;
    const Log& log_;
    Bus master_;
    Bus effects_;
    Bus musicBus_;
    Voice music_;
    /// Oldest first.
    std::vector<Voice> voices_;
    int sceneDepth_ = 0;
    std::unique_ptr<Parts> parts_;
};

} // namespace hibana
