#pragma once

#include <hibana/ui/core/text_editor.hpp>
#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// A field for one line of text, 200x40 until it is given a size. A click focuses it, and it then has the whole
/// keyboard. Lengths and positions count graphemes.
class TextInput : public Styled<TextInput> {
public:
    /// In characters.
    static constexpr std::size_t defaultMaxLength = 10'000;

    /// It starts with this text.
    explicit TextInput(std::string_view text = {});

    /// The player changed the text.
    Signal<const std::string&> changed;
    /// The player pressed `Submit`, which here is Enter and not Space.
    Signal<const std::string&> submitted;

    /// Always valid UTF-8, with no line ending.
    [[nodiscard]] const std::string& text() const { return editor_.text(); }
    /// Another text moves the caret to the end and clears the undo history. Throws past `TextEditor::longestText`.
    void setText(std::string_view text);
    /// Shown while the text is empty.
    void setPlaceholder(std::string_view text) { placeholder_.setText(asOneLine(text)); }
    /// Limits what the player adds. It never cuts the text that is there.
    void setMaxLength(std::size_t characters) { maxLength_ = characters; }
    /// Shows dots, gives nothing to the clipboard, and treats the text as one word.
    void setPassword(bool password);

    /// The caret's position, in characters, and the text that is selected.
    [[nodiscard]] std::size_t caret() const { return editor_.caret(); }
    [[nodiscard]] std::string_view selectedText() const { return editor_.selectedText(); }
    /// The caret is at `to`. Both stop at the end of the text.
    void select(std::size_t from, std::size_t to);
    void selectAll() { select(0, editor_.length()); }

    void onPointerDown(const PointerEvent& event) override;
    void onPointerDrag(const PointerEvent& event) override;
    void onFocus() override { showCaret(); }
    void onSubmit() override { submitted.emit(std::string(text())); }
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void describe(WidgetInfo& info) const override { info.takesText = true; }
    bool onTyping(const Event& event) override;
    void onRestyle() override;

    /// These return none if the key is not theirs, and else whether the text changed.
    [[nodiscard]] std::optional<bool> runShortcut(Key key, Modifiers modifiers);
    [[nodiscard]] std::optional<bool> runEditingKey(Key key, Modifiers modifiers);
    [[nodiscard]] bool copySelection() const;
    void showText();
    void showCaret();
    void scrollToCaret(float room);
    [[nodiscard]] float xOf(std::size_t position) const;
    [[nodiscard]] std::size_t positionAt(Vec2 point) const;

    TextEditor editor_;
    TextBlock shown_;
    TextBlock placeholder_;
    std::size_t maxLength_ = defaultMaxLength;
    /// What the press began on: a caret, a word or everything.
    TextEditor::Span gripped_;
    std::optional<Vec2> lastDrag_;
    float scroll_ = 0;
    double blinkStart_ = 0;
    bool password_ = false;
};

} // namespace hibana
