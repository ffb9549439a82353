#include "text/page.hpp"

using namespace test;

TEST_CASE_METHOD(Page, "text is plain unless markup is asked for") {
    CHECK(lay("[b]a[/b]").plainText() == "[b]a[/b]");
    CHECK(lay("[b]a[/b]").size().x == 80);
    CHECK(lay("[b]a[i]b[/b][color=#F80]c[/color][/i][[d]", {}, TextFormat::Markup).plainText() == "abc[d]");
}

TEST_CASE_METHOD(Page, "malformed markup shows as typed") {
    const std::string text =
        GENERATE(as<std::string>(), "[b]never closed", "never opened[/i]", "[B]a[/B]", "[", "[]", "[/]", "[b",
                 "[u]a[/u]", "[color=red]a[/color]", "[color=#12]a[/color]", "[color=]a[/color]",
                 "[color=#12345G]a[/color]", "[color]a[/color]", "[size=0]a[/size]", "[size=nan]a[/size]",
                 "[size=1e9]a[/size]", "[size=12px]a[/size]", "[img=absent]", "[b=1]a[/b]");
    CHECK(lay(text, {}, TextFormat::Markup).plainText() == text);
}

TEST_CASE_METHOD(Page, "escaped text stays text, between tags too") {
    const std::string text = GENERATE(as<std::string>(), "[/b][size=99]x[/size]", "[", "[[", "]", "a[b]c[/b][");
    CHECK(lay(concat("[b]", escapeMarkup(text), "[/b]"), {}, TextFormat::Markup).plainText() == text);
}

TEST_CASE_METHOD(Page, "an ellipsis and a blank line take the size of the markup around them") {
    CHECK(lay("[size=40]a\n\nb[/size]", {}, TextFormat::Markup).size().y == 3 * 48);
    style.maxLines = 1;
    const TextBlock cut = lay("[size=10]abcdefghjk[/size]", {30, 0}, TextFormat::Markup);
    CHECK(linesOf(cut) == "abcde");
    CHECK(cut.textSize() == Vec2{30, 12});
}

TEST_CASE_METHOD(Page, "sizes nest on one baseline, and a colour does not break kerning") {
    const TextBlock block = lay("a[size=40]b[size=10]c[/size]d[/size]e\nf", {}, TextFormat::Markup);
    CHECK(block.lines()[0].box.size == Vec2{65, 48});
    CHECK(block.lines()[0].baseline == 40);
    CHECK(block.lines()[1].box == Rect{{0, 48}, {10, 24}});
    CHECK(lay("A[color=#f00]V[/color]", {}, TextFormat::Markup).size().x == 18);
}
