#pragma once

#include <memory>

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

    bool lastRunWasUnclean() const { return unclean_; }

private:
    Path path_;
    std::unique_ptr<io::FileLock> lock_;
    bool unclean_ = false;
};

}  // namespace raytoy::storage
