#include <mach-o/dyld.h>
#include <pthread.h>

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
    // Unsaved text is kept here, so it must not be among the caches that the system clears.
    return configFolder() / "state";
}

void lowerThreadPriority() {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}

}  // namespace raytoy::platform
