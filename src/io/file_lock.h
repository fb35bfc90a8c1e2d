#pragma once

#include <memory>

#include "base/text.h"

namespace raytoy::io {

/// An exclusive lock between raytoy processes on a lock file, which is made if need be and stays empty.
/// The system lifts it when its process ends, however that happens.
class FileLock {
public:
    /// Waits for the lock. Throws an Error if the file cannot be made.
    static std::unique_ptr<FileLock> acquire(const Path& path);
    /// Null if someone holds it.
    static std::unique_ptr<FileLock> tryAcquire(const Path& path);

    virtual ~FileLock() = default;
};

}  // namespace raytoy::io
