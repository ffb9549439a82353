#pragma once

#include "look.hpp"

namespace arena {

/// All of the game's sound. It is silent where Hibana was built without its audio plugin.
class Speaker {
public:
    static void install(AppBuilder& game);

    explicit Speaker(Services& services) : services_(services) {}

    void play(std::string_view file, float pitch = 1);
    void playMusic(std::string_view file);
    void setGains(float master, float music, float effects);

private:
    Services& services_;
};

} // namespace arena
