#include "text/font_face.hpp"

#include <hibana/core/error.hpp>
#include <hibana/text/glyph_atlas.hpp>
#include <hibana/text/text_line.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

/// Larger text is stretched from this size, at which glyphs still fit the shared pages.
constexpr float largestRasterSize = 256;
constexpr float smallestRasterSize = 1;

} // namespace

TextLine::TextLine(GlyphAtlas& atlas, std::string_view text) : atlas_(&atlas), text_(text) { shape(); }

void TextLine::setText(std::string_view text) {
    if (text != text_) {
        text_ = text;
        shape();
    }
}

void TextLine::setFont(Font font) {
    if (font != font_) {
        font_ = std::move(font);
        shape();
    }
}

void TextLine::setFontSize(float size) {
    if (!std::isfinite(size) || size < 0) {
        throw Error("a font size must be zero or more, but it is ", size);
    }
    fontSize_ = size;
}

void TextLine::shape() {
    sizeInEms_ = atlas_->faceOf(font_)->shape(text_, glyphs_);
    spriteSizeInQuarters_ = 0;
}

void TextLine::rasterize(int sizeInQuarters) {
    constexpr int quarters = GlyphAtlas::quarters;
    sprites_.clear();
    spriteSizeInQuarters_ = 0;
    for (const PlacedGlyph& placed : glyphs_) {
        const Vec2 origin = placed.origin * (static_cast<float>(sizeInQuarters) / quarters);
        const float x = std::round(origin.x * quarters) / quarters;
        const float wholeX = std::floor(x);
        const auto& glyph = atlas_->glyph(font_, placed.id, sizeInQuarters, static_cast<int>((x - wholeX) * quarters));
        if (glyph.texture) {
            sprites_.push_back({glyph.texture, Vec2{wholeX, std::round(origin.y)} + glyph.offset});
        }
    }
    spriteSizeInQuarters_ = sizeInQuarters;
}

void TextLine::draw(RenderQueue& queue, const Affine& transform, const Color& color) {
    // Ink may stray outside the line's box, by less than an em.
    if (!queue.isVisible(transform.translated(Vec2(-fontSize_)), size() + 2 * fontSize_)) {
        return;
    }
    const Affine onScreen = queue.toPixels(transform);
    const float screenSize = fontSize_ * std::max(length(onScreen.axisX), length(onScreen.axisY));
    if (!std::isnormal(screenSize)) {
        return;
    }
    const float rasterQuarters =
        std::round(std::clamp(screenSize, smallestRasterSize, largestRasterSize) * GlyphAtlas::quarters);
    if (const auto wanted = static_cast<int>(rasterQuarters); wanted != spriteSizeInQuarters_) {
        rasterize(wanted);
    }

    const float unitsPerPixel = fontSize_ * GlyphAtlas::quarters / rasterQuarters;
    Affine fromPixels = onScreen.scaled(Vec2(unitsPerPixel));
    if (onScreen.axisX.y == 0 && onScreen.axisY.x == 0) { // Upright text is sharpest on whole device pixels.
        fromPixels.origin = glm::round(onScreen.origin);
    }
    for (const GlyphSprite& sprite : sprites_) {
        queue.drawInPixels(sprite.texture, fromPixels.translated(sprite.corner).scaled(sprite.texture.size()),
                           color.bytes());
    }
}

} // namespace hibana
