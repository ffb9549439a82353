#include "render/texels.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// Consecutive columns or rows of a texture, and the image's column or row for each.
struct Stretch {
    int first = 0;
    std::vector<int> sources{};
};

std::vector<Stretch> stretchesOf(const Image& image, Vec2i corner, const TexelFrame& frame, int axis) {
    const int side = frame.size[axis];
    std::vector<Stretch> stretches;
    bool open = false;
    for (int at = -frame.gutter; at < side + frame.gutter; ++at) {
        const int source = (frame.repeats ? (at + side) % side : std::clamp(at, 0, side - 1)) - corner[axis];
        const bool covered = source >= 0 && source < image.size()[axis];
        if (covered) {
            (open ? stretches.back() : stretches.emplace_back(Stretch{at})).sources.push_back(source);
        }
        open = covered;
    }
    return stretches;
}

/// In sixteen bits and with no division, so that the compiler does many pixels at once.
void premultiply(std::span<Rgba> pixels) {
    for (Rgba& pixel : pixels) {
        const auto scaled = [alpha = pixel.a](std::uint8_t channel) {
            const auto product = static_cast<std::uint16_t>(channel * alpha + 128);
            return static_cast<std::uint8_t>(static_cast<std::uint16_t>(product + (product >> 8U)) >> 8U);
        };
        pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
    }
}

} // namespace

std::vector<TexelPatch> patchesOf(const Image& image, Vec2i corner, const TexelFrame& frame) {
    std::vector<TexelPatch> patches;
    for (const Stretch& rows : stretchesOf(image, corner, frame, 1)) {
        for (const Stretch& columns : stretchesOf(image, corner, frame, 0)) {
            Image texels(Vec2i{columns.sources.size(), rows.sources.size()});
            auto out = texels.pixels().begin();
            for (const int row : rows.sources) {
                const Rgba* line = &image.at(0, row);
                out = std::ranges::transform(columns.sources, out, [line](int column) { return line[column]; }).out;
            }
            premultiply(texels.pixels());
            patches.push_back({{columns.first, rows.first}, std::move(texels)});
        }
    }
    return patches;
}

Image straightened(Image texels) {
    for (Rgba& pixel : texels.pixels()) {
        if (const int alpha = pixel.a; alpha != 0 && alpha != 255) {
            for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
                *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + alpha / 2) / alpha));
            }
        }
    }
    return texels;
}

} // namespace hibana
