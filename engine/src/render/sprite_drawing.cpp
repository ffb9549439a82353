#include "render/quad_writer.hpp"

#include <hibana/render/sprite_drawing.hpp>

#include <algorithm>

namespace hibana {
namespace {

/// The four lines that cut a length, given the borders at its ends.
std::array<float, 4> cuts(float length, float before, float after) {
    before = before > 0 ? before : 0;
    after = after > 0 ? after : 0;
    const float fit = std::copysign(before + after > std::abs(length) ? length / (before + after) : 1, length);
    return {0, before * fit, length - after * fit, length};
}

/// The texels between two cuts. A middle with none of its own stretches the one at the cut.
std::pair<float, float> texelsBetween(const std::array<float, 4>& lines, std::size_t first) {
    const float length = lines[first + 1] - lines[first];
    return length > 0 ? std::pair(lines[first], length) : std::pair(std::max(lines[first] - 1, 0.f), 1.f);
}

} // namespace

void drawNineSlice(RenderQueue& queue, const Texture& texture, const SliceBorders& borders, const Affine& transform,
                   Vec2 size, const Color& tint) {
    if (!texture || !queue.isVisible(transform, size)) {
        return;
    }
    QuadWriter writer(queue);
    const Affine pixels = queue.toPixels(transform);
    const Vec2 texels = texture.size();
    const std::array fromX = cuts(texels.x, borders.left, borders.right);
    const std::array fromY = cuts(texels.y, borders.top, borders.bottom);
    const std::array toX = cuts(size.x, fromX[1], texels.x - fromX[2]);
    const std::array toY = cuts(size.y, fromY[1], texels.y - fromY[2]);
    const Vec2 origin = onSeamGrid(pixels.origin);
    std::array<Vec2, 4> across{};
    std::array<Vec2, 4> down{};
    for (std::size_t i = 0; i < 4; ++i) {
        across[i] = onSeamGrid(pixels.axisX * toX[i]);
        down[i] = onSeamGrid(pixels.axisY * toY[i]);
    }
    for (std::size_t piece = 0; piece < 9; ++piece) {
        const std::size_t x = piece % 3;
        const std::size_t y = piece / 3;
        if (across[x] != across[x + 1] && down[y] != down[y + 1]) {
            const auto [left, width] = texelsBetween(fromX, x);
            const auto [top, height] = texelsBetween(fromY, y);
            const Rect region{{left, top}, {width, height}};
            writer.add(Affine{across[x + 1] - across[x], down[y + 1] - down[y], origin + across[x] + down[y]},
                       tint.bytes(), writer.bind(texture, &region));
        }
    }
}

void drawPie(RenderQueue& queue, const Texture& texture, const PieSlice& slice, const Affine& transform, Vec2 size,
             const Color& tint) {
    const Angle sweep = Angle::radians(std::abs(slice.sweep.radians()));
    if (sweep >= 360_deg) {
        queue.drawTexture(texture, transform, size, tint);
        return;
    }
    if (!texture || !std::isnormal(sweep.radians()) || !std::isfinite(slice.start.radians())) {
        return;
    }
    // More than half a pie is drawn as all but the rest of it.
    const bool inverted = sweep > 180_deg;
    const Angle first = std::min(slice.start, slice.start + slice.sweep);
    const Affine pixels = queue.toPixels(transform);
    const float inward = (cross(pixels.axisX, pixels.axisY) < 0) != inverted ? -1 : 1;
    const auto normalAt = [&](Angle edge) {
        return perpendicular(normalized(pixels.applyToOffset(edge.direction()))) * inward;
    };
    const Vec2 opening = normalAt(first);
    const Vec2 closing = -normalAt(first + sweep);

    QuadWriter writer(queue);
    TextureBinding binding = writer.bind(texture);
    binding.paint.addFlags(paintFlag::pie | (inverted ? paintFlag::pieInverted : 0));
    binding.paint.extra = {opening.x, opening.y, closing.x, closing.y};
    writer.add(pixels.scaled(size), tint.bytes(), binding);
}

void drawWarped(RenderQueue& queue, const Texture& texture, const Corners& corners, const Affine& transform,
                const Color& tint) {
    if (!texture) {
        return;
    }
    QuadWriter writer(queue);
    TextureBinding binding = writer.bind(texture);
    const Affine pixels = queue.toPixels(transform);
    QuadWriter::Corners at{pixels.apply(corners.topLeft), pixels.apply(corners.topRight),
                           pixels.apply(corners.bottomLeft), pixels.apply(corners.bottomRight)};

    // How far along each diagonal the two cross.
    const float turn = cross(at[3] - at[0], at[2] - at[1]);
    const float falling = cross(at[1] - at[0], at[2] - at[1]) / turn;
    const float rising = cross(at[1] - at[0], at[3] - at[0]) / turn;
    const auto isInside = [](float fraction) { return fraction > 1e-3f && fraction < 1 - 1e-3f; };
    if (isInside(falling) && isInside(rising)) {
        binding.paint.addFlags(paintFlag::perspective);
        binding.paint.extra = {1 / (1 - falling), 1 / (1 - rising), 1 / rising, 1 / falling};
    } else if (!isInside(falling)) { // The quad is split along its rising diagonal, which must lie inside it.
        at = {at[1], at[0], at[3], at[2]};
        std::swap(binding.paint.geometry[0], binding.paint.geometry[2]);
    }
    writer.add(at, tint.bytes(), binding);
}

} // namespace hibana
