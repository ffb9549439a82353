#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/color.hpp>

namespace hibana {

class Scene;

/// How the screen is covered and uncovered.
struct Fade {
    Color color = colors::black;
    /// For each way, whatever the time scale.
    double seconds = 0.3;
};

/// Covers the screen with a colour, calls `change` unless the scene has gone by then, and uncovers it. Does nothing
/// while another fade is covering it, so a double click changes the scene once.
void fadeThrough(Scene& scene, Callback<void()> change, const Fade& fade = {});

} // namespace hibana
