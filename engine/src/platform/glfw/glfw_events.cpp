#include "platform/glfw/glfw_events.hpp"

#include "core/utf8.hpp"
#include "platform/glfw/glfw_keys.hpp"

#include <GLFW/glfw3.h>

#include <span>
#include <utility>

namespace hibana {
namespace {

void send(GLFWwindow* window, Event event) {
    static_cast<std::vector<Event>*>(glfwGetWindowUserPointer(window))->push_back(std::move(event));
}

void sendSize(GLFWwindow* window) { send(window, metricsOf(window).resizeEvent()); }

void sendPointer(GLFWwindow* window, double x, double y) { send(window, metricsOf(window).moveEvent({x, y})); }

/// A pointer that rests where the window appears sends no motion of its own.
void sendCrossing(GLFWwindow* window, int entered) {
    glm::dvec2 pointer{};
    glfwGetCursorPos(window, &pointer.x, &pointer.y);
    entered == GLFW_TRUE ? sendPointer(window, pointer.x, pointer.y) : send(window, MouseLeaveEvent{});
}

void sendText(GLFWwindow* window, unsigned codePoint) { send(window, TextEvent{encodeUtf8(codePoint)}); }

void sendFiles(GLFWwindow* window, int count, const char** names) {
    FileDropEvent drop;
    for (const char* name : std::span(names, static_cast<std::size_t>(count))) {
        drop.files.emplace_back(reinterpret_cast<const char8_t*>(name));
    }
    if (!drop.files.empty()) {
        send(window, std::move(drop));
    }
}

} // namespace

NativeMetrics metricsOf(GLFWwindow* window) {
    NativeMetrics metrics;
    glfwGetWindowSize(window, &metrics.size.x, &metrics.size.y);
    glfwGetFramebufferSize(window, &metrics.pixelSize.x, &metrics.pixelSize.y);
    glfwGetWindowContentScale(window, &metrics.contentScale, nullptr);
    metrics.contentScale = metrics.contentScale > 0 ? metrics.contentScale : 1;
    return metrics;
}

void listenTo(GLFWwindow* window, std::vector<Event>& events) {
    glfwSetWindowUserPointer(window, &events);
    glfwSetKeyCallback(window, [](GLFWwindow* from, int code, int /*scancode*/, int action, int /*modifiers*/) {
        send(from, KeyEvent{keyFromGlfw(code), action != GLFW_RELEASE, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(window, sendText);
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
        if (std::cmp_less(button, mouseButtonCount)) {
            send(from, MouseButtonEvent{static_cast<MouseButton>(button), action == GLFW_PRESS});
        }
    });
    glfwSetCursorPosCallback(window, sendPointer);
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) { send(from, MouseWheelEvent{{x, y}}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { sendSize(from); });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* from, float, float) { sendSize(from); });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int focused) { send(from, FocusEvent{focused != 0}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { send(from, CloseEvent{}); });
    glfwSetDropCallback(window, sendFiles);
    glfwSetCursorEnterCallback(window, sendCrossing);
    sendCrossing(window, glfwGetWindowAttrib(window, GLFW_HOVERED));
}

} // namespace hibana
