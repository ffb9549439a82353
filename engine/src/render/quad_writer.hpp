#pragma once

#include "render/frame_tables.hpp"

#include <array>

namespace hibana {

/// The side of a `RenderQueue` that takes raw paints. All coordinates are the target's pixels.
class QuadWriter {
public:
    /// Top left, top right, bottom left, bottom right.
    using Corners = std::array<Vec2, 4>;

    /// Throws unless the queue is open.
    explicit QuadWriter(RenderQueue& queue) : queue_(queue), tables_(*queue.tables_) { queue.requireOpen(); }

    /// For the whole handle, or for a `region` of it.
    [[nodiscard]] TextureBinding bind(const Texture& texture, const Rect* region = nullptr);
    /// Applies the current scope and shading, and returns the paint's index.
    [[nodiscard]] std::uint32_t addPaint(const TextureBinding& binding) {
        return finish(tables_.paints.emplace_back(binding.paint), binding.texture);
    }
    /// For a caller that fills it in where it lies, because copying a struct that was just put together stalls the
    /// processor.
    [[nodiscard]] std::uint32_t addBlankPaint(std::uint32_t flags) {
        Paint& paint = tables_.paints.emplace_back();
        paint.addFlags(flags);
        return finish(paint, GpuTexture::Absent);
    }
    [[nodiscard]] std::uint32_t addPaint(const Paint& paint) { return addPaint({GpuTexture::Absent, paint}); }

    /// These three drop what would not be seen.
    void add(const Affine& shape, Rgba color, std::uint32_t paint) {
        if (queue_.reachesTarget(shape)) {
            queue_.push(shape, color, paint);
        }
    }
    void add(const Affine& shape, Rgba color, const TextureBinding& binding);
    void add(const Corners& corners, Rgba color, TextureBinding binding);
    /// `paint` has the `triangle` flag.
    void addTriangle(Vec2 a, Vec2 b, Vec2 c, Rgba color, std::uint32_t paint);

    /// Kept from frame to frame, so that shapes need not allocate.
    [[nodiscard]] std::vector<Vec2>& points() { return tables_.points; }
    [[nodiscard]] std::vector<FacetCorner>& corners() { return tables_.corners; }
    [[nodiscard]] const View& pixelView() const { return queue_.pixelView_; }

private:
    [[nodiscard]] const Scope& scope() const { return tables_.scopes[static_cast<std::size_t>(queue_.scope_)]; }
    [[nodiscard]] bool reachesTarget(std::span<const Vec2> corners) const;

    std::uint32_t finish(Paint& paint, GpuTexture texture) {
        const Scope& inside = scope();
        if (inside.trimmed || queue_.shaded_) {
            addEffects(paint);
        }
        tables_.needs.emplace_back() = {queue_.shaded_ ? tables_.finish.settings : inside.settings, texture,
                                        paint.flags};
        return static_cast<std::uint32_t>(tables_.paints.size() - 1);
    }
    void addEffects(Paint& paint) const;

    RenderQueue& queue_;
    FrameTables& tables_;
};

/// Rounds to a grid on which sums of pixel positions are exact, so that quads which share an edge leave no crack.
[[nodiscard]] inline Vec2 onSeamGrid(glm::dvec2 pixels) {
    constexpr double rounder = 0x1.8p42; // A double of this size has ten bits left for the fraction.
    return (pixels + rounder) - rounder;
}

} // namespace hibana
