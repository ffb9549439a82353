#include <hibana/core/time.hpp>
#include <hibana/text/typesetter.hpp>
#include <hibana/ui/text_input.hpp>

#include <algorithm>

// What a field shows, and what the pointer does in it.

namespace hibana {
namespace {

constexpr std::string_view bullet = "\u2022";
constexpr float inset = 10;
constexpr float caretWidth = 2;
constexpr double blinkSeconds = 1.06;
/// How far past the edge a drag counts, which is how far it scrolls in a frame.
constexpr float dragReach = 16;

} // namespace

TextInput::TextInput(std::string_view text)
    : Styled(WidgetKind::Field), shown_(services().get<Typesetter>()), placeholder_(shown_) {
    TextInput::onRestyle();
    setText(text);
}

void TextInput::setText(std::string_view text) {
    if (text != this->text()) {
        editor_.setText(text);
        showText();
    }
}

void TextInput::setPassword(bool password) {
    password_ = password;
    showText();
}

void TextInput::select(std::size_t from, std::size_t to) {
    editor_.select(from, to);
    showCaret();
}

void TextInput::showText() {
    std::string dots;
    for (std::size_t i = 0; password_ && i < editor_.length(); ++i) {
        dots += bullet;
    }
    shown_.setText(password_ ? dots : text());
}

void TextInput::showCaret() { blinkStart_ = time().unscaledTotal(); }

void TextInput::onRestyle() {
    TextStyle style{.size = theme().fontSize, .color = look().text, .font = theme().font};
    shown_.setStyle(style);
    style.color = look().faintText;
    placeholder_.setStyle(style);
    setContentSize({200, std::max(std::ceil(placeholder_.size().y) + 16, 40.f)});
}

float TextInput::xOf(std::size_t position) const {
    return shown_.caretAt(password_ ? position * bullet.size() : editor_.offsetOf(position)).location.x;
}

std::size_t TextInput::positionAt(Vec2 point) const {
    const float x = std::clamp(point.x, -dragReach, size().x + dragReach) - inset + scroll_;
    const std::size_t offset = shown_.offsetAt({x, 0});
    return password_ ? offset / bullet.size() : editor_.positionAt(offset);
}

void TextInput::onPointerDown(const PointerEvent& event) {
    if (event.button != MouseButton::Left) {
        return;
    }
    const std::size_t position = positionAt(event.position);
    if (event.clicks > 2 || (event.clicks == 2 && password_)) {
        gripped_ = {0, editor_.length()};
    } else if (event.clicks == 2) {
        const bool isBefore = position > 0 && event.position.x - inset + scroll_ < xOf(position);
        gripped_ = editor_.wordAt(isBefore ? position - 1 : position);
    } else {
        const TextEditor::Span held = editor_.selection();
        const std::size_t farEnd = held.begin == caret() ? held.end : held.begin;
        gripped_.begin = gripped_.end = holdsAny(event.modifiers, Modifiers::Shift) ? farEnd : position;
    }
    lastDrag_.reset();
    onPointerDrag(event);
}

void TextInput::onPointerDrag(const PointerEvent& event) {
    // A pointer that rests inside the field leaves the caret to the keys.
    const bool rests = std::exchange(lastDrag_, event.position) == event.position && hitTest(event.position);
    if (event.button != MouseButton::Left || rests) {
        return;
    }
    const std::size_t position = positionAt(event.position);
    position < gripped_.begin ? select(gripped_.end, position)
                              : select(gripped_.begin, std::max(position, gripped_.end));
}

void TextInput::scrollToCaret(float room) {
    const float caretX = state().focused ? xOf(caret()) : 0;
    scroll_ = std::min(std::max(scroll_, std::ceil(caretX - room)), std::floor(caretX));
    scroll_ = std::max(std::min(scroll_, std::ceil(shown_.size().x - room)), 0.f);
}

void TextInput::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    const WidgetPainter paint = painter(queue, state);
    paint.panel();

    const float room = std::max(size().x - 2 * inset, 0.f);
    scrollToCaret(room);
    const DrawScope outside = queue.scope();
    queue.trim(state.transform.translated({inset - caretWidth, 0}), {room + 2 * caretWidth, size().y});
    const float height = shown_.size().y;
    const Vec2 start{inset - scroll_, std::round((size().y - height) / 2)};
    const auto mark = [&](const Skin& skin, float from, float to) {
        paint.skin(skin, {start + Vec2{std::round(from), 0}, {std::round(to) - std::round(from), height}});
    };
    const bool focused = this->state().focused;
    if (const TextEditor::Span span = editor_.selection(); focused && !span.empty()) {
        const float first = std::clamp(xOf(span.begin), scroll_ - inset, scroll_ + size().x);
        mark(look().fill, first, std::clamp(xOf(span.end), scroll_ - inset, scroll_ + size().x));
    }
    paint.text(text().empty() ? placeholder_ : shown_, {start, {}}, {});
    if (focused && std::fmod(time().unscaledTotal() - blinkStart_, blinkSeconds) < blinkSeconds / 2) {
        mark({{look().text}}, xOf(caret()) - caretWidth / 2, xOf(caret()) + caretWidth / 2);
    }
    queue.setScope(outside);
}

} // namespace hibana
