#include "specimen.hpp"

using namespace hibana;

namespace {

constexpr float pageWidth = 1000;
constexpr float margin = 24;

struct Script {
    /// A font that has this one is taken to have the script.
    char32_t letter;
    const char* sample;
};

constexpr std::array scripts{
    Script{U'A', "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz"},
    Script{U'0', "0123456789 .,:;!?&@#%()[]+-=/ AV To fi ffl"},
    Script{U'é', "Àéîõü ßÆçñ"},
    Script{U'Ж', "Съешь же ещё этих мягких французских булок"},
    Script{U'Ω', "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία"},
    Script{U'あ', "いろはにほへと　イロハニホヘト　色は匂へど"},
};

} // namespace

Specimen::Specimen(const Font& font) {
    top_ += margin;
    std::string heading = font.name();
    for (const FontAxis& axis : font.axes()) {
        heading += concat("    ", axis.tag, " ", axis.lowest, " to ", axis.highest);
    }
    addLine(heading, {.size = 20, .color = Color::hex(0xFFB547), .font = Font().withFallback(font)});
    for (const auto& [letter, sample] : scripts) {
        if (font.has(letter)) {
            addLine(sample, {.size = 26, .font = font});
        }
    }
    for (const float size : {10.f, 12.f, 16.f, 24.f, 36.f, 64.f}) {
        addLine(concat(size, "  Sphinx of black quartz, judge my vow"), {.size = size, .font = font});
    }
    // A damaged font may claim any height.
    setSize({pageWidth, std::ceil(std::fmin(top_ + margin, 4000.f))});
}

void Specimen::addLine(std::string_view text, const TextStyle& style) {
    TextStyle oneLine = style;
    oneLine.maxLines = 1;
    const auto line = add<Text>(text, oneLine);
    line->setLocation({margin, top_});
    line->setSize({pageWidth - 2 * margin, 0});
    top_ += line->size().y + 8;
}
