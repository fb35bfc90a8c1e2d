// Without these, older EGL headers bring in Xlib and its macros.
#define EGL_NO_X11
#define MESA_EGL_NO_X11_HEADERS
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <vector>

#include "base/diagnostic.h"
#include "platform/headless.h"
#include "platform/system.h"

namespace raytoy::platform {
namespace {

class EglContext : public GlContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    /// The display is never terminated: all contexts share it, and EGL does not count references to it.
    ~EglContext() override {
        if (eglGetCurrentContext() == context_) EglContext::release();
        eglDestroyContext(display_, context_);
    }

    void makeCurrent() override {
        if (!bind(context_)) {
            throw Error(fmt::format("cannot use the OpenGL context: EGL error {:#x}", eglGetError()));
        }
    }
    void release() override { bind(EGL_NO_CONTEXT); }

    bool bind(EGLContext context) {
        // Each thread starts out with OpenGL ES as its API.
        return eglBindAPI(EGL_OPENGL_API) &&
               eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    }

private:
    EGLDisplay display_;
    EGLContext context_;
};

/// Reads LIBGL_ALWAYS_SOFTWARE as Mesa does. Other drivers ignore it, so raytoy applies it to the device
/// choice.
bool softwareIsForced() {
    const std::string value = lowerCase(environmentVariable("LIBGL_ALWAYS_SOFTWARE").value_or(""));
    return value == "1" || value == "true" || value == "y" || value == "yes";
}

std::vector<EGLDeviceEXT> findDevices(bool software) {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (!queryDevices || !queryString) return {};
    if (!queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count)) return {};
    devices.resize(static_cast<size_t>(count));
    std::erase_if(devices, [&](EGLDeviceEXT device) {
        const char* extensions = queryString(device, EGL_EXTENSIONS);
        const std::string_view names = extensions ? extensions : "";
        return (names.find("EGL_MESA_device_software") != std::string_view::npos) != software;
    });
    return devices;
}

/// Returns null if this EGL display cannot create a context.
std::unique_ptr<GlContext> tryEglContext(EGLenum eglPlatform, void* nativeDisplay) {
    EGLDisplay display = eglGetPlatformDisplay(eglPlatform, nativeDisplay, nullptr);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr)) return nullptr;
    if (!eglBindAPI(EGL_OPENGL_API)) return nullptr;
    // clang-format off
    const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    // clang-format on
    EGLContext handle = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (handle == EGL_NO_CONTEXT) return nullptr;
    auto context = std::make_unique<EglContext>(display, handle);
    if (!context->bind(handle)) return nullptr;
    return context;
}

}  // namespace

HeadlessContext createHeadlessContext() {
    for (EGLDeviceEXT device : findDevices(softwareIsForced())) {
        if (auto context = tryEglContext(EGL_PLATFORM_DEVICE_EXT, device)) {
            return {std::move(context), eglGetProcAddress};
        }
    }
    if (auto context = tryEglContext(EGL_PLATFORM_SURFACELESS_MESA, nullptr)) {
        return {std::move(context), eglGetProcAddress};
    }
    if (HeadlessContext hidden = tryHiddenWindow(); hidden.context) return hidden;
    throw Error(
        "cannot get an OpenGL 3.3 context from EGL; install your GPU's driver, or Mesa (libegl-mesa0 and "
        "libgl1-mesa-dri), with which LIBGL_ALWAYS_SOFTWARE=1 draws without a GPU");
}

}  // namespace raytoy::platform
