#include "storage/run_marker.h"

#include <fmt/format.h>

#include "base/attempt.h"
#include "platform/system.h"

namespace raytoy::storage {

RunMarker::RunMarker(const Path& identity) {
    attempt([&] {
        path_ = platform::stateFolder() / "open" / fmt::format("{:x}", std::filesystem::hash_value(identity));
        const bool existed = std::filesystem::exists(path_);
        lock_ = io::FileLock::tryAcquire(path_);
        unclean_ = existed && lock_;
    });
}

RunMarker::~RunMarker() {
    if (!lock_) return;
    lock_.reset();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace raytoy::storage
