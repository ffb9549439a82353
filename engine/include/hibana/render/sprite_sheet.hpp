#pragma once

#include <hibana/render/texture.hpp>

#include <vector>

namespace hibana {

/// How a texture is cut into frames.
struct SheetGrid {
    /// The size of one frame, in pixels.
    Vec2i cell{};
    /// Pixels above and to the left of the first frame.
    int margin = 0;
    /// Pixels between frames.
    int spacing = 0;
};

/// A texture cut into equal frames, numbered from 0 in rows. Each frame is a region.
class SpriteSheet {
public:
    /// More throws.
    static constexpr int mostFrames = 1 << 20;

    SpriteSheet() = default;
    /// Pixels that are left over at the right and bottom are ignored. Throws unless at least one frame fits.
    SpriteSheet(const Texture& texture, const SheetGrid& grid);

    /// Of frames.
    [[nodiscard]] int count() const { return static_cast<int>(frames_.size()); }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return frames_.empty() ? 0 : count() / columns_; }

    /// These throw if there is no such frame.
    [[nodiscard]] const Texture& operator[](int index) const;
    [[nodiscard]] const Texture& at(int column, int row) const;

    /// By number.
    [[nodiscard]] std::span<const Texture> frames() const { return {frames_.data(), frames_.size()}; }

private:
    std::vector<Texture> frames_;
    int columns_ = 0;
};

} // namespace hibana
