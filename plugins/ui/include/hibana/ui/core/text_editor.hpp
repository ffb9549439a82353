#pragma once

#include <hibana/text/graphemes.hpp>

#include <deque>
#include <string>

namespace hibana {

/// One line of text with a caret, a selection and a history. Positions count characters, which are graphemes.
class TextEditor {
public:
    /// The limits: bytes of text, and changes that can be undone.
    static constexpr std::size_t longestText = std::size_t{1} << 20U;
    static constexpr std::size_t mostUndoSteps = 200;

    /// How far the caret moves, or how much is erased.
    enum class Unit : std::uint8_t { Character, Word, Line };
    enum class Way : std::uint8_t { Back, On };

    /// From `begin` up to, and without, `end`.
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;

        /// Nothing is selected.
        [[nodiscard]] bool empty() const { return begin == end; }
        bool operator==(const Span&) const = default;
    };

    /// As UTF-8.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Makes it one line, puts the caret at the end and forgets the history. Throws past `longestText` bytes.
    void setText(std::string_view text);
    [[nodiscard]] std::size_t length() const { return characters_.size(); }
    /// The first byte of a character, and the character that starts at or after a byte.
    [[nodiscard]] std::size_t offsetOf(std::size_t position) const;
    [[nodiscard]] std::size_t positionAt(std::size_t offset) const;

    /// The caret's position and the selection, in characters.
    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] Span selection() const;
    [[nodiscard]] std::string_view selectedText() const;
    /// The caret is at `to`. Both stop at the end.
    void select(std::size_t from, std::size_t to);
    /// With `selecting`, the other end of the selection stays.
    void moveTo(std::size_t position, bool selecting) { select(selecting ? anchor_ : position, position); }
    void move(Unit unit, Way way, bool selecting);
    /// The word, or the run of spaces or signs, that a character is in.
    [[nodiscard]] Span wordAt(std::size_t position) const;

    // These return whether the text changed.

    /// Replaces the selection with as much of the text as keeps it within `maxLength` characters. A word that is typed
    /// in one go is one step to undo.
    bool insert(std::string_view text, std::size_t maxLength);
    /// Removes the selection, or else one unit from the caret.
    bool erase(Unit unit, Way way);
    bool undo() { return replay(undone_, done_); }
    bool redo() { return replay(done_, undone_); }

private:
    /// What would take one change back.
    struct Step {
        std::size_t offset = 0;
        std::size_t size = 0;
        std::string text;
        std::size_t anchor = 0;
        std::size_t caret = 0;
    };

    [[nodiscard]] std::size_t positionAfter(Unit unit, Way way) const;
    /// Returns the step that takes it back.
    Step splice(std::size_t offset, std::size_t size, std::string_view text);
    void replace(Span span, std::string_view text, bool typed);
    bool replay(std::deque<Step>& to, std::deque<Step>& from);

    std::string text_;
    std::vector<Grapheme> characters_;
    std::size_t anchor_ = 0;
    std::size_t caret_ = 0;
    std::deque<Step> done_;
    std::deque<Step> undone_;
    /// The last step was typed, and the caret has not moved since.
    bool typing_ = false;
};

} // namespace hibana
