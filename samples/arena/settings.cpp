#include "settings.hpp"

#include "damaged_save.hpp"

#include <algorithm>

namespace arena {

void Settings::load() {
    try {
        const SavedValues saved = storage_.load("settings");
        for (Volume& volume : volumes) {
            volume.percent = std::clamp(saved.get(volume.name, volume.percent), 0.f, 100.f);
        }
        fullScreen = saved.get("fullScreen", fullScreen);
        if (const auto bindings = storage_.read("bindings")) {
            actions_.fromJson(*bindings);
        }
    } catch (const std::exception& error) {
        log_.info("Using default settings: ", error.what());
        keepDamaged(storage_, "settings");
        keepDamaged(storage_, "bindings");
    }
    apply();
}

void Settings::save() const {
    SavedValues saved;
    for (const Volume& volume : volumes) {
        saved.set(volume.name, volume.percent);
    }
    storage_.save("settings", saved.set("fullScreen", fullScreen));
    storage_.write("bindings", actions_.toJson());
    log_.info("Saved settings");
}

void Settings::apply() const {
    const auto& [master, music, effects] = volumes;
    speaker_.setGains(master.percent / 100, music.percent / 100, effects.percent / 100);
    window_.setFullScreen(fullScreen);
}

} // namespace arena
