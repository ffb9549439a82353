#include "render/quad_writer.hpp"

#include "render/gpu_resources.hpp"

#include <algorithm>

namespace hibana {

TextureBinding QuadWriter::bind(const Texture& texture, const Rect* region) {
    const bool hasMaterial = queue_.shaded_ && tables_.finish.shading.material;
    const TextureBinding binding = queue_.gpu_.textures.bindingOf(
        texture, hasMaterial ? TextureStore::Reach::Anywhere : TextureStore::Reach::Shown, region);
    queue_.hold(texture);
    return binding;
}

void QuadWriter::addEffects(Paint& paint) const {
    const Scope& inside = scope();
    if (inside.trimmed) {
        const glm::vec<2, std::uint16_t> low = inside.bounds.location;
        const glm::vec<2, std::uint16_t> high = inside.bounds.end();
        paint.trim = {low.x, low.y, high.x, high.y};
        paint.addFlags(paintFlag::trimmed);
    }
    if (queue_.shaded_) {
        paint.flash = tables_.finish.shading.flash.bytes();
        paint.addFlags(tables_.finish.flags);
    }
}

void QuadWriter::add(const Affine& shape, Rgba color, const TextureBinding& binding) {
    if (queue_.reachesTarget(shape)) {
        queue_.push(shape, color, addPaint(binding));
    }
}

void QuadWriter::add(const Corners& corners, Rgba color, TextureBinding binding) {
    if (reachesTarget(corners)) {
        binding.paint.addFlags(paintFlag::freeCorners);
        binding.paint.fourthCorner = corners[3];
        queue_.push({corners[1], corners[2], corners[0]}, color, addPaint(binding));
    }
}

void QuadWriter::addTriangle(Vec2 a, Vec2 b, Vec2 c, Rgba color, std::uint32_t paint) {
    if (reachesTarget(std::array{a, b, c})) {
        queue_.push({b, c, a}, color, paint);
    }
}

bool QuadWriter::reachesTarget(std::span<const Vec2> corners) const {
    const Rect around = Rect::around(corners);
    return queue_.reachesTarget(Affine{.origin = around.location}.scaled(around.size)) &&
           std::ranges::all_of(corners, isFinite);
}

} // namespace hibana
