#pragma once

#include <hibana/hibana.hpp>

#include <string_view>

namespace platformer {
using namespace hibana;

/// All of the game's audio. It is silent where Hibana was built without the audio plugin.
class Sounds {
public:
    explicit Sounds(Services& services) : services_(services) {}

    /// Registers this service and what it needs.
    static void install(AppBuilder& app);

    void play(std::string_view name, float pitch = 1) const;
    void playMusic(std::string_view name) const;

private:
    Services& services_;
};

} // namespace platformer
