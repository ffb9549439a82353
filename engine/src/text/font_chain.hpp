#pragma once

#include "text/font_face.hpp"

#include <array>

namespace hibana {

/// A face, and what the rasteriser must add to make it the style that was asked for.
struct StyledFace {
    const FontFace* face = nullptr;
    bool thicken = false;
    bool slant = false;

    bool operator==(const StyledFace&) const = default;
};

/// The faces of one typeface.
struct FontFamily {
    static constexpr std::size_t bold = 1;
    static constexpr std::size_t italic = 2;

    /// By the sum of the two above. Only the first is always there.
    std::array<std::shared_ptr<const FontFace>, 4> faces{};

    /// With a bold face too, if the font has a weight axis.
    [[nodiscard]] static FontFamily of(std::shared_ptr<const FontFace> regular);
    [[nodiscard]] static FontFamily builtIn();

    [[nodiscard]] const FontFace& regular() const { return *faces[0]; }
    [[nodiscard]] StyledFace styled(bool isBold, bool isItalic) const;
};

/// What a `Font` points at: a family, and then its fallbacks.
struct FontChain {
    std::vector<FontFamily> families;

    /// The families, with any file that hot reload has replaced.
    [[nodiscard]] const std::vector<FontFamily>& current() const {
        for (const FontFamily& family : families) {
            for (const auto& face : family.faces) {
                if (face) {
                    face->followFile();
                }
            }
        }
        return families;
    }
};

} // namespace hibana
