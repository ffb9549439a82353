#pragma once

#include <hibana/core/pixel_view.hpp>
#include <hibana/core/utf8_path.hpp>

#include <span>
#include <vector>

namespace hibana {

/// Pixels in memory, in rows from the top.
class Image {
public:
    /// The limits, in pixels.
    static constexpr int largestSide = 16384;
    static constexpr int mostPixels = 8192 * 8192;

    /// An image with no pixels.
    Image() = default;
    /// Throws if a side is negative or the size is past the limits above.
    explicit Image(Vec2i size, Rgba fill = {0, 0, 0, 0});

    /// Copies rows of bytes with no padding. `channels` is 1 for grey, 2 for grey and alpha, 3 for RGB or 4 for RGBA.
    /// Throws unless there are exactly as many bytes as that takes.
    [[nodiscard]] static Image fromBytes(Vec2i size, int channels, std::span<const std::uint8_t> bytes);
    /// Reads a PNG, JPEG, BMP, TGA or the first frame of a GIF, whatever the file's extension. Throws an error that
    /// names the file and the cause. The size limits are checked before any pixel is read.
    [[nodiscard]] static Image load(const FilePath& file);
    /// Writes the format that the extension names: `.png`, `.jpg`, `.jpeg`, `.bmp` or `.tga`. Throws on failure, and
    /// then leaves an existing file as it was.
    void save(const FilePath& file) const;
    /// Throws now if `save` would refuse the path, for its extension or because its folder is missing.
    static void checkSavePath(const FilePath& file);
    /// Throws if the constructor would refuse the size.
    static void checkSize(Vec2i size);

    /// In pixels.
    [[nodiscard]] Vec2i size() const { return pixels_.empty() ? Vec2i{} : size_; }
    [[nodiscard]] int width() const { return size().x; }
    [[nodiscard]] int height() const { return size().y; }

    /// Throws outside the image.
    [[nodiscard]] Rgba& at(int x, int y) { return pixels_[indexOf(x, y)]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels_[indexOf(x, y)]; }

    /// All of them, with no padding between rows.
    [[nodiscard]] std::span<Rgba> pixels() { return {pixels_.data(), pixels_.size()}; }
    [[nodiscard]] std::span<const Rgba> pixels() const { return {pixels_.data(), pixels_.size()}; }

    operator PixelView() const { return {size(), pixels_}; }
    bool operator==(const Image& other) const { return size() == other.size() && pixels_ == other.pixels_; }

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const;

    Vec2i size_{};
    std::vector<Rgba> pixels_;
};

} // namespace hibana
