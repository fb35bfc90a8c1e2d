#include <sys/resource.h>
#include <unistd.h>

#include "platform/native_system.h"
#include "platform/system.h"

namespace raytoy::platform {
namespace {

/// The XDG specification says to ignore a relative path.
Path xdgFolder(const char* variable, const char* usualPlace) {
    const Path chosen = environmentVariable(variable).value_or("");
    return (chosen.is_absolute() ? chosen : homeFolder() / usualPlace) / "raytoy";
}

}  // namespace

Path programPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Path configFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return xdgFolder("XDG_STATE_HOME", ".local/state");
}

void lowerThreadPriority() {
    // On Linux each thread has its own niceness.
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10);
}

}  // namespace raytoy::platform
