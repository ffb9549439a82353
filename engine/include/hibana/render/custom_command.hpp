#pragma once

#include <hibana/core/affine.hpp>

namespace hibana {

/// What the runner of a custom command needs to draw with OpenGL. The target is bound, with its viewport, any upright
/// trim as the scissor, and premultiplied blending. The engine restores its own state afterwards.
struct CommandContext {
    using GlFunction = void (*)();

    /// Finds an OpenGL function by name. Loaders such as glad take it as it is.
    GlFunction (*loadFunction)(const char* name) = nullptr;
    /// From the coordinates that the command was submitted in to clip space, where y = -1 is the top.
    Affine toClipSpace{};
    /// Of the viewport.
    Vec2i pixelSize{};
};

} // namespace hibana
