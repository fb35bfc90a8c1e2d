#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"

namespace raytoy::io {

struct FolderEvent {
    enum class Kind {
        Created,
        /// Deleted, or renamed away.
        Removed,
        /// Renamed to this name, and so whole.
        MovedIn,
        /// Truncated or written, by a program that still has it open.
        Writing,
        /// Written, and closed as far as the system tells.
        Written,
        /// Its times or permissions changed.
        Touched,
        /// Events were dropped. It has no path.
        Overflow,
    };

    Kind kind;
    Path path;

    bool changesEntries() const {
        return kind == Kind::Created || kind == Kind::Removed || kind == Kind::MovedIn;
    }
};

/// The system's notifications about the entries of folders. Only `wake` may be called from another thread.
class FolderNotifier {
public:
    enum class Interest {
        /// The folder is on the way to another, and all that matters is that the way stays.
        Passage,
        Contents,
    };

    static std::unique_ptr<FolderNotifier> create();
    virtual ~FolderNotifier() = default;

    /// Follows the folder that now has this absolute path, which has no links in it.
    /// False if changes there may go unreported.
    virtual bool add(const Path& folder, Interest interest) = 0;
    /// Follows a file itself as far as the system can, so that it is `Touched` when it gets another name.
    virtual void addFile(const Path& /*file*/) {}
    /// Stops following the folders that were not added since the last call.
    virtual void dropUnused() = 0;

    /// Blocks until there are events, the time is up or `wake` is called, and may return early.
    virtual std::vector<FolderEvent> wait(std::optional<std::chrono::milliseconds> timeout) = 0;
    virtual void wake() = 0;
};

/// Equal for the spellings of a path that the system takes to be the same.
std::string spellingKey(const Path& path);

}  // namespace raytoy::io
