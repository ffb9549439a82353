#include "core/embedded.hpp"
#include "text/font_chain.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>

#include <algorithm>

namespace hibana {

FontFamily FontFamily::of(std::shared_ptr<const FontFace> regular) {
    FontFamily family{{std::move(regular)}};
    for (const FontAxis& axis : family.regular().axes()) {
        if (axis.tag == "wght" && axis.highest >= axis.value + 100) {
            family.faces[bold] = family.regular().withAxis(axis.tag, std::max(axis.value + 300, 700.f));
        }
    }
    return family;
}

FontFamily FontFamily::builtIn() { return of(FontFace::borrow(embedded::builtInFont())); }

StyledFace FontFamily::styled(bool isBold, bool isItalic) const {
    const std::size_t wanted = (isBold ? bold : 0) + (isItalic ? italic : 0);
    for (const std::size_t style : {wanted, wanted & italic, wanted & bold}) {
        if (style != 0 && faces[style]) {
            return {faces[style].get(), isBold && (style & bold) == 0, isItalic && (style & italic) == 0};
        }
    }
    return {&regular(), isBold, isItalic};
}

Font::Font(FontChain chain) : chain_(std::make_shared<FontChain>(std::move(chain))) {}

FontChain Font::chain() const { return chain_ ? FontChain{chain_->current()} : FontChain{{FontFamily::builtIn()}}; }

void Font::replaceWith(const Font& fresh) const {
    chain_->families[0].regular().replaceFile(fresh.chain_->families[0].regular());
}

Font Font::load(const FilePath& file, int index) {
    try {
        return Font({{FontFamily::of(FontFace::read(readInputFile(file, largestFile), index))}});
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the font ", toUtf8(file), ": ", cause.what());
    }
}

Font Font::fromMemory(std::span<const std::byte> bytes, int index) {
    try {
        if (bytes.size() > largestFile) {
            throw Error("it is over the limit of ", largestFile >> 20U, " MiB");
        }
        return Font(
            {{FontFamily::of(FontFace::read({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, index))}});
    } catch (const Error& cause) {
        throw Error("cannot load a font from memory: ", cause.what());
    }
}

Font Font::withFallback(const Font& fallback) const {
    FontChain longer = chain();
    std::ranges::copy(fallback.chain().families, std::back_inserter(longer.families));
    return Font(std::move(longer));
}

Font Font::withAxis(std::string_view tag, float value) const {
    FontChain varied = chain();
    FontFamily& family = varied.families[0];
    const FontFamily changed = FontFamily::of(family.regular().withAxis(tag, value));
    family.faces[0] = changed.faces[0];
    if (family.faces[FontFamily::bold] == nullptr ||
        family.faces[FontFamily::bold]->isSameTypefaceAs(family.regular())) {
        family.faces[FontFamily::bold] = changed.faces[FontFamily::bold];
    }
    return Font(std::move(varied));
}

Font Font::withStyles(const Font& bold, const Font& italic, const Font& boldItalic) const {
    FontChain styled = chain();
    std::size_t style = 0;
    for (const Font* given : {&bold, &italic, &boldItalic}) {
        ++style;
        if (*given) {
            styled.families[0].faces[style] = given->chain_->families[0].faces[0];
        }
    }
    return Font(std::move(styled));
}

Font Font::withoutSmoothing() const {
    FontChain hard = chain();
    for (FontFamily& family : hard.families) {
        for (std::shared_ptr<const FontFace>& face : family.faces) {
            face = face ? face->withoutSmoothing() : nullptr;
        }
    }
    return Font(std::move(hard));
}

std::string Font::name() const {
    return chain_ ? chain_->current()[0].regular().name() : FontFamily::builtIn().regular().name();
}

std::vector<FontAxis> Font::axes() const {
    return chain_ ? chain_->current()[0].regular().axes() : FontFamily::builtIn().regular().axes();
}

bool Font::has(char32_t character) const {
    const auto hasIt = [character](const FontFamily& family) { return family.regular().has(character); };
    return chain_ ? std::ranges::any_of(chain_->current(), hasIt) : hasIt(FontFamily::builtIn());
}

} // namespace hibana
