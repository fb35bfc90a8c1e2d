#include "io/route_finder.h"

namespace raytoy::io {

RouteFinder::Route RouteFinder::follow(const Path& path, bool isListed) {
    constexpr int mostLinks = 40;
    std::error_code fault;
    const Path absolute = std::filesystem::absolute(path.empty() ? Path(".") : path, fault);
    if (fault) return {{}, false};
    Route route = followAbsolute(absolute, true, mostLinks);
    if (isListed && std::filesystem::is_directory(route.end, fault)) {
        route.notified &= watch(route.end, FolderNotifier::Interest::Contents);
    }
    if (std::filesystem::is_regular_file(route.end, fault)) {
        notifier_.addFile(route.end);
        // A write through a hard link is reported only in the folder of that link.
        route.notified &= std::filesystem::hard_link_count(route.end, fault) == 1;
    }
    return route;
}

RouteFinder::Route RouteFinder::followAbsolute(const Path& path, bool isLast, int linksLeft) {
    if (!path.has_relative_path()) return {path};
    return step(followFolder(path.parent_path(), linksLeft), path.filename(), isLast, linksLeft);
}

RouteFinder::Route RouteFinder::followFolder(const Path& folder, int linksLeft) {
    // The entry starts as a dead end, which is what a link that leads back through itself is.
    const auto [known, isNew] = folders_.try_emplace(folder.native());
    if (isNew) known->second = followAbsolute(folder, false, linksLeft);
    return known->second;
}

RouteFinder::Route RouteFinder::step(Route from, const Path& name, bool isLast, int linksLeft) {
    using Interest = FolderNotifier::Interest;
    if (from.end.empty() || name.empty() || name == ".") return from;
    if (name == "..") return {from.end.parent_path(), from.notified};

    const Path entry = from.end / name;
    std::error_code fault;
    if (!isLast) {
        // A folder that may be passed but not read, as /home often is, is no reason to poll.
        watch(from.end, Interest::Passage);
        waypoints_.insert(spellingKey(entry));
        if (std::filesystem::is_directory(std::filesystem::symlink_status(entry, fault)))
            return {entry, from.notified};
    }
    const bool notified = watch(from.end, Interest::Contents) && from.notified;
    const std::filesystem::file_status status = std::filesystem::symlink_status(entry, fault);
    const bool isFolder = std::filesystem::is_directory(status);
    const bool isLink = std::filesystem::is_symlink(status);
    if (isFolder || isLink) waypoints_.insert(spellingKey(entry));
    if (!isLink) return {isLast || isFolder ? entry : Path(), notified};

    const Path destination = std::filesystem::read_symlink(entry, fault);
    if (fault || linksLeft == 0) return {{}, notified};
    Route route = followAbsolute(from.end / destination, isLast, linksLeft - 1);
    route.notified &= notified;
    return route;
}

bool RouteFinder::watch(const Path& folder, FolderNotifier::Interest interest) {
    const auto [known, isNew] = watched_.try_emplace({folder.native(), interest});
    if (isNew) known->second = notifier_.add(folder, interest);
    return known->second;
}

}  // namespace raytoy::io
