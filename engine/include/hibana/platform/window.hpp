#pragma once

#include <hibana/core/pixel_view.hpp>
#include <hibana/core/signal.hpp>
#include <hibana/platform/canvas.hpp>
#include <hibana/platform/event.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hibana {

class Outside;

namespace detail {
class Surface;
}

/// How a window opens. Most of it can be changed later, on the `Window`.
struct WindowConfig {
    std::string title = "Hibana";
    /// Logical pixels, from 1 to `Window::largestSide` each way.
    Vec2i size{1280, 720};
    std::optional<CanvasConfig> canvas{};
    bool resizable = true;
    bool borderless = false;
    bool alwaysOnTop = false;
    /// Covers the monitor, at the resolution that it has.
    bool fullScreen = false;
    bool vsync = true;
    /// The most frames a second; 0 for no limit. By default it follows the fastest monitor.
    std::optional<double> frameLimit{};
};

/// Whether a headless app draws pixels. `Off` needs no OpenGL, and still lays out, batches and hit-tests.
enum class Graphics : std::uint8_t { On, Off };

/// The shapes of pointer that every system has.
enum class SystemCursor : std::uint8_t { Arrow, Text, Crosshair, Hand, ResizeHorizontal, ResizeVertical };

/// Whether the pointer is seen, and free to leave.
enum class CursorMode : std::uint8_t {
    Normal,
    /// Unseen while it is over the window.
    Hidden,
    /// Unseen, and kept in the window. Its position has no bounds, so read `Mouse::motion`.
    Captured,
};

/// The app's window. A headless app has one too, which nobody sees, and which only remembers what it is told.
class Window : Pinned {
public:
    /// These two hold for a canvas, and for a window in both logical and device pixels.
    static constexpr int largestSide = 16384;
    static constexpr int mostPixels = 8192 * 8192;
    /// The longest side of an icon or a cursor.
    static constexpr int largestIcon = 1024;

    /// Opens a visible window, or a headless one if `headless` is given. Throws if the machine cannot provide it.
    Window(const WindowConfig& config, std::optional<Graphics> headless, const Outside& outside);
    ~Window();

    /// Logical pixels. Zero while the window is minimised on some systems.
    [[nodiscard]] Vec2i size() const { return metrics_.size; }
    /// Throws for a side below 1, or past the limits above. In full screen, it is the size to go back to.
    void setSize(Vec2i size);
    /// Device pixels to one logical pixel.
    [[nodiscard]] float pixelRatio() const { return metrics_.pixelRatio; }
    /// Device pixels, which is also the size of a screenshot.
    [[nodiscard]] Vec2i pixelSize() const;

    /// The screen that the game draws on and the pointer moves over. Lay things out by `canvas().size`.
    [[nodiscard]] CanvasLayout canvas() const;
    /// With none, the screen is the window. Throws on a size that a window could not have.
    void setCanvas(const std::optional<CanvasConfig>& canvas);
    /// From the window's logical pixels to the canvas's.
    [[nodiscard]] Vec2 toCanvas(Vec2 windowPoint) const;

    /// Of the top left corner inside the frame, in the desktop's coordinates. Wayland neither tells nor sets it.
    [[nodiscard]] Vec2i position() const;
    void setPosition(Vec2i position);

    /// These read and change what `WindowConfig` set.
    [[nodiscard]] const std::string& title() const { return config_.title; }
    void setTitle(std::string title) { change(&WindowConfig::title, std::move(title)); }
    [[nodiscard]] bool isResizable() const { return config_.resizable; }
    void setResizable(bool resizable) { change(&WindowConfig::resizable, resizable); }
    [[nodiscard]] bool isBorderless() const { return config_.borderless; }
    void setBorderless(bool borderless) { change(&WindowConfig::borderless, borderless); }
    [[nodiscard]] bool isAlwaysOnTop() const { return config_.alwaysOnTop; }
    void setAlwaysOnTop(bool onTop) { change(&WindowConfig::alwaysOnTop, onTop); }
    [[nodiscard]] bool isFullScreen() const { return config_.fullScreen; }
    void setFullScreen(bool fullScreen) { change(&WindowConfig::fullScreen, fullScreen); }
    [[nodiscard]] bool hasVsync() const { return config_.vsync; }
    void setVsync(bool vsync) { change(&WindowConfig::vsync, vsync); }
    /// An empty image brings back the default one.
    void setIcon(PixelView icon);

    /// Whether it has the keyboard focus.
    [[nodiscard]] bool isFocused() const { return focused_; }
    /// Asks for the keyboard focus. The system may refuse.
    void focus();

    /// It shows while the pointer is over the window.
    void setCursor(SystemCursor shape);
    /// `hotspot` is the pixel that points. Throws unless it is in the image.
    void setCursor(PixelView image, Vec2i hotspot);
    [[nodiscard]] CursorMode cursorMode() const { return cursorMode_; }
    void setCursorMode(CursorMode mode);

    /// The system's, as UTF-8; empty if it holds no text. A headless or replaying window has one of its own.
    [[nodiscard]] std::string clipboard() const;
    void setClipboard(std::string text);

    /// Files were dropped on the window, and no plugin took the event.
    Signal<const std::vector<std::filesystem::path>&> filesDropped;

    /// Nobody sees it.
    [[nodiscard]] bool isHeadless() const { return headless_; }
    /// The most frames a second that `App::run` shows; 0 for no limit.
    [[nodiscard]] double frameLimit() const { return frameLimit_; }

    /// For the host: appends what happened since the last call.
    void poll(std::vector<Event>& events);
    /// For the host: from now on the window shows a replay. It takes the size of the resize events that it is given,
    /// and leaves the system's clipboard alone.
    void beginReplay() { replaying_ = true; }
    /// For the host: follows resize and focus events.
    void apply(const Event& event);
    /// For `Gamepads`: hands checked mappings to the system's side.
    void addGamepadMappings(const std::string& mappings);
    /// For the renderer: what there is to draw on. Null with `Graphics::Off`.
    [[nodiscard]] detail::Surface* surface() const { return surface_.get(); }

private:
    template <class T>
    void change(T WindowConfig::* setting, T value) {
        config_.*setting = std::move(value);
        configure();
    }
    void configure();
    /// Does nothing if headless.
    void tell(const auto& request);

    [[nodiscard]] bool ownsClipboard() const { return desktop_ == nullptr || replaying_; }

    const Outside& outside_;
    std::unique_ptr<detail::Surface> surface_;
    /// The part of the surface that someone sees. Null if headless.
    class DesktopWindow* desktop_ = nullptr;
    WindowConfig config_;
    ResizeEvent metrics_;
    Vec2i headlessPosition_{};
    std::string ownClipboard_;
    double frameLimit_ = 0;
    CursorMode cursorMode_ = CursorMode::Normal;
    bool headless_;
    bool replaying_ = false;
    bool focused_ = true;
};

} // namespace hibana
