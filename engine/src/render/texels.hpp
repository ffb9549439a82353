#pragma once

#include <hibana/render/image.hpp>

#include <vector>

// Between images and the premultiplied texels that the GPU holds.

namespace hibana {

/// A texture and the gutter around it.
struct TexelFrame {
    Vec2i size{};
    int gutter = 0;
    /// The gutter continues with the opposite edge, and not with the near one.
    bool repeats = false;
};

struct TexelPatch {
    /// From the texture's top left corner, so negative in the gutter.
    Vec2i corner{};
    Image texels{};
};

/// What to upload so that `image` lies at `corner` of the texture, and the gutter agrees.
[[nodiscard]] std::vector<TexelPatch> patchesOf(const Image& image, Vec2i corner, const TexelFrame& frame);
/// From premultiplied to straight alpha.
[[nodiscard]] Image straightened(Image texels);

} // namespace hibana
