#pragma once

#include <hibana/core/vec2.hpp>

#include <memory>
#include <string>

namespace bench {

inline constexpr hibana::Vec2i widgetScreen{1920, 1080};
inline constexpr hibana::Vec2 widgetSize{92, 20};
inline constexpr int widgetFontSize = 16;

enum class WidgetType : std::uint8_t { Button, Label, Checkbox, Slider, ProgressBar };

inline WidgetType widgetType(int index) { return static_cast<WidgetType>(index % 5); }
inline hibana::Vec2 widgetLocation(int index) {
    return hibana::Vec2{index % 20, index / 20 % 50} * hibana::Vec2{96, 21};
}

/// What a widget shows after a change in that frame.
inline std::string widgetText(int index, int frame) { return "Item " + std::to_string((index * 7 + frame) % 1000); }
inline float widgetValue(int index, int frame) { return static_cast<float>((index + frame) % 101) / 100; }
inline bool widgetChecked(int frame) { return frame / 4 % 2 == 1; }

/// One library's screen of widgets.
class WidgetContender {
public:
    virtual ~WidgetContender() = default;

    /// Gives the widget a new text, tick or value, whichever its type has.
    virtual void change(int index, int frame) = 0;
    virtual void point(hibana::Vec2 position, bool down) = 0;
    /// One frame, until the driver has finished it.
    virtual void draw() = 0;
    /// Makes its graphics context the current one.
    virtual void resume() = 0;
    /// Over all texts, ticks and values.
    virtual double checksum() = 0;
    virtual int drawCalls() = 0;

    /// The sum of the indices of the buttons that were clicked.
    int clicks = 0;
};

inline double checksumOf(const std::string& text) { return static_cast<double>(std::hash<std::string>{}(text) % 1000); }

/// Dear ImGui's default is flat and square. Hibana's widgets are rounded and bordered, with soft edges.
enum class PeerLook : std::uint8_t { Flat, LikeHibana };

std::unique_ptr<WidgetContender> imguiWidgets(int count, PeerLook look);
std::unique_ptr<WidgetContender> entityWidgets(int count);
std::unique_ptr<WidgetContender> nodeWidgets(int count);

} // namespace bench
