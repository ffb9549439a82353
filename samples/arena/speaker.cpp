#include "speaker.hpp"

#if __has_include(<hibana/audio.hpp>)
#include <hibana/audio.hpp> // Optional.
#endif

namespace arena {

#if __has_include(<hibana/audio.hpp>)

void Speaker::install(AppBuilder& game) { game.use<Audio>().use<Speaker>(); }

void Speaker::play(std::string_view file, float pitch) {
    auto& audio = services_.get<Audio>();
    audio.play(audio.sound(file), {.pitch = pitch, .mostVoices = 3, .scope = VoiceScope::App});
}

void Speaker::playMusic(std::string_view file) { services_.get<Audio>().playMusic(file, {.fade = 1}); }

void Speaker::setGains(float master, float music, float effects) {
    auto& audio = services_.get<Audio>();
    audio.master().setGain(master);
    audio.musicBus().setGain(music);
    audio.effects().setGain(effects);
}

#else

void Speaker::install(AppBuilder& game) { game.use<Speaker>(); }
void Speaker::play(std::string_view, float) {}
void Speaker::playMusic(std::string_view) {}
void Speaker::setGains(float, float, float) {}

#endif

} // namespace arena
