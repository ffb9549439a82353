#include "text/glyph_rasterizer.hpp"

#include "text/coverage_map.hpp"
#include "text/font_face.hpp"

#include <glm/common.hpp>

// stb_truetype's own font parser is not safe on damaged files. It only fills the outlines that HarfBuzz read.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_assert(condition) static_cast<void>(0)
#include <stb_truetype.h>

#include <algorithm>

namespace hibana {
namespace {

constexpr float flatness = 0.05f;
constexpr float italicSlope = 0.2f;
/// Only a damaged font has glyphs past these.
constexpr int largestGlyphSide = 4096;
constexpr int mostGlyphPixels = 2048 * 2048;
constexpr std::size_t mostVertices = 8192;

/// A glyph's contours in font units, y up.
struct Outline {
    /// How far it leans to the right for each unit of height.
    float slope = 0;
    std::vector<stbtt_vertex> vertices{};
    Vec2 low{32767};
    Vec2 high{-32767};

    void add(unsigned char type, Vec2 to, Vec2 control, Vec2 secondControl) {
        const auto units = [this](Vec2 point) {
            point = glm::clamp(glm::round(point + Vec2{point.y * slope, 0}), -32767.f, 32767.f);
            low = glm::min(low, point);
            high = glm::max(high, point);
            return glm::vec<2, stbtt_vertex_type>(point);
        };
        const auto end = units(to);
        const auto first = units(control);
        const auto second = units(secondControl);
        vertices.push_back({end.x, end.y, first.x, first.y, second.x, second.y, type, 0});
    }
};

template <unsigned char Type>
void addPoint(hb_draw_funcs_t* /*pen*/, void* outline, hb_draw_state_t* /*state*/, float x, float y, void* /*data*/) {
    static_cast<Outline*>(outline)->add(Type, {x, y}, {x, y}, {x, y});
}

void addQuadratic(hb_draw_funcs_t* /*pen*/, void* outline, hb_draw_state_t* /*state*/, float cx, float cy, float x,
                  float y, void* /*data*/) {
    static_cast<Outline*>(outline)->add(STBTT_vcurve, {x, y}, {cx, cy}, {cx, cy});
}

void addCubic(hb_draw_funcs_t* /*pen*/, void* outline, hb_draw_state_t* /*state*/, float ax, float ay, float bx,
              float by, float x, float y, void* /*data*/) {
    static_cast<Outline*>(outline)->add(STBTT_vcubic, {x, y}, {ax, ay}, {bx, by});
}

Outline readOutline(const FontFace& face, std::uint32_t glyph, float slope) {
    const HbPointer<hb_draw_funcs_t> pen(hb_draw_funcs_create(), hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(pen.get(), addPoint<STBTT_vmove>, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen.get(), addPoint<STBTT_vline>, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(pen.get(), addQuadratic, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen.get(), addCubic, nullptr, nullptr);
    Outline outline{slope};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(face.font(), glyph, pen.get(), &outline);
#else
    hb_font_get_glyph_shape(face.font(), glyph, pen.get(), &outline);
#endif
    return outline;
}

/// The outline as straight edges, in the bitmap's pixels.
std::vector<OutlineEdge> edgesOf(Outline& outline, float scale, Vec2 origin, float tolerance) {
    int* lengths = nullptr;
    int contours = 0;
    stbtt__point* points = stbtt_FlattenCurves(outline.vertices.data(), static_cast<int>(outline.vertices.size()),
                                               tolerance / scale, &lengths, &contours, nullptr);
    const std::unique_ptr<void, void (*)(void*)> ownedPoints(points, std::free);
    const std::unique_ptr<void, void (*)(void*)> ownedLengths(points != nullptr ? lengths : nullptr, std::free);
    std::vector<OutlineEdge> edges;
    for (int contour = 0; contour < contours; points += lengths[contour++]) {
        const auto at = [&](int i) { return origin + Vec2{points[i].x, -points[i].y} * scale; };
        for (int i = 0; i < lengths[contour]; ++i) {
            edges.push_back({at(i), at((i + 1) % lengths[contour])});
        }
    }
    return edges;
}

} // namespace

GlyphBitmap rasterizeGlyph(const FontFace& face, std::uint32_t glyph, const RasterStyle& style, float shift) {
    Outline outline = readOutline(face, glyph, style.slant ? italicSlope : 0);
    if (outline.vertices.empty() || outline.vertices.size() > mostVertices) {
        return {};
    }
    // One clear pixel all round lets a turned or stretched glyph fade out.
    const auto scale = static_cast<float>(style.size * face.emsPerUnit());
    const Vec2i first = glm::floor(Vec2{outline.low.x * scale + shift, -outline.high.y * scale} - style.spread) - 1.f;
    const Vec2i last = glm::ceil(Vec2{outline.high.x * scale + shift, -outline.low.y * scale} + style.spread) + 1.f;
    const Vec2i size = last - first;
    if (std::max(size.x, size.y) > largestGlyphSide || size.x * size.y > mostGlyphPixels) {
        return {};
    }
    CoverageMap coverage(size);
    stbtt__bitmap bitmap{size.x, size.y, size.x, coverage.values().data()};
    stbtt_Rasterize(&bitmap, flatness, outline.vertices.data(), static_cast<int>(outline.vertices.size()), scale, scale,
                    shift, 0, first.x, first.y, 1, nullptr);
    if (style.spread > 0) {
        // Each edge costs the square of the spread, and a wide spread rounds off coarse ones.
        const float tolerance = std::clamp(style.spread / 64, flatness, 0.4f);
        const std::vector<OutlineEdge> edges = edgesOf(outline, scale, Vec2{shift, 0} - Vec2(first), tolerance);
        CoverageMap inner = coverage;
        if (!coverage.spread(edges, style.spread) || !inner.spread(edges, style.hollow)) {
            return {};
        }
        if (style.hollow >= 0) {
            coverage.hollowOut(inner);
        }
    }
    GlyphBitmap result{Image(size), first};
    std::ranges::transform(coverage.values(), result.image.pixels().begin(), [&face](std::uint8_t alpha) {
        const std::uint8_t allOrNothing = alpha >= 128 ? 255 : 0;
        return Rgba{255, 255, 255, face.isSmooth() ? alpha : allOrNothing};
    });
    return result;
}

} // namespace hibana
