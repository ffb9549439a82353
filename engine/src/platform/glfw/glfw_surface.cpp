#include "platform/glfw/glfw_events.hpp"
#include "platform/glfw/glfw_gamepads.hpp"
#include "platform/glfw/glfw_keys.hpp"
#include "platform/surface.hpp"

#include <hibana/core/error.hpp>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace hibana {
namespace {

[[noreturn]] void throwGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    throw Error(description != nullptr ? description : "GLFW gave no reason");
}

int flag(bool value) { return value ? GLFW_TRUE : GLFW_FALSE; }

std::span<GLFWmonitor*> monitors() {
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    return {first, static_cast<std::size_t>(count)};
}

/// The one that shows a point of the desktop, or else the primary one. Null if there is none.
GLFWmonitor* monitorAt(Vec2i point) {
    for (GLFWmonitor* monitor : monitors()) {
        Vec2i corner{};
        glfwGetMonitorPos(monitor, &corner.x, &corner.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode != nullptr && Rect{corner, {mode->width, mode->height}}.contains(point)) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

GLFWimage imageOf(PixelView view) {
    // GLFW only reads the pixels.
    return {view.size().x, view.size().y, reinterpret_cast<unsigned char*>(const_cast<Rgba*>(view.pixels().data()))};
}

/// GLFW is never terminated, because every app in the process shares it.
class GlfwSurface final : public Surface, DesktopWindow {
public:
    GlfwSurface(const WindowConfig& config, WindowMode mode) : applied_(config), visible_(mode == WindowMode::Shown) {
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); // Relative paths must keep their meaning.
        if (glfwInit() == GLFW_FALSE) {
            throwGlfwError();
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwWindowHint(GLFW_RESIZABLE, flag(config.resizable));
        glfwWindowHint(GLFW_DECORATED, flag(!config.borderless));
        glfwWindowHint(GLFW_FLOATING, flag(config.alwaysOnTop));
        glfwWindowHint(GLFW_VISIBLE, flag(visible_));
        window_ = glfwCreateWindow(config.size.x, config.size.y, config.title.c_str(), nullptr, nullptr);
        if (window_ == nullptr) {
            throwGlfwError();
        }
        setVsync(config.vsync);
        if (visible_) {
            listenTo(window_, events_);
            noteWindowedPlace();
            setFullScreen(config.fullScreen);
        }
    }

    ~GlfwSurface() override { glfwDestroyWindow(window_); }

    void makeCurrent() override {
        if (glfwGetCurrentContext() == window_) {
            return;
        }
        glfwMakeContextCurrent(window_);
        if (glfwGetCurrentContext() != window_) {
            throw Error("cannot use the window's OpenGL context; keep each app on one thread, and do not share a "
                        "thread with a headless app");
        }
    }

    [[nodiscard]] GlLoader glLoader() const override { return glfwGetProcAddress; }
    [[nodiscard]] DesktopWindow* desktopWindow() override { return visible_ ? this : nullptr; }

    void poll(std::vector<Event>& events) override {
        glfwPollEvents();
        followFocus();
        followLayout(events);
        std::ranges::move(events_, std::back_inserter(events));
        events_.clear();
        if (sizeSettlesAt_ && glfwGetTime() >= *sizeSettlesAt_) {
            sizeSettlesAt_.reset();
            events.emplace_back(measure());
        }
        readGlfwGamepads(gamepadReadings_);
        gamepads_.update(gamepadReadings_, focused_, events);
    }

    [[nodiscard]] ResizeEvent measure() const override { return metricsOf(window_).resizeEvent(); }

    [[nodiscard]] std::optional<int> refreshRate() const override {
        int fastest = 0;
        for (GLFWmonitor* monitor : monitors()) {
            if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {
                fastest = std::max(fastest, mode->refreshRate);
            }
        }
        return fastest > 0 ? std::optional(fastest) : std::nullopt;
    }

    void configure(const WindowConfig& config) override {
        const WindowConfig before = std::exchange(applied_, config);
        const auto follow = [this](int attribute, bool was, bool now) {
            if (was != now) {
                glfwSetWindowAttrib(window_, attribute, flag(now));
            }
        };
        follow(GLFW_RESIZABLE, before.resizable, config.resizable);
        follow(GLFW_DECORATED, !before.borderless, !config.borderless);
        follow(GLFW_FLOATING, before.alwaysOnTop, config.alwaysOnTop);
        if (before.title != config.title) {
            glfwSetWindowTitle(window_, config.title.c_str());
        }
        if (before.vsync != config.vsync) {
            setVsync(config.vsync);
        }
        setFullScreen(config.fullScreen);
    }

    void setSize(Vec2i size) override {
        const NativeMetrics before = metricsOf(window_);
        windowed_.size = before.toUnits(size);
        if (isFullScreen()) {
            return;
        }
        glfwSetWindowSize(window_, windowed_.size.x, windowed_.size.y);
        if (windowed_.size != before.size) {
            sizeSettlesAt_ = glfwGetTime() + 0.5;
        }
    }

    [[nodiscard]] Vec2i position() const override {
        Vec2i corner{};
        glfwGetWindowPos(window_, &corner.x, &corner.y);
        return corner;
    }

    void setPosition(Vec2i position) override {
        windowed_.location = position;
        glfwSetWindowPos(window_, position.x, position.y);
    }

    void setIcon(PixelView icon) override {
        const GLFWimage image = imageOf(icon);
        glfwSetWindowIcon(window_, icon.pixels().empty() ? 0 : 1, &image);
    }

    void focus() override { glfwFocusWindow(window_); }

    void setCursor(SystemCursor shape) override {
        constexpr std::array codes{GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR,   GLFW_CROSSHAIR_CURSOR,
                                   GLFW_HAND_CURSOR,  GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
        if (cursorShape_ != shape) {
            useCursor(glfwCreateStandardCursor(codes.at(static_cast<std::size_t>(shape))), shape);
        }
    }

    void setCursor(PixelView image, Vec2i hotspot) override {
        const GLFWimage pixels = imageOf(image);
        useCursor(glfwCreateCursor(&pixels, hotspot.x, hotspot.y), std::nullopt);
    }

    void setCursorMode(CursorMode mode) override {
        constexpr std::array codes{GLFW_CURSOR_NORMAL, GLFW_CURSOR_HIDDEN, GLFW_CURSOR_DISABLED};
        glfwSetInputMode(window_, GLFW_CURSOR, codes.at(static_cast<std::size_t>(mode)));
    }

    [[nodiscard]] std::string clipboard() const override {
        const char* text = glfwGetClipboardString(window_);
        return text != nullptr ? text : "";
    }

    void setClipboard(const std::string& text) override { glfwSetClipboardString(window_, text.c_str()); }
    void addGamepadMappings(const std::string& mappings) override { glfwUpdateGamepadMappings(mappings.c_str()); }
    void swapBuffers() override { glfwSwapBuffers(window_); }

private:
    void followFocus() {
        for (const Event& event : events_) {
            if (const auto* change = std::get_if<FocusEvent>(&event)) {
                focused_ = change->focused;
            }
        }
    }

    /// GLFW does not tell when the layout changes, but the user cannot change it without a key or a change of focus.
    void followLayout(std::vector<Event>& events) {
        const auto mayChangeIt = [](const Event& event) {
            return std::holds_alternative<KeyEvent>(event) || std::holds_alternative<FocusEvent>(event);
        };
        if (!labels_.empty() && std::ranges::none_of(events_, mayChangeIt)) {
            return;
        }
        if (std::vector<KeyLabel> labels = readGlfwKeyLabels(); labels != labels_) {
            labels_ = labels;
            events.emplace_back(KeyLayoutEvent{std::move(labels)});
        }
    }

    [[nodiscard]] bool isFullScreen() const { return glfwGetWindowMonitor(window_) != nullptr; }

    void setVsync(bool vsync) {
        makeCurrent();
        glfwSwapInterval(vsync ? 1 : 0);
    }

    /// A minimised window may have no size, and then the last place that was noted or asked for stays.
    void noteWindowedPlace() {
        if (const Vec2i size = metricsOf(window_).size; size.x > 0 && size.y > 0) {
            windowed_ = {position(), size};
        }
    }

    void setFullScreen(bool fullScreen) {
        if (fullScreen == isFullScreen()) {
            return;
        }
        if (fullScreen) {
            noteWindowedPlace();
            GLFWmonitor* monitor = monitorAt(windowed_.location + windowed_.size / 2);
            if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
                glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
            }
        } else {
            const auto [corner, size] = windowed_;
            glfwSetWindowMonitor(window_, nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
        }
        setVsync(applied_.vsync); // Some drivers forget it when the window changes monitor.
    }

    void useCursor(GLFWcursor* cursor, std::optional<SystemCursor> shape) {
        glfwSetCursor(window_, cursor);
        cursor_.reset(cursor);
        cursorShape_ = shape;
    }

    GLFWwindow* window_ = nullptr;
    std::unique_ptr<GLFWcursor, void (*)(GLFWcursor*)> cursor_{nullptr, glfwDestroyCursor};
    /// Empty for an image.
    std::optional<SystemCursor> cursorShape_ = SystemCursor::Arrow;
    std::vector<Event> events_;
    std::vector<KeyLabel> labels_;
    std::vector<GamepadReading> gamepadReadings_;
    GamepadWatcher gamepads_;
    WindowConfig applied_;
    /// Where it goes back to from full screen, in the system's units.
    RectI windowed_;
    /// When to tell the real size after asking for one. A window manager that refuses sends no event.
    std::optional<double> sizeSettlesAt_;
    bool visible_;
    bool focused_ = true;
};

} // namespace

std::unique_ptr<Surface> openGlfwSurface(const WindowConfig& config, WindowMode mode) {
    return std::make_unique<GlfwSurface>(config, mode);
}

} // namespace hibana
