#include "render/quad_writer.hpp"

#include <hibana/render/mesh.hpp>

#include <cstring>

namespace hibana {

void drawTriangles(RenderQueue& queue, const Texture& texture, std::span<const MeshVertex> vertices,
                   const Affine& transform) {
    if (vertices.size() % 3 != 0) {
        throw Error("triangles need three vertices each, but there are ", vertices.size());
    }
    if (!texture) {
        return;
    }
    QuadWriter writer(queue);
    const Affine toPixels = queue.toPixels(transform);
    TextureBinding binding = writer.bind(texture);
    Paint& paint = binding.paint;
    paint.addFlags(paintFlag::freeCorners | paintFlag::triangle | paintFlag::mesh | paintFlag::confinedX |
                   paintFlag::confinedY);
    const Affine toTexels = Affine{.origin = {paint.geometry[0], paint.geometry[1]}}.scaled(texture.size());
    for (; !vertices.empty(); vertices = vertices.subspan(3)) {
        const MeshVertex& a = vertices[0];
        const MeshVertex& b = vertices[1];
        const MeshVertex& c = vertices[2];
        const Vec2 first = toTexels.apply(a.uv);
        const Vec2 second = toTexels.apply(b.uv);
        paint.extra = {first.x, first.y, second.x, second.y};
        paint.fourthCorner = toTexels.apply(c.uv);
        const std::array colors{b.color, c.color};
        std::memcpy(static_cast<void*>(paint.geometry.data()), colors.data(), sizeof colors);
        writer.addTriangle(toPixels.apply(a.location), toPixels.apply(b.location), toPixels.apply(c.location), a.color,
                           writer.addPaint(binding));
    }
}

} // namespace hibana
