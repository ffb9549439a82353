#include "replay/event_lines.hpp"

#include "input/control_names.hpp"
#include "platform/window_size.hpp"

#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/window.hpp>

#include <algorithm>
#include <array>

namespace hibana {
namespace {

using Events = std::vector<Event>;

enum class Press : std::uint8_t { Up, Down, Tap, Repeat };

constexpr auto pressNames = std::to_array<std::string_view>({"up", "down", "tap", "repeat"});
constexpr auto switchNames = std::to_array<std::string_view>({"off", "on"});

std::string_view upOrDown(bool down) { return pressNames[down ? 1 : 0]; }

struct LineWriter {
    std::string operator()(const KeyEvent& e) const {
        return concat("key ", storedName(e.key), " ", e.down && e.repeat ? "repeat" : upOrDown(e.down));
    }
    std::string operator()(const TextEvent& e) const { return concat("text ", quotedText(e.text)); }
    std::string operator()(const KeyLayoutEvent& e) const {
        std::string line = "layout";
        for (const auto& [key, text] : e.labels) {
            line += concat(" ", storedName(key), " ", quotedText(text));
        }
        return line;
    }
    std::string operator()(const MouseMoveEvent& e) const { return concat("move ", e.position.x, " ", e.position.y); }
    std::string operator()(const MouseLeaveEvent&) const { return "leave"; }
    std::string operator()(const MouseButtonEvent& e) const {
        return concat("mouse ", storedName(e.button), " ", upOrDown(e.down));
    }
    std::string operator()(const MouseWheelEvent& e) const { return concat("wheel ", e.delta.x, " ", e.delta.y); }
    std::string operator()(const GamepadConnectionEvent& e) const {
        return concat("pad ", e.pad, " ", switchNames[e.connected ? 1 : 0], " ", quotedText(e.name));
    }
    std::string operator()(const GamepadButtonEvent& e) const {
        return concat("button ", e.pad, " ", storedName(e.button), " ", upOrDown(e.down));
    }
    std::string operator()(const GamepadAxisEvent& e) const {
        return concat("axis ", e.pad, " ", storedName(e.axis), " ", e.value);
    }
    std::string operator()(const ActionEvent& e) const {
        return concat("action ", quotedText(e.action), " ", upOrDown(e.down), " ", e.player);
    }
    std::string operator()(const ResizeEvent& e) const { return concat("resize ", wordsOf(e)); }
    std::string operator()(const FileDropEvent& e) const {
        std::string line = "drop";
        for (const std::filesystem::path& file : e.files) {
            line += concat(" ", quotedText(toUtf8(file)));
        }
        return line;
    }
    std::string operator()(const FocusEvent& e) const { return concat("focus ", switchNames[e.focused ? 1 : 0]); }
    std::string operator()(const CloseEvent&) const { return "close"; }
};

template <class Enum>
Enum readName(Words& words, std::string_view what) {
    return static_cast<Enum>(words.oneOf(storedNames<Enum>(), what));
}

Press readPress(Words& words, Press last = Press::Tap) {
    return static_cast<Press>(
        words.oneOf(std::span(pressNames).first(static_cast<std::size_t>(last) + 1), "a way to press"));
}

int readPad(Words& words) { return words.number("a pad or a player", 0, mostGamepads - 1); }
bool readSwitch(Words& words) { return words.oneOf(switchNames, "a state") == 1; }
Vec2 readPoint(Words& words) { return Vec2{words.number<float>("x"), words.number<float>("y")}; }
Vec2i readSize(Words& words) {
    return Vec2i{words.number("a width", 0, Window::largestSide), words.number("a height", 0, Window::largestSide)};
}

void appendPress(auto event, Press press, Events& events) {
    event.down = press != Press::Up;
    events.emplace_back(event);
    if (press == Press::Tap) {
        event.down = false;
        events.emplace_back(event);
    }
}

struct EventReader {
    std::string_view command;
    void (*read)(Words& words, Events& events);
};

constexpr auto eventReaders = std::to_array<EventReader>({
    {"key",
     [](Words& words, Events& events) {
         const auto key = readName<Key>(words, "a key");
         const Press press = readPress(words, Press::Repeat);
         appendPress(KeyEvent{.key = key, .repeat = press == Press::Repeat}, press, events);
     }},
    {"text", [](Words& words, Events& events) { events.emplace_back(TextEvent{words.text()}); }},
    {"layout",
     [](Words& words, Events& events) {
         KeyLayoutEvent layout;
         while (!words.atEnd()) {
             const auto key = readName<Key>(words, "a key");
             layout.labels.push_back({key, words.text()});
         }
         events.emplace_back(std::move(layout));
     }},
    {"move", [](Words& words, Events& events) { events.emplace_back(MouseMoveEvent{readPoint(words)}); }},
    {"leave", [](Words&, Events& events) { events.emplace_back(MouseLeaveEvent{}); }},
    {"mouse",
     [](Words& words, Events& events) {
         const MouseButtonEvent event{readName<MouseButton>(words, "a mouse button")};
         appendPress(event, readPress(words), events);
     }},
    {"wheel", [](Words& words, Events& events) { events.emplace_back(MouseWheelEvent{readPoint(words)}); }},
    {"pad",
     [](Words& words, Events& events) {
         events.emplace_back(
             GamepadConnectionEvent{readPad(words), readSwitch(words), words.atEnd() ? "" : words.text()});
     }},
    {"button",
     [](Words& words, Events& events) {
         const GamepadButtonEvent event{readPad(words), readName<GamepadButton>(words, "a gamepad button")};
         appendPress(event, readPress(words), events);
     }},
    {"axis",
     [](Words& words, Events& events) {
         events.emplace_back(
             GamepadAxisEvent{readPad(words), readName<GamepadAxis>(words, "an axis"), words.number<float>("a value")});
     }},
    {"action",
     [](Words& words, Events& events) {
         ActionEvent event{words.text()};
         const Press press = readPress(words);
         event.player = words.atEnd() ? 0 : readPad(words);
         appendPress(event, press, events);
     }},
    {"resize", [](Words& words, Events& events) { events.emplace_back(readResize(words)); }},
    {"drop",
     [](Words& words, Events& events) {
         FileDropEvent drop;
         while (!words.atEnd()) {
             drop.files.push_back(fromUtf8(words.text()));
         }
         events.emplace_back(std::move(drop));
     }},
    {"focus", [](Words& words, Events& events) { events.emplace_back(FocusEvent{readSwitch(words)}); }},
    {"close", [](Words&, Events& events) { events.emplace_back(CloseEvent{}); }},
});

static_assert(eventReaders.size() == std::variant_size_v<Event>, "A replay must be able to hold every kind of event.");

} // namespace

std::string lineOf(const Event& event) { return std::visit(LineWriter{}, event); }

bool readEvents(std::string_view command, Words& words, Events& events) {
    // NOLINTNEXTLINE(*-qualified-auto): it is not a pointer in every standard library
    const auto reader = std::ranges::find(eventReaders, command, &EventReader::command);
    if (reader != eventReaders.end()) {
        reader->read(words, events);
    }
    return reader != eventReaders.end();
}

void checkRecordable(const Event& event) {
    const std::string line = lineOf(event);
    try {
        Words words(line);
        Events events;
        static_cast<void>(readEvents(words.word("a command"), words, events));
    } catch (const Error& cause) {
        throw Error("cannot record the event ", Words::shown(line), ": ", cause.what());
    }
}

std::string wordsOf(const ResizeEvent& resize) {
    const std::string pixels = resize.pixelSize ? concat(" ", resize.pixelSize->x, " ", resize.pixelSize->y) : "";
    return concat(resize.size.x, " ", resize.size.y, " ", resize.pixelRatio, pixels);
}

ResizeEvent readResize(Words& words) {
    ResizeEvent resize{readSize(words)};
    if (!words.atEnd()) {
        resize.pixelRatio = words.number("a pixel ratio", 0.01f, 16.f);
    }
    if (!words.atEnd()) {
        resize.pixelSize = readSize(words);
    }
    checkResize(resize);
    return resize;
}

} // namespace hibana
