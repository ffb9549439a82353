#include "text/page.hpp"

#include <chrono>

using namespace test;

TEST_CASE_METHOD(Page, "Japanese wraps between characters, but not before a full stop or after a bracket") {
    CHECK(wrapped("あいうえお。かき", 100) == "あいうえ|お。かき");
    CHECK(wrapped("あいうえ「おか」", 100) == "あいうえ|「おか」");
    CHECK(wrapped("あいうえしょう", 100) == "あいうえ|しょう");
    CHECK(wrapped("あいうえカード", 100) == "あいうえ|カード");
}

TEST_CASE_METHOD(Page, "words wrap whole, and break only when they are longer than a line") {
    CHECK(wrapped("abcdefghjklm", 50) == "abcde|fghjk|lm");
    CHECK(wrapped("abc", 1) == "a|b|c");
    CHECK(wrapped("e\u0301e\u0301", 1) == "e\u0301|e\u0301");
    CHECK(wrapped("one two   three", 70) == "one two|three");
    CHECK(wrapped("a well-known", 80) == "a well-|known");
    CHECK(wrapped("pay 10\u00A0kg", 80) == "pay|10\u00A0kg");
    CHECK(lay("one two   three", {70, 0}).textSize() == Vec2{70, 48});

    CHECK(lay("one      ", {70, 0}).textSize() == Vec2{70, 24});

    style.wrapping = Wrapping::Character;
    CHECK(wrapped("one three, no", 90) == "one thre|e, no");
    style.wrapping = Wrapping::Off;
    CHECK(wrapped("one three", 10) == "one three");
}

TEST_CASE_METHOD(Page, "a text fits in the width that it measures") {
    style = {.size = 13.3f};
    const char* text = "The quick brown fox, Ёж и «ёлка»";
    CHECK(lay(text, {typesetter.measure(text, style).x, 0}).lines().size() == 1);
}

TEST_CASE_METHOD(Page, "no line is wider than its box, also once it has lost the kerning at its end") {
    style.wrapping = Wrapping::Character;
    style.maxLines = GENERATE(0, 2);
    for (int width = 16; width < 80; ++width) {
        CAPTURE(width);
        CHECK(lay("AVAVAVfiAVAVfifiAVAVAVAVAVAV", {width, 0}).textSize().x <= static_cast<float>(width));
    }
}

TEST_CASE_METHOD(Page, "every line ending is one line break") {
    const TextBlock block =
        lay(concat("ab", GENERATE(as<std::string>(), "\n", "\r\n", "\r", "\u2028", "\xC2\x85"), "cd"));
    CHECK(block.size() == Vec2{20, 48});
    CHECK(linesOf(block) == "ab|cd");
    CHECK(block.characterCount() == 5);
    CHECK(lay("a\n").size() == Vec2{10, 48});
    CHECK(lay("").size() == Vec2{0, 24});
    CHECK(lay("a   ").caretAt(4) == Rect{{40, 0}, {0, 24}});
}

TEST_CASE_METHOD(Page, "lines are aligned in the box, or with each other") {
    style.align = {0.5f, 1};
    const TextBlock boxed = lay("abcd ab", {50, 100});
    CHECK(boxed.size() == Vec2{50, 100});
    CHECK(boxed.lines()[0].box == Rect{{5, 52}, {40, 24}});
    CHECK(boxed.lines()[1].box == Rect{{15, 76}, {20, 24}});
    style.align = {1, 0};
    CHECK(lay("abcd\nab").lines()[1].box.location == Vec2{20, 24});
}

TEST_CASE_METHOD(Page, "spacing goes between lines and letters, and tabs go to stops") {
    CHECK(lay("a\tb").caretAt(2).location.x == 40);
    CHECK(lay("abcd\tb").size().x == 90);
    style.tabSize = 2;
    CHECK(lay("\t\ta").size().x == 50);
    style.lineSpacing = 1.5f;
    style.letterSpacing = 3;
    CHECK(lay("abc\nd").size() == Vec2{36, 60});
    CHECK(lay("x\u0301").size().x == 10);
    style.lineSpacing = -1;
    CHECK_THROWS_WITH(lay(""), Contains("line spacing"));
}

TEST_CASE_METHOD(Page, "a ligature is used, holds a caret, and gives way to wrapping and letter spacing") {
    const TextBlock block = lay("fit");
    CHECK(block.size().x == 26);
    CHECK(block.caretAt(1).location.x == 8);
    CHECK(lay("fi", {9, 0}).textSize() == Vec2{10, 48});
    style.letterSpacing = 1;
    CHECK(lay("fi").size().x == 21);
}

TEST_CASE_METHOD(Page, "text past the line limit gives way to an ellipsis") {
    style.maxLines = 2;
    const TextBlock cut = lay("one two three four five", {80, 0});
    CHECK(linesOf(cut) == "one two|three f");
    CHECK(cut.isTruncated());
    CHECK(cut.textSize() == Vec2{80, 48});
    CHECK(cut.characterCount() == 15);
    CHECK(lay("a\nb\nc").textSize() == Vec2{20, 48});
    CHECK_FALSE(lay("one two three", {80, 0}).isTruncated());
    CHECK_FALSE(lay("a\nb\n").isTruncated());
    CHECK(linesOf(lay("a b c", {1, 0})) == "a|");

    style.wrapping = Wrapping::Off;
    CHECK(linesOf(lay("abcdefg\nab", {40, 0})) == "abc|ab");
    style = blocks("latin.ttf"); // It has no ellipsis, so it gets three dots.
    style.maxLines = 1;
    CHECK(linesOf(lay("abcdefg", {50, 0})) == "ab");
}

TEST_CASE_METHOD(Page, "carets and hit testing go by grapheme") {
    const TextBlock block = lay("ae\u0301あ b\r\ncd", {45, 0});
    REQUIRE(linesOf(block) == "ae\u0301あ|b|cd");
    std::vector<std::size_t> stops{0};
    while (block.nextOffset(stops.back()) != stops.back()) {
        stops.push_back(block.nextOffset(stops.back()));
        CHECK(block.previousOffset(stops.back()) == stops[stops.size() - 2]);
    }
    CHECK(stops == std::vector<std::size_t>{0, 1, 4, 7, 8, 9, 11, 12, 13});
    for (const std::size_t stop : stops) {
        CHECK(block.offsetAt(block.caretAt(stop).center()) == stop);
    }
    CHECK(block.caretAt(2) == block.caretAt(1));
    CHECK(block.caretAt(8).location == Vec2{0, 24});
    CHECK(block.caretAt(999).location == Vec2{20, 48});
    CHECK(block.offsetAt({29, 5}) == 4);
    CHECK(block.offsetAt({31, 5}) == 7);
    CHECK(block.offsetAt({-50, -50}) == 0);
    CHECK(block.offsetAt({1e30f, 30}) == 9);
    CHECK(block.offsetAt({500, 500}) == 13);
}

TEST_CASE_METHOD(Page, "text that is all right to left runs that way") {
    const TextBlock block = lay("\u05D0 \u05D1\u05D2");
    CHECK(block.caretAt(0).location.x == 40);
    CHECK(block.caretAt(3).location.x == 20);
    CHECK(block.caretAt(7).location.x == 0);
    CHECK(block.offsetAt({11, 0}) == 5);
}

TEST_CASE_METHOD(Page, "a megabyte of text lays out in linear time") {
    const std::string piece = GENERATE(as<std::string>(), "word ", "x", "あ", "\u0301", "\n", "[b]", "[", " ");
    const auto secondsFor = [&](std::size_t bytes) {
        std::string text;
        while (text.size() < bytes) {
            text += piece;
        }
        const std::clock_t start = std::clock();
        CHECK(lay(text, {300, 0}, TextFormat::Markup).characterCount() > 0);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    CAPTURE(piece);
    // Quadratic work would take 256 times as long.
    CHECK(secondsFor(1 << 20) < 80 * (secondsFor(1 << 16) + 0.002));
    CHECK_THROWS_WITH(lay(std::string(TextBlock::longestText + 1, 'x')), Contains("16 MiB"));
}
