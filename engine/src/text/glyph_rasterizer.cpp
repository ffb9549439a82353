#include "text/glyph_rasterizer.hpp"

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
constexpr int largestGlyphSide = 1024;

/// A glyph's contours in font units, y up.
struct Outline {
    std::vector<stbtt_vertex> vertices;
    Vec2 low{32767};
    Vec2 high{-32767};

    void add(unsigned char type, Vec2 to, Vec2 control, Vec2 secondControl) {
        const auto units = [this](Vec2 point) {
            point = glm::clamp(glm::round(point), -32767.f, 32767.f);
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

Outline readOutline(const FontFace& face, std::uint32_t glyph) {
    const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> pen(hb_draw_funcs_create(),
                                                                           hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(pen.get(), addPoint<STBTT_vmove>, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen.get(), addPoint<STBTT_vline>, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(pen.get(), addQuadratic, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen.get(), addCubic, nullptr, nullptr);
    Outline outline;
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(face.font(), glyph, pen.get(), &outline);
#else
    hb_font_get_glyph_shape(face.font(), glyph, pen.get(), &outline);
#endif
    return outline;
}

} // namespace

GlyphBitmap rasterizeGlyph(const FontFace& face, std::uint32_t glyph, float pixelsPerEm, float shift) {
    Outline outline = readOutline(face, glyph);
    if (outline.vertices.empty()) {
        return {};
    }
    // One clear pixel all round lets a turned or stretched glyph fade out.
    const float scale = pixelsPerEm * face.emsPerUnit();
    const Vec2i first = Vec2i(glm::floor(Vec2{outline.low.x * scale + shift, -outline.high.y * scale})) - 1;
    const Vec2i size = Vec2i(glm::ceil(Vec2{outline.high.x * scale + shift, -outline.low.y * scale})) + 1 - first;
    if (std::max(size.x, size.y) > largestGlyphSide) {
        return {};
    }
    GlyphBitmap result{Image(size), first};
    std::vector<unsigned char> coverage(result.image.pixels().size());
    stbtt__bitmap bitmap{size.x, size.y, size.x, coverage.data()};
    stbtt_Rasterize(&bitmap, flatness, outline.vertices.data(), static_cast<int>(outline.vertices.size()), scale, scale,
                    shift, 0, first.x, first.y, 1, nullptr);
    std::ranges::transform(coverage, result.image.pixels().begin(),
                           [](unsigned char alpha) { return Rgba{255, 255, 255, alpha}; });
    return result;
}

} // namespace hibana
