#include "mixer.hpp"
#include "sound_file.hpp"

#include <hibana/assets/file_cache.hpp>
#include <hibana/audio/audio.hpp>
#include <hibana/core/log.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/window.hpp>

#include <ranges>

namespace hibana {

namespace fs = std::filesystem;
using detail::Channel;

static_assert(Audio::mixFormat.rate == AlOutput::memoryRate);

struct Audio::Parts {
    Parts(bool wantsDevice, std::shared_ptr<const detail::BusState> master)
        : mixer(std::make_unique<Mixer>(wantsDevice, std::move(master))) {}

    /// Null once it is disposed.
    std::unique_ptr<Mixer> mixer;
    FileCache<Sound> sounds;
    std::vector<Voice> told;
    std::vector<Voice> retired;
    std::vector<float> mixed;
    std::int64_t framesMixed = 0;
    Connection sceneChanges;
};

/// A scoped service, so that a scene is the current one from before its constructor.
class Audio::SceneShare : public Initializable, public Disposable {
public:
    explicit SceneShare(Audio& audio) : audio_(audio) {}

    void onStart() override { audio_.setSceneDepth(audio_.sceneDepth_ + 1); }
    void onDispose() override { audio_.setSceneDepth(audio_.sceneDepth_ - 1); }

private:
    Audio& audio_;
};

void Audio::install(ServiceRegistry& registry) { registry.useScoped<SceneShare>(); }

Audio::Audio(AudioConfig& config, Assets& assets, Scenes& scenes, Time& time, Window& window, Log& log)
    : assets_(assets), time_(time), log_(log) {
    const bool wantsDevice = config.usesDevice.value_or(!window.isHeadless());
    parts_ = std::make_unique<Parts>(wantsDevice, master_.state_);
    if (wantsDevice && !hasDevice()) {
        log.warning("there is no audio device, so the game is silent");
    }
    parts_->sceneChanges = scenes.didChange.connect([this](SceneTransition) { parts_->sounds.releaseUnused(); });
}

Audio::~Audio() { parts_->sceneChanges.disconnect(); }

Sound Audio::sound(const FilePath& path) { return parts_->sounds.get(assets_, path, Sound::load); }

void Audio::addSound(AssetLoader& loader, const FilePath& path) {
    if (loader.hold(parts_->sounds.find(assets_, path))) {
        return;
    }
    loader.add(path, [this](const fs::path& file) -> AssetLoader::Finish {
        return [this, file, sound = Sound::load(file)] {
            return std::make_shared<Sound>(parts_->sounds.get(assets_, file, [&](const fs::path&) { return sound; }));
        };
    });
}

Voice Audio::prepare(std::unique_ptr<Feed> feed, const PlayOptions& options) const {
    Voice voice;
    Channel& channel = *(voice.channel_ = std::make_shared<Channel>());
    channel.feed = std::move(feed);
    channel.bus = options.bus.value_or(effects_).state_;
    channel.clock = options.clock;
    channel.owner = options.owner;
    channel.sceneDepth =
        options.scope == VoiceScope::Scene && sceneDepth_ > 0 ? std::optional(sceneDepth_) : std::nullopt;
    voice.setGain(options.gain);
    voice.setPitch(options.pitch);
    voice.setPan(options.pan);
    return voice;
}

Voice Audio::begin(const Voice& voice) {
    const auto isEffect = [](const Channel& each) { return each.sound && !each.loop; };
    const auto others = std::ranges::count_if(
        voices_, [&](const Voice& each) { return !isEffect(each.channel()) && each.isPlaying(); });
    makeRoom(mostVoices - std::min(static_cast<std::size_t>(others), mostVoices - 1), isEffect);
    makeRoom(mostVoices, [this](const Channel& each) { return &each != music_.channel_.get(); });
    if (parts_->mixer) {
        voices_.push_back(voice);
        parts_->mixer->add(voice.channel_);
    } else {
        voice.stop();
    }
    return voice;
}

void Audio::makeRoom(std::size_t most, FunctionRef<bool(const Channel&)> counts) {
    std::size_t newer = 0;
    for (const Voice& voice : std::views::reverse(voices_)) {
        if (counts(voice.channel()) && voice.isPlaying() && ++newer >= most) {
            voice.stop();
        }
    }
    retireEnded();
}

void Audio::retireEnded() {
    const auto retire = [this](const Voice& voice) {
        Channel& channel = voice.channel();
        const std::scoped_lock lock(channel.mutex);
        const bool over = channel.ended && !channel.untoldFinish;
        if (over) {
            parts_->retired.push_back(voice);
        }
        return over;
    };
    std::erase_if(voices_, retire);
}

Voice Audio::play(const Sound& sound, const PlayOptions& options) {
    if (sound.samples().empty() || options.mostVoices < 1) {
        return {};
    }
    makeRoom(static_cast<std::size_t>(options.mostVoices),
             [&sound](const Channel& each) { return each.sound == sound; });
    const Voice voice = prepare(std::make_unique<SoundFeed>(sound), options);
    Channel& channel = voice.channel();
    channel.sound = sound;
    if (options.loop) {
        channel.loop = {0, channel.feed->length()};
    }
    return begin(voice);
}

SampleStream Audio::openStream(const SampleFormat& format, const PlayOptions& options) {
    SampleStream stream;
    stream.channel_ = begin(prepare(std::make_unique<WrittenFeed>(format), options)).channel_;
    return stream;
}

Voice Audio::playMusic(const FilePath& path, const MusicOptions& options) {
    const fs::path file = fs::canonical(assets_.find(path));
    if (file == music_.channel().musicFile && music_.isPlaying() && !music_.channel().fadingOut) {
        return music_;
    }
    Voice voice;
    try {
        auto feed = std::make_unique<SoundFile>(file);
        feed->requireWhole();
        voice =
            prepare(std::move(feed), {.gain = 0, .bus = musicBus_, .clock = options.clock, .scope = VoiceScope::App});
        if (Channel& channel = voice.channel(); options.loop) {
            channel.loop = {channel.frameAt(options.loopStart),
                            channel.frameAt(options.loopEnd.value_or(voice.seconds()))};
            if (channel.loop->start >= channel.loop->end) {
                throw Error("its loop must start before it ends, and within its ", voice.seconds(), " seconds");
            }
        }
    } catch (const std::runtime_error& cause) {
        throw Error("cannot play the music ", toUtf8(file), ": ", cause.what());
    }
    voice.fadeTo(options.gain, options.fade);
    voice.seek(options.start);
    stopMusic(options.fade);
    voice.channel().musicFile = file;
    return music_ = begin(voice);
}

void Audio::stopMusic(double fadeSeconds) {
    music_ = {};
    for (const Voice& voice : voices_) {
        if (!voice.channel().musicFile.empty()) {
            voice.fadeOut(fadeSeconds);
        }
    }
}

void Audio::setSceneDepth(int depth) {
    sceneDepth_ = depth;
    for (const Voice& voice : std::vector(voices_)) { // A listener's destructor may play more.
        Channel& channel = voice.channel();
        std::unique_lock lock(channel.mutex);
        channel.frozen = channel.sceneDepth && channel.sceneDepth < depth;
        if (channel.sceneDepth > depth) {
            channel.sceneDepth.reset();
            channel.ended = channel.ended || channel.loop || channel.paused || !channel.sound;
            lock.unlock();
            channel.dropListeners();
        }
    }
}

bool Audio::hasDevice() const { return parts_->mixer && parts_->mixer->hasDevice(); }

std::size_t Audio::voiceCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(voices_, &Voice::isPlaying));
}

std::span<const float> Audio::mixed() const { return parts_->mixed; }

void Audio::onUpdate() {
    // A listener may play more, which also retires voices.
    parts_->told.assign(voices_.begin(), voices_.end());
    for (const Voice& voice : parts_->told) {
        Channel& channel = voice.channel();
        std::unique_lock lock(channel.mutex);
        std::int64_t loops = std::exchange(channel.untoldLoops, 0);
        const bool finished = std::exchange(channel.untoldFinish, false);
        const bool damaged = std::exchange(channel.untoldDamage, false);
        lock.unlock();
        if (damaged) {
            log_.warning("the music ", toUtf8(channel.musicFile), " is damaged, so it ends early");
        }
        while (loops-- > 0 && voice.isPlaying()) {
            channel.looped.emit();
        }
        if (finished && channel.owner.holds()) {
            channel.finished.emit();
        }
    }
    parts_->told.clear();
}

void Audio::onFrameEnd() {
    for (const Voice& voice : voices_) {
        if (!voice.channel().owner.holds()) {
            voice.stop();
        }
    }
    dropListenersOfEnded();
    parts_->mixer->setTimeScale(time_.timeScale());
    if (!hasDevice()) {
        const std::int64_t due = std::llround(time_.unscaledTotal() * mixFormat.rate);
        parts_->mixed.resize(
            static_cast<std::size_t>((due - std::exchange(parts_->framesMixed, due)) * mixFormat.channels));
        parts_->mixer->render(parts_->mixed);
    }
}

/// On this thread, and not whichever lets go of a channel last. A listener may also hold its own voice.
void Audio::dropListenersOfEnded() {
    retireEnded();
    for (const Voice& voice : std::exchange(parts_->retired, {})) {
        voice.channel().dropListeners();
    }
}

void Audio::onDispose() {
    parts_->mixer.reset();
    for (const Voice& voice : voices_) {
        voice.stop();
        voice.channel().untoldFinish = false;
    }
    dropListenersOfEnded();
}

} // namespace hibana
