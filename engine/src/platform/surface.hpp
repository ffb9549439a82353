#pragma once

#include <hibana/platform/window.hpp>

#include <memory>

namespace hibana {

using detail::Surface;

/// A window that someone sees. Sizes and pointer positions are in logical pixels.
class DesktopWindow {
public:
    virtual void poll(std::vector<Event>& events) = 0;
    [[nodiscard]] virtual ResizeEvent measure() const = 0;
    /// Of the fastest monitor; empty if unknown.
    [[nodiscard]] virtual std::optional<int> refreshRate() const = 0;

    /// Follows the title and the switches.
    virtual void configure(const WindowConfig& config) = 0;
    virtual void setSize(Vec2i size) = 0;
    [[nodiscard]] virtual Vec2i position() const = 0;
    virtual void setPosition(Vec2i position) = 0;
    virtual void setIcon(PixelView icon) = 0;
    virtual void focus() = 0;
    virtual void setCursor(SystemCursor shape) = 0;
    virtual void setCursor(PixelView image, Vec2i hotspot) = 0;
    virtual void setCursorMode(CursorMode mode) = 0;
    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void setClipboard(const std::string& text) = 0;
    virtual void addGamepadMappings(const std::string& mappings) = 0;
    virtual void swapBuffers() = 0;

protected:
    ~DesktopWindow() = default;
};

/// An OpenGL 3.3 context.
class detail::Surface : Pinned {
public:
    using GlFunction = void (*)();
    using GlLoader = GlFunction (*)(const char* name);

    virtual ~Surface() = default;

    /// Cheap when the context is current already.
    virtual void makeCurrent() = 0;
    [[nodiscard]] virtual GlLoader glLoader() const = 0;
    /// Where the default framebuffer shows. Null if nobody sees it.
    [[nodiscard]] virtual DesktopWindow* desktopWindow() { return nullptr; }
};

enum class WindowMode : std::uint8_t { Shown, Hidden };

/// These throw an `Error` that gives only the cause.
[[nodiscard]] std::unique_ptr<Surface> openGlfwSurface(const WindowConfig& config, WindowMode mode);
[[nodiscard]] std::unique_ptr<Surface> openEglSurface();

} // namespace hibana
