#include "text/character_reader.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace hibana {
namespace {

using Kind = Character::Kind;

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t asciiEnd = 0x80;

Kind kindOf(char32_t code) {
    if (code > ' ' && code < 0x7F) {
        return Kind::Ink;
    }
    if (code == ' ' || code == '\t') {
        return code == ' ' ? Kind::Space : Kind::Tab;
    }
    if ((code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029) {
        return Kind::LineEnd;
    }
    const utf8proc_property_t& property = propertyOf(code);
    if (property.category == UTF8PROC_CATEGORY_CC || property.ignorable != 0) {
        return Kind::Hidden;
    }
    const bool binds = code == 0xA0 || code == 0x2007 || code == 0x202F;
    return property.category == UTF8PROC_CATEGORY_ZS && !binds ? Kind::Space : Kind::Ink;
}

hb_script_t scriptOf(char32_t code) {
    if (code < asciiEnd) {
        return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z' ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
    }
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

/// Gives spaces, digits and punctuation the script before them, or at the start of a paragraph the one after.
void spreadScripts(std::span<Character> characters) {
    auto undecided = characters.begin();
    hb_script_t script = HB_SCRIPT_COMMON;
    bool rightToLeft = false;
    for (auto character = characters.begin(); character != characters.end(); ++character) {
        if (character->kind == Kind::LineEnd) {
            script = HB_SCRIPT_COMMON;
            rightToLeft = false;
        } else if (character->script != HB_SCRIPT_COMMON && character->script != script) {
            script = character->script;
            rightToLeft = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
        }
        for (; (script != HB_SCRIPT_COMMON || character->kind == Kind::LineEnd) && undecided <= character;
             ++undecided) {
            undecided->script = script;
            undecided->rightToLeft = rightToLeft;
        }
    }
}

/// HarfBuzz joins a letter and its accents if the face has them as one.
bool covers(const FontFace& face, std::span<const Character> grapheme) {
    hb_codepoint_t letter = grapheme[0].code;
    for (const Character& mark : grapheme.subspan(1)) {
        hb_codepoint_t joined = 0;
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), letter, mark.code, &joined) != 0 && face.has(joined)) {
            letter = joined;
        } else if (mark.kind != Kind::Hidden && !face.has(mark.code)) {
            return false;
        }
    }
    return face.has(letter);
}

} // namespace

void decodeCharacters(std::string_view text, std::vector<Character>& characters) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    characters.clear();
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t graphemeState = 0;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code = bytes[at];
        utf8proc_ssize_t length = 1;
        if (bytes[at] >= asciiEnd) {
            length = utf8proc_iterate(bytes + at, static_cast<utf8proc_ssize_t>(text.size() - at), &code);
            code = length > 0 ? code : static_cast<utf8proc_int32_t>(replacement);
        }
        Character& character = characters.emplace_back();
        character.code = static_cast<char32_t>(code);
        character.offset = static_cast<std::uint32_t>(at);
        character.kind = kindOf(character.code);
        character.script = scriptOf(character.code);
        if (static_cast<char32_t>(previous | code) < asciiEnd) {
            character.startsGrapheme = previous != '\r' || code != '\n';
            graphemeState = 0;
        } else if (at > 0) {
            character.startsGrapheme = utf8proc_grapheme_break_stateful(previous, code, &graphemeState);
        }
        previous = code;
        at += static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 1));
    }
}

void CharacterReader::read(std::string_view text, std::span<const TextSpan> spans, std::vector<Character>& characters) {
    decodeCharacters(text, characters);
    spreadScripts(characters);
    lastSpan_ = nullptr;
    for (auto first = characters.begin(); first != characters.end();) {
        while (spans.size() > 1 && spans[1].start <= first->offset) {
            spans = spans.subspan(1);
        }
        auto end = first + 1;
        while (end != characters.end() && !end->startsGrapheme) {
            ++end;
        }
        // Most characters are one code point that the first font has, and look like the one before.
        if (end == first + 1 && spans.data() == lastSpan_ && lastIsFirstChoice_ && lastFace_.face->has(first->code)) {
            first->look = (first - 1)->look;
        } else {
            dress({first, end}, spans[0]);
        }
        first = end;
    }
}

bool CharacterReader::has(char32_t code) const {
    return std::ranges::any_of(families_, [code](const FontFamily& family) { return family.regular().has(code); });
}

const FontFamily* CharacterReader::familyFor(std::span<const Character> grapheme) const {
    const FontFamily* partial = nullptr;
    for (const FontFamily& family : families_) {
        const FontFace& face = family.regular();
        if (covers(face, grapheme)) {
            return &family;
        }
        partial = partial == nullptr && face.has(grapheme[0].code) ? &family : partial;
    }
    return partial;
}

void CharacterReader::dress(std::span<Character> grapheme, const TextSpan& span) {
    Character& base = grapheme[0];
    const FontFamily* family = families_.data();
    if (span.image) {
        base.kind = Kind::Image;
    } else if (base.kind == Kind::Ink || base.kind == Kind::Space) {
        family = familyFor(grapheme);
    }
    if (family == nullptr) {
        // HarfBuzz makes any kind of space from a font's ordinary one.
        const bool isSpace = propertyOf(base.code).category == UTF8PROC_CATEGORY_ZS;
        family = isSpace && primaryFace().has(' ') ? families_.data() : &builtIn_;
        base.missing = !isSpace && base.code != replacement;
    }
    StyledFace styled = family->styled(span.bold, span.italic);
    lastIsFirstChoice_ = family == families_.data();
    if (styled.face != &family->regular() && base.kind == Kind::Ink && !covers(*styled.face, grapheme)) {
        styled = {&family->regular(), span.bold, span.italic};
        lastIsFirstChoice_ = false;
    }
    if (&span != lastSpan_ || styled != lastFace_) {
        looks_.push_back({styled.face, styled.thicken, styled.slant, span.size, span.color, span.image});
        lastSpan_ = &span;
        lastFace_ = styled;
    }
    for (Character& character : grapheme) {
        character.look = static_cast<std::uint32_t>(looks_.size() - 1);
        if (&character != &base && (base.missing || span.image)) {
            character.kind = Kind::Hidden;
        }
    }
}

} // namespace hibana
