#include "text/line_breaks.hpp"

#include "core/utf8.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace hibana {
namespace {

/// The annex's names for its classes. The last row is from later versions.
// clang-format off
enum Class : std::uint8_t {
    AI, AL, B2, BA, BB, BK, CB, CJ, CL, CM, CP, CR, EB, EM, EX, GL, H2, H3, HL, HY, ID, IN, IS, JL, JT, JV, LF, NL, NS, NU,
    OP, PO, PR, QU, RI, SA, SG, SP, SY, WJ, XX, ZW, ZWJ,
    AK, AP, AS, HH, VF, VI,
};
// clang-format on

struct Range {
    char32_t first;
    Class kind;
    char32_t last;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the build decides its length
constexpr Range ranges[]{
#include "line_break_table.inc"
};

constexpr Class listedClassOf(char32_t code) {
    const auto* range = std::ranges::lower_bound(ranges, code, {}, &Range::last);
    return range != std::end(ranges) && range->first <= code ? range->kind : XX;
}

constexpr auto asciiClasses = [] {
    std::array<Class, 128> classes{};
    for (char32_t code = 0; code < classes.size(); ++code) {
        classes[code] = listedClassOf(code);
    }
    return classes;
}();

template <Class... Classes>
constexpr bool is(Class kind) {
    return (((std::uint64_t{1} << Classes) | ...) >> kind & 1U) != 0;
}

/// Rule 1.
Class classOf(char32_t code, bool betweenLetters) {
    Class kind = code < asciiClasses.size() ? asciiClasses[code] : listedClassOf(code);
    if (is<SA, VF, VI>(kind)) {
        const int category = propertyOf(code).category;
        kind = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ? CM : AL;
    } else if (is<AI, SG, XX, AK, AP, AS>(kind)) {
        kind = AL;
    } else if (is<CJ, HH>(kind)) {
        kind = kind == CJ ? NS : BA;
    }
    return betweenLetters && is<AL, HL, NU>(kind) ? ID : kind;
}

bool isEastAsianBracket(char32_t code) { return propertyOf(code).charwidth == 2 || code == 0xFF62; }

/// What lies before a position, with combining marks folded into their bases.
class Context {
public:
    /// Whether a line may break before a character. `following` gives the class after it.
    [[nodiscard]] bool allowsBreak(Class next, char32_t code, const auto& following) const {
        if (const std::optional<bool> decided = byControlsAndSpaces(next)) {
            return *decided;
        }
        return !keepsPunctuation(next) && !keepsWord(next, code) && !keepsNumber(next, following) &&
               !keepsSyllable(next) && !keepsEmoji(next);
    }

    void pass(Class next, char32_t code) {
        afterJoiner_ = next == ZWJ;
        if (takesAsMark(next)) {
            return;
        }
        next = is<CM, ZWJ>(next) ? AL : next;
        numberClosed_ = inNumber_ && is<CL, CP>(next);
        inNumber_ = next == NU || (inNumber_ && is<SY, IS>(next));
        oddFlags_ = next == RI && !oddFlags_;
        beforeLast_ = last_;
        last_ = next;
        lastCode_ = code;
        beforeSpaces_ = next == SP ? beforeSpaces_ : next;
    }

private:
    [[nodiscard]] bool takesAsMark(Class next) const { return is<CM, ZWJ>(next) && !is<BK, CR, LF, NL, SP, ZW>(last_); }

    /// Rules 4 to 20.
    [[nodiscard]] std::optional<bool> byControlsAndSpaces(Class next) const {
        if (is<BK, CR, LF, NL>(last_)) {
            return last_ != CR || next != LF;
        }
        if (is<BK, CR, LF, NL, SP, ZW>(next) || beforeSpaces_ == ZW) {
            return !is<BK, CR, LF, NL, SP, ZW>(next);
        }
        const bool glued = is<WJ, GL>(last_) || next == WJ || (next == GL && !is<SP, BA, HY>(last_));
        const bool paired = beforeSpaces_ == OP || (beforeSpaces_ == QU && next == OP) ||
                            (is<CL, CP>(beforeSpaces_) && next == NS) || (beforeSpaces_ == B2 && next == B2);
        if (afterJoiner_ || takesAsMark(next) || glued || is<CL, CP, EX, IS, SY>(next) || paired) {
            return false;
        }
        if (last_ == SP) {
            return true;
        }
        if (last_ == QU || next == QU) {
            return false;
        }
        return last_ == CB || next == CB ? std::optional(true) : std::nullopt;
    }

    /// Rules 21 and 22.
    [[nodiscard]] bool keepsPunctuation(Class next) const {
        return is<BA, HY, NS, IN>(next) || last_ == BB || (beforeLast_ == HL && is<HY, BA>(last_)) ||
               (last_ == SY && next == HL);
    }

    /// Rules 23, 24 and 28 to 30. A mark with no base is a letter.
    [[nodiscard]] bool keepsWord(Class next, char32_t code) const {
        if (is<AL, HL, CM, ZWJ>(next)) {
            return is<AL, HL, NU, PR, PO, IS, CP>(last_);
        }
        const bool opensNarrow = next == OP && !isEastAsianBracket(code);
        return (is<AL, HL>(last_) && (is<NU, PR, PO>(next) || opensNarrow)) || (last_ == NU && opensNarrow) ||
               (last_ == CP && next == NU) || (last_ == PR && is<ID, EB, EM>(next)) ||
               (is<ID, EB, EM>(last_) && next == PO);
    }

    /// Rule 25.
    [[nodiscard]] bool keepsNumber(Class next, const auto& following) const {
        return (is<PR, PO>(last_) && is<OP, HY>(next) && following() == NU) ||
               (next == NU && (inNumber_ || is<PR, PO, OP, HY>(last_))) ||
               (is<PO, PR>(next) && (inNumber_ || numberClosed_));
    }

    /// Rules 26 and 27.
    [[nodiscard]] bool keepsSyllable(Class next) const {
        return (last_ == JL && is<JL, JV, H2, H3>(next)) || (is<JV, H2>(last_) && is<JV, JT>(next)) ||
               (is<JT, H3>(last_) && next == JT) || (is<JL, JV, JT, H2, H3>(last_) && next == PO) ||
               (last_ == PR && is<JL, JV, JT, H2, H3>(next));
    }

    /// Rules 30a and 30b. An unassigned code point that breaks as an ideograph is taken for a future emoji.
    [[nodiscard]] bool keepsEmoji(Class next) const {
        return (next == RI && oddFlags_) ||
               (next == EM && (last_ == EB || (last_ == ID && propertyOf(lastCode_).category == UTF8PROC_CATEGORY_CN)));
    }

    Class last_ = BK;
    Class beforeLast_ = BK;
    Class beforeSpaces_ = BK;
    char32_t lastCode_ = 0;
    bool afterJoiner_ = false;
    bool inNumber_ = false;
    bool numberClosed_ = false;
    bool oddFlags_ = false;
};

} // namespace

void markLineBreaks(std::span<Character> characters, bool betweenLetters) {
    Context context;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const auto following = [&] {
            return i + 1 < characters.size() ? classOf(characters[i + 1].code, betweenLetters) : XX;
        };
        const char32_t code = characters[i].code;
        const Class kind = classOf(code, betweenLetters);
        characters[i].mayBreakBefore = i > 0 && context.allowsBreak(kind, code, following);
        context.pass(kind, code);
    }
}

} // namespace hibana
