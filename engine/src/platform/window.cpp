#include "platform/surface.hpp"

#include <hibana/core/error.hpp>
#include <hibana/platform/window.hpp>

#include <glm/common.hpp>

namespace hibana {
namespace {

Vec2i checkedSize(Vec2i size, int smallestSide) {
    if (glm::clamp(size, smallestSide, Window::largestSide) != size) {
        throw Error("a window cannot be ", size.x, "x", size.y, "; each side must be from 1 to ", Window::largestSide);
    }
    return size;
}

std::unique_ptr<Surface> openShown(const WindowConfig& config) {
    try {
        return openGlfwSurface(config, WindowMode::Shown);
    } catch (const Error& cause) {
        throw Error("cannot open a window with OpenGL 3.3 (", cause.what(),
                    "); check that there is a display and update the graphics driver, or run with --headless");
    }
}

std::unique_ptr<Surface> openHeadless(const WindowConfig& config) {
    std::string causes;
#ifdef HIBANA_HAS_EGL
    try {
        return openEglSurface();
    } catch (const Error& cause) {
        causes = concat("EGL: ", cause.what(), "; ");
    }
#endif
    try {
        return openGlfwSurface(config, WindowMode::Hidden);
    } catch (const Error& cause) {
        throw Error("no usable OpenGL 3.3 for a headless app (", causes, "hidden window: ", cause.what(),
                    "); install a driver (on Debian: libegl1 and libgl1-mesa-dri), or use headless(Graphics::Off)");
    }
}

} // namespace

Window::Window(const WindowConfig& config, std::optional<Graphics> headless)
    : title_(config.title), size_(checkedSize(config.size, 1)), headless_(headless.has_value()) {
    if (const double limit = config.frameLimit.value_or(0); !std::isfinite(limit) || (limit != 0 && limit < 1)) {
        throw Error("the frame limit must be at least 1, or 0 for none, but it is ", limit);
    }
    frameLimit_ = config.frameLimit.value_or(60);
    if (headless == Graphics::Off) {
        return;
    }
    surface_ = headless ? openHeadless(config) : openShown(config);
    if (const auto actual = surface_->actualSize()) {
        apply(*actual);
    }
    if (const auto rate = surface_->refreshRate()) {
        // Rates are reported in whole hertz. One more keeps the limiter from fighting a working vsync.
        frameLimit_ = config.frameLimit.value_or(*rate + 1);
    }
}

Window::~Window() = default;

void Window::setSize(Vec2i size) {
    size_ = checkedSize(size, 1);
    if (surface_) {
        surface_->setSize(size);
    }
}

Vec2i Window::pixelSize() const { return {glm::round(Vec2(size_) * pixelRatio_)}; }

void Window::setTitle(std::string title) {
    title_ = std::move(title);
    if (surface_) {
        surface_->setTitle(title_);
    }
}

void Window::poll(std::vector<Event>& events) {
    if (surface_) {
        surface_->poll(events);
    }
}

void Window::apply(const Event& event) {
    if (const auto* resize = std::get_if<ResizeEvent>(&event)) {
        constexpr float largestRatio = 16;
        if (std::isnan(resize->pixelRatio) || resize->pixelRatio <= 0 || resize->pixelRatio > largestRatio) {
            throw Error("the pixel ratio must be above 0 and at most ", largestRatio, ", but it is ",
                        resize->pixelRatio);
        }
        size_ = checkedSize(resize->size, 0);
        pixelRatio_ = resize->pixelRatio;
    } else if (const auto* focus = std::get_if<FocusEvent>(&event)) {
        focused_ = focus->focused;
    }
}

} // namespace hibana
