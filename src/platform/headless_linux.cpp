// Without these, older EGL headers bring in Xlib and its macros.
#define EGL_NO_X11
#define MESA_EGL_NO_X11_HEADERS
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <vector>

#include "base/diagnostic.h"
#include "platform/gpu_choice.h"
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

std::string deviceString(EGLDeviceEXT device, EGLint name) {
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    const char* text = query ? query(device, name) : nullptr;
    return text ? text : "";
}

Gpu describeDevice(EGLDeviceEXT device) {
    const Path node = Path(deviceString(device, EGL_DRM_DEVICE_FILE_EXT)).filename();
    if (node.empty()) return {};
    const Path folder = "/sys/class/drm" / node / "device";
    const auto read = [&](const char* name) {
        std::string word;
        std::ifstream(folder / name) >> word;
        return replaceAll(word, "0x", "");
    };
    std::error_code ignored;
    const std::string bus = std::filesystem::read_symlink(folder, ignored).filename();
    return {"pci-" + replaceAll(replaceAll(bus, ":", "_"), ".", "_"), read("vendor") + ":" + read("device"),
            read("boot_vga") == "1"};
}

/// EGL ignores the variables that choose a window's GPU, so they are applied here.
std::vector<EGLDeviceEXT> findDevices(bool software) {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (!queryDevices || !queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count))
        return {};
    devices.resize(static_cast<size_t>(count));
    std::erase_if(devices, [&](EGLDeviceEXT device) {
        return (deviceString(device, EGL_EXTENSIONS).find("EGL_MESA_device_software") != std::string::npos) !=
               software;
    });
    std::vector<Gpu> gpus(devices.size());
    std::ranges::transform(devices, gpus.begin(), describeDevice);
    const bool wantsNvidia = environmentVariable("__NV_PRIME_RENDER_OFFLOAD") == "1";
    std::vector<EGLDeviceEXT> ordered;
    for (const size_t index :
         orderGpus(gpus, wantsNvidia ? "10de:" : environmentVariable("DRI_PRIME").value_or("")))
        ordered.push_back(devices[index]);
    return ordered;
}

/// Asks for a context that reports a reset of the driver, and else for any.
EGLContext createEglContext(EGLDisplay display, EGLContext sharesWith) {
    for (const auto& [major, minor] : contextVersions) {
        for (const EGLint onReset : {EGL_LOSE_CONTEXT_ON_RESET, EGL_NONE}) {
            // clang-format off
            const EGLint attributes[] = {
                EGL_CONTEXT_MAJOR_VERSION, major,
                EGL_CONTEXT_MINOR_VERSION, minor,
                EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                onReset == EGL_NONE ? EGL_NONE : EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, onReset,
                EGL_NONE};
            // clang-format on
            if (EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, sharesWith, attributes))
                return context;
        }
    }
    return EGL_NO_CONTEXT;
}

/// The context is null if this EGL display cannot create one.
HeadlessContext tryEglContext(EGLenum eglPlatform, void* nativeDisplay) {
    EGLDisplay display = eglGetPlatformDisplay(eglPlatform, nativeDisplay, nullptr);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr)) return {};
    EGLContext handle =
        eglBindAPI(EGL_OPENGL_API) ? createEglContext(display, EGL_NO_CONTEXT) : EGL_NO_CONTEXT;
    if (handle == EGL_NO_CONTEXT) return {};
    auto context = std::make_unique<EglContext>(display, handle);
    if (!context->bind(handle)) return {};
    return {std::move(context), eglGetProcAddress, [display, handle]() -> std::unique_ptr<GlContext> {
                EGLContext sibling = createEglContext(display, handle);
                return sibling == EGL_NO_CONTEXT ? nullptr : std::make_unique<EglContext>(display, sibling);
            }};
}

}  // namespace

HeadlessContext createHeadlessContext() {
    for (EGLDeviceEXT device : findDevices(softwareIsForced())) {
        if (HeadlessContext made = tryEglContext(EGL_PLATFORM_DEVICE_EXT, device); made.context) return made;
    }
    if (HeadlessContext made = tryEglContext(EGL_PLATFORM_SURFACELESS_MESA, nullptr); made.context)
        return made;
    return openHiddenWindow(
        "install your GPU's driver, or Mesa (libegl-mesa0 and libgl1-mesa-dri), with which "
        "LIBGL_ALWAYS_SOFTWARE=1 draws without a GPU");
}

}  // namespace raytoy::platform
