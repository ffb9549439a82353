#pragma once

#include <hibana/core/color.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

/// How the screen is covered and uncovered.
struct Fade {
    Color color = colors::black;
    /// For each way, whatever the time scale.
    double seconds = 0.3;
};

/// Covers the screen with a colour, calls `change` unless the scene has gone by then, and uncovers it. Does nothing
/// while another fade is covering it, so a double click changes the scene once.
void fadeThrough(Scene& scene, Callback<void()> change, const Fade& fade = {});

/// The same, with `Scenes::reset<S>(args...)` for the change.
template <class S, class... Args>
void fadeInto(Scene& scene, const Fade& fade = {}, Args... args) {
    fadeThrough(
        scene,
        [&scenes = scene.scenes(), ... args = std::move(args)]() mutable { scenes.reset<S>(std::move(args)...); },
        fade);
}

} // namespace hibana
