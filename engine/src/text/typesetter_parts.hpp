#pragma once

#include "text/glyph_atlas.hpp"
#include "text/layout_builder.hpp"

#include <hibana/text/typesetter.hpp>

namespace hibana {

struct Typesetter::Parts {
    explicit Parts(Renderer& renderer) : atlas(renderer) {}

    GlyphAtlas atlas;
    FontFamily builtIn = FontFamily::builtIn();
    LayoutWorkspace workspace;
};

} // namespace hibana
