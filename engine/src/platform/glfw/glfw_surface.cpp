#include "platform/glfw/glfw_keys.hpp"
#include "platform/surface.hpp"

#include <hibana/core/error.hpp>

#include <GLFW/glfw3.h>
#include <utf8proc.h>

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

/// GLFW is never terminated, because every app in the process shares it.
class GlfwSurface final : public Surface {
public:
    GlfwSurface(const WindowConfig& config, WindowMode mode) : visible_(mode == WindowMode::Shown) {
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
        glfwWindowHint(GLFW_RESIZABLE, config.resizable ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_VISIBLE, visible_ ? GLFW_TRUE : GLFW_FALSE);
        window_ = glfwCreateWindow(config.size.x, config.size.y, config.title.c_str(), nullptr, nullptr);
        if (window_ == nullptr) {
            throwGlfwError();
        }
        glfwMakeContextCurrent(window_);
        glfwSwapInterval(config.vsync ? 1 : 0);
        if (visible_) {
            listen();
        }
    }

    ~GlfwSurface() override { glfwDestroyWindow(window_); }

    void makeCurrent() override {
        if (glfwGetCurrentContext() != window_) {
            glfwMakeContextCurrent(window_);
        }
    }

    [[nodiscard]] GlLoader glLoader() const override { return glfwGetProcAddress; }
    [[nodiscard]] bool isVisible() const override { return visible_; }
    void swapBuffers() override { glfwSwapBuffers(window_); }
    void setSize(Vec2i size) override { glfwSetWindowSize(window_, size.x, size.y); }
    void setTitle(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }

    void poll(std::vector<Event>& events) override {
        glfwPollEvents();
        std::ranges::move(events_, std::back_inserter(events));
        events_.clear();
    }

    [[nodiscard]] std::optional<ResizeEvent> actualSize() const override {
        return visible_ ? std::optional(measure(window_)) : std::nullopt;
    }

    [[nodiscard]] std::optional<int> refreshRate() const override {
        int count = 0;
        GLFWmonitor** monitors = glfwGetMonitors(&count);
        int fastest = 0;
        for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
            if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {
                fastest = std::max(fastest, mode->refreshRate);
            }
        }
        return visible_ && fastest > 0 ? std::optional(fastest) : std::nullopt;
    }

private:
    static ResizeEvent measure(GLFWwindow* window) {
        Vec2i size{};
        Vec2i pixels{};
        glfwGetWindowSize(window, &size.x, &size.y);
        glfwGetFramebufferSize(window, &pixels.x, &pixels.y);
        return {size, size.x > 0 && pixels.x > 0 ? static_cast<float>(pixels.x) / static_cast<float>(size.x) : 1};
    }

    static void send(GLFWwindow* window, Event event) {
        static_cast<GlfwSurface*>(glfwGetWindowUserPointer(window))->events_.push_back(std::move(event));
    }

    void listen() {
        glfwSetWindowUserPointer(window_, this);
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int /*scancode*/, int action, int /*modifiers*/) {
            send(window, KeyEvent{keyFromGlfw(code), action != GLFW_RELEASE, action == GLFW_REPEAT});
        });
        glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned codePoint) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(codePoint), bytes.data());
            send(window, TextEvent{{bytes.begin(), bytes.begin() + size}});
        });
        glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
            if (static_cast<std::size_t>(button) < mouseButtonCount) {
                send(window, MouseButtonEvent{static_cast<MouseButton>(button), action == GLFW_PRESS});
            }
        });
        glfwSetCursorPosCallback(window_,
                                 [](GLFWwindow* window, double x, double y) { send(window, MouseMoveEvent{{x, y}}); });
        glfwSetScrollCallback(window_,
                              [](GLFWwindow* window, double x, double y) { send(window, MouseWheelEvent{{x, y}}); });
        glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { send(window, measure(window)); });
        glfwSetWindowFocusCallback(
            window_, [](GLFWwindow* window, int focused) { send(window, FocusEvent{focused == GLFW_TRUE}); });
        glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { send(window, CloseEvent{}); });

        glfwSetCursorEnterCallback(window_, sendCrossing);
        sendCrossing(window_, glfwGetWindowAttrib(window_, GLFW_HOVERED));
    }

    /// A pointer that rests where the window appears sends no motion of its own.
    static void sendCrossing(GLFWwindow* window, int entered) {
        glm::dvec2 pointer{};
        glfwGetCursorPos(window, &pointer.x, &pointer.y);
        send(window, entered == GLFW_TRUE ? Event(MouseMoveEvent{pointer}) : Event(MouseLeaveEvent{}));
    }

    GLFWwindow* window_ = nullptr;
    std::vector<Event> events_;
    bool visible_;
};

} // namespace

std::unique_ptr<Surface> openGlfwSurface(const WindowConfig& config, WindowMode mode) {
    return std::make_unique<GlfwSurface>(config, mode);
}

} // namespace hibana
