#pragma once

#include <hibana/render/render_queue.hpp>

namespace hibana {

/// A corner of a triangle.
struct MeshVertex {
    Vec2 location{};
    /// In the texture, from 0 to 1.
    Vec2 uv{};
    /// Multiplies the texture, and blends across each triangle.
    Rgba color{255, 255, 255, 255};
};

/// Draws a triangle for each three vertices, with hard edges, in the same batch as sprites. Throws if any are left
/// over.
void drawTriangles(RenderQueue& queue, const Texture& texture, std::span<const MeshVertex> vertices,
                   const Affine& transform = {});

} // namespace hibana
