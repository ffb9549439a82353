#include "text/typesetter_parts.hpp"

#include <hibana/render/render_queue.hpp>
#include <hibana/text/text_block.hpp>

#include <algorithm>
#include <utility>

namespace hibana {
namespace {

/// From the bottom up.
enum class Coat : std::uint8_t { Shadow, Outline, Fill };

/// Larger text is stretched from this size.
constexpr float largestRaster = 1024;
constexpr float largestSpread = 128;
/// Up to this many glyphs, it is cheaper to draw them all than to work out which are in sight.
constexpr std::size_t fewGlyphs = 64;

/// Rounds halves up, also those that a sum has missed by a hair. Cheaper than the library's, which is a call.
double rounded(double value) {
    constexpr double rounder = 0x1.8p52; // A double of this size has no bits left for the fraction.
    return (value + 0.001 + rounder) - rounder;
}

float roundTo(float value, float step) { return static_cast<float>(rounded(value / step)) * step; }

Vec2 onPixels(Vec2 point) { return {rounded(point.x), rounded(point.y)}; }

/// How the glyphs of one look are rasterised for one coat.
struct Rasterizing {
    RasterStyle style{};
    /// The grid that glyphs lie on sideways, in pixels.
    float step = 1;
    /// From the bitmaps' pixels to the screen's.
    float stretch = 1;

    Rasterizing(const detail::GlyphLook& look, Coat coat, float outlineWidth, float scale) {
        // Small text needs fine steps. Large text has coarse ones, so that zooming does not rasterise it in every
        // frame.
        const float wanted = look.size * scale;
        if (look.face->isSmooth() && wanted < 64) {
            step = wanted < 32 ? 0.25f : 0.5f;
        }
        style.size = std::max(roundTo(wanted, step), 1.f);
        if (wanted > 256 || wanted < 1) {
            style.size = std::clamp(std::exp2(std::ceil(4 * std::log2(wanted)) / 4), 1.f, largestRaster);
            stretch = wanted / style.size;
        }
        style.slant = look.slant;
        style.spread = look.thicken ? style.size * thickening / 2 : 0;
        if (coat != Coat::Fill && outlineWidth > 0) {
            style.hollow = coat == Coat::Outline ? style.spread : -1;
            style.spread += std::fmax(std::fmin(roundTo(outlineWidth * scale / stretch, 0.25f), largestSpread), 0.25f);
        }
    }
};

} // namespace

/// One call of `draw`. It works in pixels along the text's own axes.
class TextBlock::Drawing {
public:
    Drawing(const TextBlock& block, RenderQueue& queue, const Affine& onScreen, float scale, float opacity)
        : block_(block), layout_(block.layout_), style_(block.style_), queue_(queue),
          atlas_(block.typesetter_->parts_->atlas), toScreen_(onScreen), scale_(scale), opacity_(opacity) {
        toScreen_.axisX /= scale;
        toScreen_.axisY /= scale;
    }

    /// Leaves out what is not near `area`, in the text's coordinates.
    void keepTo(const Rect& area) {
        const float margin = block_.drawnArea().size.x - layout_.reach.size.x + layout_.margin;
        sight_ = area.grown(margin);
        const auto topOf = [](const TextLine& line) { return line.box.location.y; };
        // A line is less tall than the margin, so its top is enough to go by.
        const auto first = std::ranges::lower_bound(lines_, sight_->location.y - layout_.margin, {}, topOf);
        lines_ = {first, std::ranges::upper_bound(first, lines_.end(), sight_->end().y, {}, topOf)};
    }

    void drawCoats() {
        const bool shadowed = style_.shadow.offset != Vec2{};
        const bool outlined = style_.outline.width > 0;
        const std::size_t count = layout_.glyphs.size();
        if (block_.stampScale_ != scale_ || block_.stampGeneration_ != atlas_.generation()) {
            block_.stamps_.assign(count * (1U + (shadowed ? 1U : 0U) + (outlined ? 1U : 0U)), {});
            block_.allStamped_ = false;
            block_.stampScale_ = scale_;
            block_.stampGeneration_ = atlas_.generation();
        }
        detail::GlyphStamp* stamps = block_.stamps_.data();
        if (shadowed) {
            drawCoat(Coat::Shadow, style_.shadow.color, std::exchange(stamps, stamps + count));
        }
        if (outlined) {
            drawCoat(Coat::Outline, style_.outline.color, std::exchange(stamps, stamps + count));
        }
        drawCoat(Coat::Fill, style_.color, stamps);
        block_.allStamped_ = block_.allStamped_ || isSimple();
    }

private:
    /// One line with no markup, drawn whole in one face.
    [[nodiscard]] bool isSimple() const {
        return !sight_ && block_.revealed_ == everything && layout_.lines.size() == 1 && layout_.looks.size() == 1 &&
               layout_.plain.empty();
    }

    void drawCoat(Coat coat, const Color& color, detail::GlyphStamp* stamps) {
        if (!isSimple()) {
            drawOneByOne(coat, color, stamps);
            return;
        }
        if (!block_.allStamped_) {
            strike_ = nullptr;
            std::ranges::transform(layout_.glyphs, stamps, [&](const detail::PlacedGlyph& glyph) {
                return stampOf(coat, layout_.lines[0], glyph, layout_.looks[0]);
            });
        }
        const auto textureOf = [frame = atlas_.frame()](const detail::GlyphStamp& stamp) -> const Texture& {
            stamp.glyph->lastDrawn = frame;
            return stamp.glyph->texture;
        };
        queue_.drawAllInPixels(std::span(stamps, layout_.glyphs.size()), textureOf, toScreen_,
                               color.faded(opacity_).bytes());
    }

    void drawOneByOne(Coat coat, const Color& color, detail::GlyphStamp* stamps) {
        const Affine toScreen = toScreen_;
        const std::uint64_t frame = atlas_.frame();
        const std::size_t revealed = block_.revealed_;
        const detail::GlyphLook* look = nullptr;
        const Color base = color.faded(opacity_);
        Rgba tint{};
        strike_ = nullptr;
        for (const TextLine& line : lines_) {
            const std::size_t end = &line != &layout_.lines.back() ? (&line + 1)->firstGlyph : layout_.glyphs.size();
            for (std::size_t i = line.firstGlyph; i < end; ++i) {
                const detail::PlacedGlyph& glyph = layout_.glyphs[i];
                if (glyph.character >= revealed || (sight_ && !isInSight(line, glyph))) {
                    continue;
                }
                if (look != &layout_.looks[glyph.look]) {
                    look = &layout_.looks[glyph.look];
                    tint = tintOf(coat, *look, base);
                    strike_ = nullptr;
                }
                if (look->image) {
                    drawImage(coat, line, glyph, *look);
                    continue;
                }
                detail::GlyphStamp& stamp = stamps[i];
                if (stamp.glyph == nullptr) {
                    stamp = stampOf(coat, line, glyph, *look);
                }
                stamp.glyph->lastDrawn = frame;
                queue_.drawInPixels(stamp.glyph->texture,
                                    toScreen.translated(stamp.box.location).scaled(stamp.box.size), tint);
            }
        }
    }

    [[nodiscard]] static Rgba tintOf(Coat coat, const detail::GlyphLook& look, const Color& base) {
        return (coat == Coat::Fill && look.color ? look.color->faded(base.a) : base).bytes();
    }

    [[nodiscard]] static Vec2 originOf(const TextLine& line, const detail::PlacedGlyph& glyph) {
        return line.box.location + glyph.origin + Vec2{0, line.baseline};
    }

    [[nodiscard]] bool isInSight(const TextLine& line, const detail::PlacedGlyph& glyph) const {
        return layout_.looks[glyph.look].image || sight_.value_or(Rect{}).contains(originOf(line, glyph));
    }

    detail::GlyphStamp stampOf(Coat coat, const TextLine& line, const detail::PlacedGlyph& glyph,
                               const detail::GlyphLook& look) {
        if (strike_ == nullptr || !rasterizing_) {
            rasterizing_.emplace(look, coat, style_.outline.width, scale_);
            strike_ = &atlas_.strike(*look.face, rasterizing_->style);
        }
        const Vec2 origin = originOf(line, glyph) * scale_;
        const float x = roundTo(origin.x, rasterizing_->step);
        Vec2 corner = onPixels({x - 0.5f, origin.y});
        const float fraction = x - corner.x;
        const unsigned shift = fraction > 0 && fraction < 1 ? static_cast<unsigned>(fraction * GlyphAtlas::shifts) : 0;
        if (coat == Coat::Shadow) {
            corner += onPixels(style_.shadow.offset * scale_);
        }
        detail::AtlasGlyph& bitmap = atlas_.glyph(*strike_, glyph.id, shift);
        return {&bitmap,
                {corner + bitmap.offset * rasterizing_->stretch, bitmap.texture.size() * rasterizing_->stretch}};
    }

    void drawImage(Coat coat, const TextLine& line, const detail::PlacedGlyph& glyph, const detail::GlyphLook& look) {
        if (coat == Coat::Fill && look.image) {
            const Texture& texture = style_.images[*look.image].texture;
            const Rect box = inlineImageBox(texture, look.size);
            const Vec2 corner = (originOf(line, glyph) + box.location) * scale_;
            queue_.drawInPixels(texture, toScreen_.translated(onPixels(corner)).scaled(box.size * scale_),
                                Color{}.faded(style_.color.a * opacity_).bytes());
        }
    }

    const TextBlock& block_;
    const detail::TextLayout& layout_;
    const TextStyle& style_;
    RenderQueue& queue_;
    GlyphAtlas& atlas_;
    Affine toScreen_;
    float scale_;
    float opacity_;
    std::span<const TextLine> lines_ = layout_.lines;
    std::optional<Rect> sight_;
    /// These two are for the look being drawn, and are worked out when a glyph needs them.
    std::optional<Rasterizing> rasterizing_;
    GlyphAtlas::StrikeEntry* strike_ = nullptr;
};

void TextBlock::draw(RenderQueue& queue, const Affine& transform, float opacity) const {
    const Rect area = drawnArea();
    if (layout_.glyphs.empty() || !queue.isVisible(transform.translated(area.location), area.size)) {
        return;
    }
    Affine onScreen = queue.toPixels(transform);
    const float scale = std::sqrt(std::max(lengthSquared(onScreen.axisX), lengthSquared(onScreen.axisY)));
    if (!std::isnormal(scale * layout_.margin)) {
        return;
    }
    if (std::abs(onScreen.axisX.x * onScreen.axisX.y) + std::abs(onScreen.axisY.x * onScreen.axisY.y) < 1e-5f) {
        onScreen.origin = onPixels(onScreen.origin); // Level text is sharpest so.
    }
    // The length of a turning axis wavers in its last bits, which is no reason to place every glyph again.
    Drawing drawing(*this, queue, onScreen, std::abs(scale - stampScale_) < 1e-5f * scale ? stampScale_ : scale,
                    opacity);
    if (layout_.glyphs.size() > fewGlyphs || scale * layout_.margin > 128) {
        drawing.keepTo(queue.visibleArea(transform).value_or(Rect{}));
    }
    drawing.drawCoats();
}

} // namespace hibana
