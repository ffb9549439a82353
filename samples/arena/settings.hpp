#pragma once

#include "speaker.hpp"

#include <array>

namespace arena {

struct Volume {
    std::string name;
    float percent = 0;
};

/// What the options screen changes, and its place in the storage.
class Settings {
public:
    Settings(Storage& storage, InputMap& actions, Window& window, Speaker& speaker, Log& log)
        : storage_(storage), actions_(actions), window_(window), speaker_(speaker), log_(log) {}

    void load();
    void save() const;
    /// Call it after changing a member.
    void apply() const;

    std::array<Volume, 3> volumes{{{"Master", 80}, {"Music", 70}, {"Effects", 70}}};
    bool fullScreen = false;

private:
    Storage& storage_;
    InputMap& actions_;
    Window& window_;
    Speaker& speaker_;
    Log& log_;
};

} // namespace arena
