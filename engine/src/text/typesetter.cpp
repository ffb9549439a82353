#include "text/typesetter_parts.hpp"

#include <hibana/text/text_block.hpp>

#include <utility>

namespace hibana {

Typesetter::Typesetter(Renderer& renderer) : parts_(std::make_unique<Parts>(renderer)) {}

Typesetter::~Typesetter() = default;

Vec2 Typesetter::measure(std::string_view text, const TextStyle& style, float width) {
    TextBlock block(*this, text, style);
    block.setBox({width, 0});
    return block.textSize();
}

std::size_t Typesetter::glyphBytes() const { return parts_->atlas.bytes(); }

std::size_t Typesetter::glyphCount() const { return parts_->atlas.glyphCount(); }

void Typesetter::forgetFonts() {
    ++epoch_;
    parts_->atlas.endFrame(0);
    parts_->workspace = {};
}

void Typesetter::endFrame() {
    parts_->atlas.endFrame(mostGlyphBytes);
    // A long text keeps its room while it goes on changing, but not for good.
    constexpr std::size_t roomWorthKeeping = 1 << 16;
    constexpr std::uint64_t framesBetweenChecks = 64;
    LayoutWorkspace& workspace = parts_->workspace;
    if (parts_->atlas.frame() % framesBetweenChecks == 0 &&
        workspace.characters.capacity() > roomWorthKeeping + 2 * std::exchange(workspace.longest, 0)) {
        workspace = {};
    }
}

} // namespace hibana
