#include <fcntl.h>
#include <mach-o/dyld.h>
#include <pthread.h>
#include <sys/socket.h>

#include "base/diagnostic.h"
#include "platform/descriptor.h"
#include "platform/headless.h"
#include "platform/native_system.h"
#include "platform/system.h"

namespace raytoy::platform {

Path programPath() {
    uint32_t length = 0;
    _NSGetExecutablePath(nullptr, &length);
    std::string path(length, '\0');
    _NSGetExecutablePath(path.data(), &length);
    std::error_code ignored;
    return std::filesystem::canonical(path.c_str(), ignored);
}

Path configFolder() {
    return homeFolder() / "Library/Application Support/raytoy";
}

Path stateFolder() {
    return homeFolder() / "Library/Caches/raytoy";
}

void lowerThreadPriority() {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}

std::array<Descriptor, 2> makeSocketPair() {
    int ends[2] = {};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return {Descriptor(), Descriptor()};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

HeadlessContext createHeadlessContext() {
    HeadlessContext hidden = tryHiddenWindow();
    if (hidden.context) return hidden;
    throw Error(
        "cannot get an OpenGL 3.3 context; macOS gives one only to a user who is logged in at the screen");
}

}  // namespace raytoy::platform
