#pragma once

#include <functional>
#include <memory>

#include "io/disk_files.h"

namespace raytoy::io {

/// Reports changes to a set of paths, from the system's notifications; it polls only where there are none.
class FileWatcher {
public:
    /// `onChange` runs on the watcher's thread: at once for a finished save, and after a short quiet
    /// spell for a state that may be half-way (a file truncated, deleted or renamed away).
    explicit FileWatcher(std::function<void()> onChange);
    ~FileWatcher();

    /// Replaces the watched set. A path that already differs from its stamp counts as changed.
    /// A listed folder changes when an entry that is not hidden or an editor's backup comes or goes.
    void watch(Dependencies dependencies);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace raytoy::io
