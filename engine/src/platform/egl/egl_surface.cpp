#include "platform/surface.hpp"

#include <hibana/core/error.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <utility>

namespace hibana {
namespace {

template <class Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Displays that need no window system, the likeliest GPU first.
std::vector<EGLDisplay> candidateDisplays() {
    const auto getDisplay = extension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    const auto queryDevices = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto queryDevice = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::vector<EGLDisplay> displays;
    if (getDisplay == nullptr) {
        return displays;
    }
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryDevice != nullptr) {
        queryDevices(devices.size(), devices.data(), &count);
    }
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
        const char* extensions = queryDevice(devices[i], EGL_EXTENSIONS);
        if (extensions == nullptr || std::string_view(extensions).find("device_software") == std::string_view::npos) {
            displays.push_back(getDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
        }
    }
    displays.push_back(getDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

EGLContext createContext(EGLDisplay display) {
    constexpr std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    constexpr std::array version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, wanted.data(), &config, 1, &found) == EGL_FALSE || found == 0) {
        return EGL_NO_CONTEXT;
    }
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
}

/// The display is never terminated, because every app in the process shares it.
class EglSurface final : public Surface {
public:
    EglSurface(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}

    ~EglSurface() override {
        if (eglGetCurrentContext() == context_) {
            eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
        eglDestroyContext(display_, context_);
    }

    void makeCurrent() override {
        if (eglGetCurrentContext() != context_ &&
            eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
            throw Error("cannot use the headless OpenGL context (EGL error ", eglGetError(),
                        "); keep each app on one thread, and do not share a thread with a windowed app");
        }
    }

    [[nodiscard]] GlLoader glLoader() const override { return eglGetProcAddress; }

private:
    EGLDisplay display_;
    EGLContext context_;
};

} // namespace

std::unique_ptr<Surface> openEglSurface() {
    for (EGLDisplay display : candidateDisplays()) {
        if (EGLContext context = createContext(display); context != EGL_NO_CONTEXT) {
            return std::make_unique<EglSurface>(display, context);
        }
    }
    throw Error("no driver offers a 3.3 core context");
}

} // namespace hibana
