#include <hibana/input/keyboard.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/scene/scene.hpp>
#include <hibana/ui/text_input.hpp>

// What the keyboard does in a field.

namespace hibana {

using Unit = TextEditor::Unit;
using Way = TextEditor::Way;

bool TextInput::onTyping(const Event& event) {
    std::optional<bool> edited;
    if (const auto* typed = std::get_if<TextEvent>(&event)) {
        edited = editor_.insert(typed->text, maxLength_);
    } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const Keyboard& keyboard = scene().keyboard();
        edited = runShortcut(keyboard.asLabelled(key->key), keyboard.modifiers());
        edited = edited ? edited : runEditingKey(key->key, keyboard.modifiers());
    }
    if (edited) {
        showCaret();
    }
    if (edited.value_or(false)) {
        showText();
        changed.emit(std::string(text())); // A listener may set another.
    }
    return edited.has_value();
}

std::optional<bool> TextInput::runShortcut(Key key, Modifiers modifiers) {
    // AltGr arrives as Control and Alt, and is for typing.
    const bool command =
        holdsAny(modifiers, Modifiers::Control | Modifiers::Super) && !holdsAny(modifiers, Modifiers::Alt);
    const bool shift = holdsAny(modifiers, Modifiers::Shift);
    if (command && key == Key::A) {
        selectAll();
        return false;
    }
    if (command && (key == Key::C || key == Key::Insert)) {
        static_cast<void>(copySelection());
        return false;
    }
    if ((command && key == Key::X) || (modifiers == Modifiers::Shift && key == Key::Delete)) {
        return copySelection() && editor_.erase(Unit::Character, Way::Back);
    }
    if ((command && key == Key::V) || (shift && key == Key::Insert)) {
        return editor_.insert(scene().window().clipboard(), maxLength_);
    }
    if (command && (key == Key::Y || key == Key::Z)) {
        return key == Key::Y || shift ? editor_.redo() : editor_.undo();
    }
    return std::nullopt;
}

std::optional<bool> TextInput::runEditingKey(Key key, Modifiers modifiers) {
    const bool byWord = holdsAny(modifiers, Modifiers::Control | Modifiers::Alt);
    Unit unit = byWord ? Unit::Word : Unit::Character;
    if (key == Key::Home || key == Key::End || holdsAny(modifiers, Modifiers::Super) || (byWord && password_)) {
        unit = Unit::Line;
    }
    const Way way = key == Key::Left || key == Key::Home || key == Key::Backspace ? Way::Back : Way::On;
    if (key == Key::Backspace || key == Key::Delete) {
        return editor_.erase(unit, way);
    }
    if (key == Key::Left || key == Key::Right || key == Key::Home || key == Key::End) {
        editor_.move(unit, way, holdsAny(modifiers, Modifiers::Shift));
        return false;
    }
    return std::nullopt;
}

bool TextInput::copySelection() const {
    const bool copies = !password_ && !selectedText().empty();
    if (copies) {
        scene().window().setClipboard(std::string(selectedText()));
    }
    return copies;
}

} // namespace hibana
