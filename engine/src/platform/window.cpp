#include "platform/surface.hpp"
#include "platform/window_size.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/outside.hpp>
#include <hibana/platform/window.hpp>

#include <glm/common.hpp>

namespace hibana {
namespace {

Vec2i checkedSize(Vec2i size, int smallestSide, const char* what = "window") {
    if (glm::clamp(size, smallestSide, Window::largestSide) != size || size.x * size.y > Window::mostPixels) {
        throw Error("a ", what, " cannot be ", size.x, "x", size.y, "; each side must be from ", smallestSide, " to ",
                    Window::largestSide, ", with at most ", Window::mostPixels, " pixels in all");
    }
    return size;
}

Vec2i devicePixelsOf(const ResizeEvent& metrics) {
    return metrics.pixelSize.value_or(glm::round(Vec2(metrics.size) * metrics.pixelRatio));
}

void checkPictureSize(PixelView picture) {
    if (picture.size().x > Window::largestIcon || picture.size().y > Window::largestIcon) {
        throw Error("an icon or cursor of ", picture.size().x, "x", picture.size().y, " is past the limit of ",
                    Window::largestIcon, " pixels a side");
    }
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

void checkResize(const ResizeEvent& resize) {
    constexpr float largestRatio = 16;
    if (std::isnan(resize.pixelRatio) || resize.pixelRatio <= 0 || resize.pixelRatio > largestRatio) {
        throw Error("the pixel ratio must be above 0 and at most ", largestRatio, ", but it is ", resize.pixelRatio);
    }
    checkedSize(resize.size, 0);
    checkedSize(devicePixelsOf(resize), 0, "window in device pixels");
}

Window::Window(const WindowConfig& config, std::optional<Graphics> headless, const Outside& outside)
    : outside_(outside), config_(config), metrics_{checkedSize(config.size, 1)}, headless_(headless.has_value()) {
    if (const double limit = config.frameLimit.value_or(0); !std::isfinite(limit) || (limit != 0 && limit < 1)) {
        throw Error("the frame limit must be at least 1, or 0 for none, but it is ", limit);
    }
    frameLimit_ = config.frameLimit.value_or(60);
    setCanvas(config.canvas);
    if (headless == Graphics::Off) {
        return;
    }
    surface_ = headless ? openHeadless(config) : openShown(config);
    desktop_ = surface_->desktopWindow();
    if (desktop_ == nullptr) {
        return;
    }
    apply(desktop_->measure());
    if (const auto rate = desktop_->refreshRate()) {
        // Rates are reported in whole hertz. One more keeps the limiter from fighting a working vsync.
        frameLimit_ = config.frameLimit.value_or(*rate + 1);
    }
}

Window::~Window() = default;

void Window::tell(const auto& request) {
    if (desktop_ != nullptr) {
        request(*desktop_);
    }
}

void Window::configure() {
    tell([this](DesktopWindow& desktop) { desktop.configure(config_); });
}

void Window::setSize(Vec2i size) {
    checkResize({checkedSize(size, 1), metrics_.pixelRatio});
    if (!config_.fullScreen) {
        metrics_ = {size, metrics_.pixelRatio};
    }
    tell([size](DesktopWindow& desktop) { desktop.setSize(size); });
}

Vec2i Window::pixelSize() const { return devicePixelsOf(metrics_); }

CanvasLayout Window::canvas() const {
    return config_.canvas ? CanvasLayout::of(*config_.canvas, pixelSize())
                          : CanvasLayout{size(), pixelRatio(), {{}, pixelSize()}};
}

void Window::setCanvas(const std::optional<CanvasConfig>& canvas) {
    if (canvas) {
        checkedSize(canvas->size, 1, "canvas");
    }
    config_.canvas = canvas;
}

Vec2 Window::toCanvas(Vec2 windowPoint) const {
    const CanvasLayout layout = canvas();
    return config_.canvas ? (windowPoint * pixelRatio() - Vec2(layout.viewport.location)) / layout.scale : windowPoint;
}

Vec2i Window::position() const { return desktop_ != nullptr ? desktop_->position() : headlessPosition_; }

void Window::setPosition(Vec2i position) {
    headlessPosition_ = position;
    tell([position](DesktopWindow& desktop) { desktop.setPosition(position); });
}

void Window::setIcon(PixelView icon) {
    checkPictureSize(icon);
    tell([icon](DesktopWindow& desktop) { desktop.setIcon(icon); });
}

void Window::focus() {
    tell([](DesktopWindow& desktop) { desktop.focus(); });
}

void Window::setCursor(SystemCursor shape) {
    tell([shape](DesktopWindow& desktop) { desktop.setCursor(shape); });
}

void Window::setCursor(PixelView image, Vec2i hotspot) {
    checkPictureSize(image);
    if (!Rect{{}, image.size()}.contains(hotspot)) {
        throw Error("a cursor's hotspot must be inside its image of ", image.size().x, "x", image.size().y,
                    ", but it is ", hotspot.x, ",", hotspot.y);
    }
    tell([&](DesktopWindow& desktop) { desktop.setCursor(image, hotspot); });
}

void Window::setCursorMode(CursorMode mode) {
    cursorMode_ = mode;
    tell([mode](DesktopWindow& desktop) { desktop.setCursorMode(mode); });
}

std::string Window::clipboard() const {
    return outside_.ask([this] { return ownsClipboard() ? ownClipboard_ : desktop_->clipboard(); });
}

void Window::setClipboard(std::string text) {
    if (ownsClipboard()) {
        ownClipboard_ = std::move(text);
    } else {
        desktop_->setClipboard(text);
    }
}

void Window::addGamepadMappings(const std::string& mappings) {
    tell([&mappings](DesktopWindow& desktop) { desktop.addGamepadMappings(mappings); });
}

void Window::poll(std::vector<Event>& events) {
    tell([&events](DesktopWindow& desktop) { desktop.poll(events); });
}

void Window::apply(const Event& event) {
    if (const auto* resize = std::get_if<ResizeEvent>(&event)) {
        checkResize(*resize);
        metrics_ = *resize;
        if (replaying_ && desktop_ != nullptr && std::min(size().x, size().y) > 0) {
            desktop_->setSize(glm::round(Vec2(pixelSize()) / desktop_->measure().pixelRatio));
        }
    } else if (const auto* focus = std::get_if<FocusEvent>(&event)) {
        focused_ = focus->focused;
    }
}

} // namespace hibana
