#pragma once

#include <hibana/platform/window.hpp>

#include <memory>
#include <string_view>

namespace hibana {

/// An OpenGL 3.3 context and what it shows on. The defaults suit a context with no window.
class Surface : Pinned {
public:
    using GlFunction = void (*)();
    using GlLoader = GlFunction (*)(const char* name);

    virtual ~Surface() = default;

    /// Cheap when the context is current already.
    virtual void makeCurrent() = 0;
    [[nodiscard]] virtual GlLoader glLoader() const = 0;

    /// Whether someone sees the default framebuffer.
    [[nodiscard]] virtual bool isVisible() const { return false; }
    virtual void swapBuffers() {}
    virtual void poll(std::vector<Event>& /*events*/) {}
    virtual void setSize(Vec2i /*size*/) {}
    virtual void setTitle(const std::string& /*title*/) {}
    /// Empty if the surface has no size of its own.
    [[nodiscard]] virtual std::optional<ResizeEvent> actualSize() const { return std::nullopt; }
    /// Empty if unknown.
    [[nodiscard]] virtual std::optional<int> refreshRate() const { return std::nullopt; }
};

enum class WindowMode : std::uint8_t { Shown, Hidden };

/// These throw an `Error` that gives only the cause.
[[nodiscard]] std::unique_ptr<Surface> openGlfwSurface(const WindowConfig& config, WindowMode mode);
[[nodiscard]] std::unique_ptr<Surface> openEglSurface();

} // namespace hibana
