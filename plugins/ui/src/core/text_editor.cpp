#include <hibana/core/error.hpp>
#include <hibana/ui/core/text_editor.hpp>

#include <algorithm>

namespace hibana {

void TextEditor::setText(std::string_view text) {
    if (text.size() > longestText) {
        throw Error("a field cannot hold ", text.size(), " bytes; the limit is ", longestText >> 20U, " MiB");
    }
    splice(0, text_.size(), asOneLine(text));
    done_.clear();
    undone_.clear();
}

std::size_t TextEditor::offsetOf(std::size_t position) const {
    return position < length() ? characters_[position].offset : text_.size();
}

std::size_t TextEditor::positionAt(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(characters_, offset, {}, &Grapheme::offset) -
                                    characters_.begin());
}

TextEditor::Span TextEditor::selection() const { return {std::min(anchor_, caret_), std::max(anchor_, caret_)}; }

std::string_view TextEditor::selectedText() const {
    return std::string_view(text_).substr(0, offsetOf(selection().end)).substr(offsetOf(selection().begin));
}

void TextEditor::select(std::size_t from, std::size_t to) {
    anchor_ = std::min(from, length());
    caret_ = std::min(to, length());
    typing_ = false;
}

void TextEditor::move(Unit unit, Way way, bool selecting) {
    if (const Span span = selection(); unit == Unit::Character && !selecting && !span.empty()) {
        moveTo(way == Way::Back ? span.begin : span.end, false);
    } else {
        moveTo(positionAfter(unit, way), selecting);
    }
}

TextEditor::Span TextEditor::wordAt(std::size_t position) const {
    if (characters_.empty()) {
        return {};
    }
    Span word{std::min(position, length() - 1), std::min(position + 1, length())};
    const Grapheme::Kind kind = characters_[word.begin].kind;
    while (word.begin > 0 && characters_[word.begin - 1].kind == kind) {
        --word.begin;
    }
    while (word.end < length() && characters_[word.end].kind == kind) {
        ++word.end;
    }
    return word;
}

std::size_t TextEditor::positionAfter(Unit unit, Way way) const {
    const std::size_t end = way == Way::Back ? 0 : length();
    if (unit == Unit::Line || caret_ == end) {
        return end;
    }
    if (unit == Unit::Character) {
        return way == Way::Back ? caret_ - 1 : caret_ + 1;
    }
    // Over any spaces, and then over a word.
    for (std::size_t position = caret_;;) {
        const Span run = wordAt(way == Way::Back ? position - 1 : position);
        position = way == Way::Back ? run.begin : run.end;
        if (position == end || characters_[run.begin].kind != Grapheme::Kind::Space) {
            return position;
        }
    }
}

bool TextEditor::insert(std::string_view text, std::size_t maxLength) {
    if (text.size() > longestText) { // So that a huge paste is cut before it is read.
        text = text.substr(0, longestText + 4);
    }
    const std::string line = asOneLine(text);
    const std::vector<Grapheme> added = graphemesOf(line);
    const Span span = selection();
    const std::size_t keptBytes = text_.size() - selectedText().size();
    const std::size_t kept = length() - (span.end - span.begin);
    const auto bytesOf = [&](std::size_t count) { return count < added.size() ? added[count].offset : line.size(); };

    std::size_t count = std::min(added.size(), maxLength - std::min(kept, maxLength));
    if (count < added.size() && span.begin > 0) { // An accent joins the letter before it, and so needs no room.
        const std::size_t from = offsetOf(span.begin - 1);
        const std::string pair = text_.substr(from, offsetOf(span.begin) - from) + line.substr(0, bytesOf(1));
        count += graphemesOf(pair).size() == 1 ? 1U : 0U;
    }
    while (count > 0 && keptBytes + bytesOf(count) > longestText) {
        --count;
    }
    if (count > 0) {
        replace(span, std::string_view(line).substr(0, bytesOf(count)), added.size() == 1);
    }
    return count > 0;
}

bool TextEditor::erase(Unit unit, Way way) {
    Span span = selection();
    if (span.empty()) {
        (way == Way::Back ? span.begin : span.end) = positionAfter(unit, way);
    }
    if (!span.empty()) {
        replace(span, {}, false);
    }
    return !span.empty();
}

TextEditor::Step TextEditor::splice(std::size_t offset, std::size_t size, std::string_view text) {
    Step back{offset, text.size(), text_.substr(offset, size), anchor_, caret_};
    text_.replace(offset, size, text);
    characters_ = graphemesOf(text_);
    moveTo(positionAt(offset + text.size()), false);
    return back;
}

void TextEditor::replace(Span span, std::string_view text, bool typed) {
    const std::size_t offset = offsetOf(span.begin);
    const bool goesOn = typed && typing_ && text != " " && done_.back().offset + done_.back().size == offset;
    Step back = splice(offset, offsetOf(span.end) - offset, text);
    if (goesOn) {
        done_.back().size += back.size;
    } else {
        done_.push_back(std::move(back));
    }
    if (done_.size() > mostUndoSteps) {
        done_.pop_front();
    }
    undone_.clear();
    typing_ = typed;
}

bool TextEditor::replay(std::deque<Step>& to, std::deque<Step>& from) {
    if (from.empty()) {
        return false;
    }
    const Step step = std::move(from.back());
    from.pop_back();
    to.push_back(splice(step.offset, step.size, step.text));
    select(step.anchor, step.caret);
    return true;
}

} // namespace hibana
