#include "core/utf8.hpp"
#include "text/character_reader.hpp"

#include <hibana/text/graphemes.hpp>

namespace hibana {
namespace {

utf8proc_category_t categoryOf(const Character& character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character.code));
}

Grapheme::Kind graphemeKindOf(const Character& character) {
    const utf8proc_category_t category = categoryOf(character);
    if (category >= UTF8PROC_CATEGORY_ZS) {
        return Grapheme::Kind::Space;
    }
    return category <= UTF8PROC_CATEGORY_PC ? Grapheme::Kind::Word : Grapheme::Kind::Punctuation;
}

} // namespace

std::vector<Grapheme> graphemesOf(std::string_view text) {
    std::vector<Character> characters;
    decodeCharacters(text, characters);
    std::vector<Grapheme> graphemes;
    for (const Character& character : characters) {
        if (character.startsGrapheme) {
            graphemes.push_back({character.offset, graphemeKindOf(character)});
        }
    }
    return graphemes;
}

std::string asOneLine(std::string_view text) {
    std::vector<Character> characters;
    decodeCharacters(text, characters);
    while (!characters.empty() && characters.back().kind == Character::Kind::LineEnd) {
        characters.pop_back();
    }
    std::string line;
    for (const Character& character : characters) {
        if (character.kind == Character::Kind::LineEnd || character.kind == Character::Kind::Tab) {
            line += character.startsGrapheme ? " " : "";
        } else if (categoryOf(character) != UTF8PROC_CATEGORY_CC) {
            line += encodeUtf8(character.code);
        }
    }
    return line;
}

} // namespace hibana
