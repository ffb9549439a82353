#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/text/text_style.hpp>

namespace hibana {

class Renderer;

/// The service that all of an app's text goes through. It holds the built-in font and the rasterised glyphs.
class Typesetter : Pinned {
public:
    /// A frame that ends with more bytes of glyphs than this forgets all that it did not draw.
    static constexpr std::size_t mostGlyphBytes = std::size_t{20} << 20U;

    /// For the host.
    explicit Typesetter(Renderer& renderer);
    ~Typesetter();

    /// The size of plain text, wrapped at `width` unless that is zero.
    [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style = {}, float width = 0);

    /// Of the glyphs that it holds now.
    [[nodiscard]] std::size_t glyphBytes() const;
    [[nodiscard]] std::size_t glyphCount() const;
    /// How many times it has laid out a text.
    [[nodiscard]] std::uint64_t layoutCount() const { return layoutCount_; }

    /// For the host, after each frame's drawing.
    void endFrame();
    /// For the host, between frames: fonts may have changed, so every text is to be laid out and rasterised again.
    void forgetFonts();

private:
    friend class TextBlock;
    struct Parts;

    std::unique_ptr<Parts> parts_;
    std::uint64_t layoutCount_ = 0;
    /// Counts the calls of `forgetFonts`, from 1.
    std::uint32_t epoch_ = 1;
};

} // namespace hibana
