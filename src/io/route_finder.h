#pragma once

#include <map>
#include <string>
#include <unordered_set>

#include "io/folder_notifier.h"

namespace raytoy::io {

/// Follows paths as the system would, and has each folder watched before it looks inside, so that no
/// change falls between the look and the watch. It serves one pass over a set of paths.
class RouteFinder {
public:
    struct Route {
        /// The entry that the path names, free of links. Empty if a folder on the way is missing.
        Path end;
        /// False if only polling can tell of a change.
        bool notified = true;
    };

    explicit RouteFinder(FolderNotifier& notifier) : notifier_(notifier) {}

    Route follow(const Path& path, bool isListed);

    /// The spelling keys of the folders and links that the routes pass, and of the gaps where they stop.
    std::unordered_set<std::string> takeWaypoints() { return std::move(waypoints_); }

private:
    Route followFolder(const Path& folder, int linksLeft);
    Route step(Route from, const Path& name, bool isLast, int linksLeft);
    Route followAbsolute(const Path& path, bool isLast, int linksLeft);
    bool watch(const Path& folder, FolderNotifier::Interest interest);

    FolderNotifier& notifier_;
    std::map<Path::string_type, Route> folders_;
    std::map<std::pair<Path::string_type, FolderNotifier::Interest>, bool> watched_;
    std::unordered_set<std::string> waypoints_;
};

}  // namespace raytoy::io
