#include "sounds.hpp"

#if __has_include(<hibana/audio.hpp>)
#include <hibana/audio.hpp> // Optional.

namespace platformer {

void Sounds::install(AppBuilder& app) { app.use<Audio>().use<Sounds>(); }

void Sounds::play(std::string_view name, float pitch) const {
    auto& audio = services_.get<Audio>();
    audio.play(audio.sound(concat("sounds/", name, ".wav")), {.pitch = pitch, .scope = VoiceScope::App});
}

void Sounds::playMusic(std::string_view name) const {
    services_.get<Audio>().playMusic(concat("music/", name, ".ogg"), {.gain = 0.6f, .fade = 1});
}

} // namespace platformer

#else

namespace platformer {

void Sounds::install(AppBuilder& app) { app.use<Sounds>(); }
void Sounds::play(std::string_view /*name*/, float /*pitch*/) const {}
void Sounds::playMusic(std::string_view /*name*/) const {}

} // namespace platformer

#endif
