#include "ui/screen.hpp"

#include <random>

using namespace test;

namespace {

constexpr Key ctrl = Key::LeftControl;
constexpr Key shift = Key::RightShift;

struct Form : Screen {
    explicit Form(const AppBuilder& builder = blindApp()) : Screen(builder) {
        field->submitted.connect([this](const std::string& text) { journal.note("submitted " + text); });
        field->focus();
        step();
    }

    /// As a keyboard would, one character at a time.
    void type(std::string_view text) {
        for (const char letter : text) {
            app.inject(TextEvent{{letter}});
        }
        step();
    }
    std::string after(Key key) {
        press(key);
        return field->text();
    }
    std::string after(Key modifier, Key key) {
        press(modifier, key);
        return field->text();
    }
    Window& window() { return app.get<Window>(); }
    /// Where the caret is after this text.
    Vec2 pointAfter(std::string_view text) { return {10 + app.get<Typesetter>().measure(text).x, 20}; }

    NodeRef<TextInput> field = place<TextInput>({});
};

} // namespace

TEST_CASE_METHOD(Form, "a repeating Backspace goes on deleting") {
    field->setText("abcdef");
    app.inject(KeyEvent{Key::Backspace, true});
    for (int i = 0; i < 3; ++i) {
        app.inject(KeyEvent{Key::Backspace, true, true});
    }
    send(KeyEvent{Key::Backspace, false});
    CHECK(field->text() == "ab");
}

TEST_CASE_METHOD(Form, "text that an input method commits arrives whole, in order and with no submit") {
    field->setText("ab");
    CHECK(send(TextEvent{"日本"}).empty());
    const std::string forty = "0123456789abcdefghijklmnopqrstuvwxyz+-*/";
    type(forty);
    CHECK(field->text() == "ab日本" + forty);
}

TEST_CASE_METHOD(Form, "shortcuts follow the letters on the keys, and AltGr types") {
    field->setText("text");
    SECTION("in French") {
        send(KeyLayoutEvent{{{Key::Q, "a"}, {Key::A, "q"}}});
        press(ctrl, Key::A);
        CHECK(field->selectedText().empty());
        press(ctrl, Key::Q);
        CHECK(field->selectedText() == "text");
    }
    SECTION("in Russian") {
        send(KeyLayoutEvent{{{Key::A, "ф"}}});
        press(ctrl, Key::A);
        CHECK(field->selectedText() == "text");
    }
    SECTION("in German and Polish") {
        app.inject(KeyEvent{ctrl, true});
        app.inject(KeyEvent{Key::RightAlt, true});
        tap(app, Key::Q);
        app.inject(TextEvent{"@"});
        tap(app, Key::A);
        CHECK(send(TextEvent{"ą"}).empty());
        CHECK(field->text() == "text@ą");
    }
}

TEST_CASE_METHOD(Form, "editing goes by what a reader takes for a character") {
    field->setText("aあ😀");
    CHECK(after(Key::Backspace) == "aあ");
    CHECK(after(Key::Backspace) == "a");
    field->setText("x👨‍👩‍👧");
    CHECK(after(Key::Backspace) == "x");
    field->setText("e\u0301");
    press(Key::Left);
    CHECK(field->caret() == 0);
    CHECK(after(Key::Delete).empty());

    field->setMaxLength(3);
    window().setClipboard("あいうえ");
    CHECK(after(ctrl, Key::V) == "あいう");
    type("x");
    send(TextEvent{"\u3099"});
    CHECK(field->text() == "あいう\u3099");
}

TEST_CASE_METHOD(Form, "a field with the focus has the whole keyboard, until Escape, Tab or a click elsewhere") {
    addButton("next", {0, 100});
    app.get<InputMap>().bind("FocusDown", Key::Q);
    for (const auto& [key, text] : {std::pair{Key::Q, "q"}, {Key::Space, " "}}) {
        app.inject(KeyEvent{key, true});
        app.inject(TextEvent{text});
        CHECK(send(KeyEvent{key, false}).empty());
    }
    CHECK(press(Key::Enter) == "submitted q ");
    SECTION("Escape") { CHECK(press(Key::Escape).empty()); }
    SECTION("Tab") { CHECK(walk({Key::Tab}) == "next"); }
    SECTION("a click") { CHECK(clickAt({300, 150}) == "game click"); }
    CHECK(send(TextEvent{"x"}) == "game text");
    clickOn(*field);
    CHECK(field->state().focused);
}

TEST_CASE_METHOD(Form, "the Space that opens a field is not typed into it") {
    const auto rename = addButton("rename", {0, 100});
    rename->clicked.connect([this] { field->focus(); });
    rename->focus();
    for (const bool repeat : {false, true}) {
        app.inject(KeyEvent{Key::Space, true, repeat});
        app.inject(TextEvent{" "});
    }
    app.inject(KeyEvent{Key::Space, false});
    type("ok");
    CHECK(field->text() == "ok");
}

TEST_CASE_METHOD(Form, "keys move and select by character, word and line") {
    field->setText("one, два  three");
    press(ctrl, Key::Left);
    press(ctrl, Key::Left);
    CHECK(field->caret() == 5);
    app.inject(KeyEvent{shift, true});
    press(ctrl, Key::Right);
    CHECK(field->selectedText() == "два");
    press(Key::Home);
    CHECK(field->selectedText() == "one, ");
    send(KeyEvent{shift, false});
    press(Key::Right);
    CHECK(after(ctrl, Key::Backspace) == "oneдва  three");
    CHECK(after(ctrl, Key::Delete) == "one  three");
    press(shift, Key::End);
    type("!");
    CHECK(field->text() == "one!");
}

TEST_CASE_METHOD(Form, "the mouse places the caret, drags a selection and takes words") {
    field->setText("one two three");
    holdAt(pointAfter("on"));
    releaseAt(pointAfter("one tw") + Vec2{0, 100});
    CHECK(field->selectedText() == "e tw");
    app.inject(KeyEvent{shift, true});
    clickAt(pointAfter("one two th"));
    CHECK(field->selectedText() == "e two th");
    app.inject(KeyEvent{shift, false});
    for (const std::string_view selected : {"", "two", "one two three"}) {
        clickAt(pointAfter("one two") - Vec2{2, 0});
        CHECK(field->selectedText() == selected);
    }
}

TEST_CASE_METHOD(Form, "the clipboard takes a selection, and gives one clean line") {
    field->setText("[b]cut[/b] %s");
    field->select(0, 10);
    CHECK(after(ctrl, Key::X) == " %s");
    CHECK(window().clipboard() == "[b]cut[/b]");
    press(ctrl, Key::C);
    CHECK(after(shift, Key::Insert) == "[b]cut[/b] %s");
    window().setClipboard("a\r\nb\tc\x01\xFF\r\n");
    field->selectAll();
    CHECK(after(ctrl, Key::V) == "a b c\uFFFD");
    window().setClipboard(std::string(TextEditor::longestText * 3, 'x'));
    CHECK(after(ctrl, Key::V).size() == TextInput::defaultMaxLength + 2);
    CHECK_THROWS_WITH(field->setText(window().clipboard()), Contains("1 MiB"));
}

TEST_CASE_METHOD(Form, "undo takes back a word at a time, and restores the selection") {
    field->changed.connect([this](const std::string& text) { journal.note(text); });
    type("one two");
    field->select(0, 3);
    CHECK(press(Key::Delete) == " two");
    CHECK(press(ctrl, Key::Z) == "one two");
    CHECK(field->selectedText() == "one");
    CHECK(press(ctrl, Key::Z) == "one");
    CHECK(press(ctrl, Key::Y) == "one two");
    type("1");
    CHECK(press(ctrl, Key::Y).empty());
}

TEST_CASE("any run of edits can be undone and redone") {
    const std::array<std::string_view, 8> pieces{"a", " ", "\u0301", "🇯", "\u200D", "👩", "ab c", "\xE3"};
    std::mt19937 random(6);
    for (int round = 0; round < 200; ++round) {
        TextEditor editor;
        editor.setText("start 🇯🇵");
        for (int edit = 0; edit < 30; ++edit) {
            const auto unit = static_cast<TextEditor::Unit>(random() % 3);
            const auto way = static_cast<TextEditor::Way>(random() % 2);
            if (const auto choice = random() % 4; choice == 0) {
                editor.move(unit, way, random() % 2 == 0);
            } else if (choice == 1) {
                editor.erase(unit, way);
            } else {
                editor.insert(pieces[random() % pieces.size()], 12);
            }
        }
        const std::string edited = editor.text();
        REQUIRE(asOneLine(edited) == edited);
        while (editor.undo()) {
        }
        REQUIRE(editor.text() == "start 🇯🇵");
        while (editor.redo()) {
        }
        REQUIRE(editor.text() == edited);
    }
}

TEST_CASE("a password shows only its length, and stays off the clipboard") {
    Form form(drawingApp());
    form.field->setPassword(true);
    const auto pictureOf = [&form](std::string_view text) {
        form.field->setText(text);
        form.press(ctrl, Key::A);
        return form.app.screenshot();
    };
    const Image shorter = pictureOf("WW");
    const Image wide = pictureOf("WW W");
    CHECK(difference(wide, pictureOf("iiあi")) == 0);
    CHECK(difference(wide, shorter) > 0);
    form.press(ctrl, Key::C);
    CHECK(form.after(ctrl, Key::X) == "iiあi");
    CHECK(form.window().clipboard().empty());
}

TEST_CASE("a long text scrolls sideways to the caret, and stays in the field") {
    Form form(drawingApp());
    const Image empty = form.app.screenshot();
    form.field->setPlaceholder("Name");
    CHECK(difference(empty, nextFrame(form.app)) > 100);
    form.type(std::string(100, 'm'));
    const Image full = form.app.screenshot();
    CHECK(full.at(190, 14) == white);
    CHECK(std::ranges::count(full.pixels().subspan(22 * 320 + 204, 116), black) == 116);
    form.holdAt({100, 20});
    CHECK(form.field->caret() > 90);
    form.moveTo({-50, 20});
    form.app.step(100);
    CHECK(form.field->caret() == 0);
}
