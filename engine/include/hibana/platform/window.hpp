#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/platform/event.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hibana {

class Surface;

struct WindowConfig {
    std::string title = "Hibana";
    /// Logical pixels, from 1 to `Window::largestSide` each way.
    Vec2i size{1280, 720};
    bool resizable = true;
    bool vsync = true;
    /// The most frames a second; 0 for no limit. By default it follows the fastest monitor.
    std::optional<double> frameLimit{};
};

/// Whether a headless app draws pixels. `Off` needs no OpenGL, and still lays out, batches and hit-tests.
enum class Graphics : std::uint8_t { On, Off };

/// The app's window. A headless app has one too, which nobody sees.
class Window : Pinned {
public:
    static constexpr int largestSide = 16384;

    /// Opens a visible window, or a headless one if `headless` is given. Throws if the machine cannot provide it.
    Window(const WindowConfig& config, std::optional<Graphics> headless);
    ~Window();

    /// Logical pixels. Zero while the window is minimised on some systems.
    [[nodiscard]] Vec2i size() const { return size_; }
    /// Throws unless each side is from 1 to `largestSide`.
    void setSize(Vec2i size);
    /// Device pixels to one logical pixel.
    [[nodiscard]] float pixelRatio() const { return pixelRatio_; }
    /// Device pixels, which is also the size of a screenshot.
    [[nodiscard]] Vec2i pixelSize() const;

    [[nodiscard]] const std::string& title() const { return title_; }
    void setTitle(std::string title);

    [[nodiscard]] bool isHeadless() const { return headless_; }
    [[nodiscard]] bool isFocused() const { return focused_; }
    /// The most frames a second that `App::run` shows; 0 for no limit.
    [[nodiscard]] double frameLimit() const { return frameLimit_; }

    /// For the host: appends what happened since the last call.
    void poll(std::vector<Event>& events);
    /// For the host: follows resize and focus events.
    void apply(const Event& event);
    /// For the renderer: what there is to draw on. Null with `Graphics::Off`.
    [[nodiscard]] Surface* surface() const { return surface_.get(); }

private:
    std::unique_ptr<Surface> surface_;
    std::string title_;
    Vec2i size_;
    float pixelRatio_ = 1;
    double frameLimit_ = 0;
    bool headless_;
    bool focused_ = true;
};

} // namespace hibana
