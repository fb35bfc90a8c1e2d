#pragma once

#include <memory>
#include <utility>

#include "base/text.h"
#include "io/file_lock.h"

namespace raytoy::storage {

/// A locked file that marks a shader as open. A marker found unlocked was left by a crash or a kill.
class RunMarker {
public:
    /// Never throws: if the state folder cannot be written, no marker is made.
    explicit RunMarker(const Path& identity);
    RunMarker(const RunMarker&) = delete;
    RunMarker& operator=(const RunMarker&) = delete;
    ~RunMarker();

    /// Whether the last run left it behind. It says so once.
    bool takeUncleanEnd() { return std::exchange(unclean_, false); }

private:
    Path path_;
    std::unique_ptr<io::FileLock> lock_;
    bool unclean_ = false;
};

}  // namespace raytoy::storage
