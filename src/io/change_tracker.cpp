#include "io/change_tracker.h"

#include <algorithm>
#include <utility>

#include "io/folder_entries.h"
#include "io/native_file.h"
#include "io/route_finder.h"

namespace raytoy::io {
namespace {

bool looksHalfSaved(const FileStamp& stamp) {
    return stamp.kind == FileKind::Missing || (stamp.kind == FileKind::Regular && stamp.size == 0);
}

bool leadsFurther(const Path& entry) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::symlink_status(entry, ignored);
    return std::filesystem::is_symlink(status) || std::filesystem::is_directory(status);
}

}  // namespace

ChangeTracker::ChangeTracker(FolderNotifier& notifier) : notifier_(notifier) {
    std::error_code ignored;
    workingFolder_ = std::filesystem::current_path(ignored);
}

/// A process stays in its working directory when that is removed or renamed, and so would never see a new
/// folder of that name. False while there is none.
bool ChangeTracker::returnToWorkingFolder() {
    std::error_code fault;
    if (workingFolder_.empty() || std::filesystem::current_path(fault) == workingFolder_) return true;
    std::filesystem::current_path(workingFolder_, fault);
    return !fault;
}

void ChangeTracker::replace(const Dependencies& dependencies, Time now) {
    now_ = now;
    targets_.clear();
    for (auto [path, stamp] : dependencies.paths) {
        // A folder's contents matter only if the load listed them.
        if (stamp.kind == FileKind::Folder) stamp.size = 0;
        targets_.push_back({path, stamp, false});
    }
    for (const auto& [path, stamp] : dependencies.listedFolders) targets_.push_back({path, stamp, true});
    std::erase_if(halfWay_, [&](const Path& path) { return !dependencies.paths.contains(path); });
    stampDiffers_ = false;
    findRoutes();
    compareAll();
}

bool ChangeTracker::update(const std::vector<FolderEvent>& events, Time now) {
    now_ = now;
    for (const FolderEvent& event : events) note(event);
    if (pollAt_ && now >= *pollAt_) poll();
    if (std::exchange(routesInDoubt_, false)) {
        findRoutes();
        // Renaming a link or a folder into place is a finished save too.
        if (compareAll() && waypointMovedIn_) saveFinished_ = true;
        waypointMovedIn_ = false;
    }
    return takeReport();
}

std::optional<ChangeTracker::Time> ChangeTracker::nextUpdate() const {
    if (quietAt_ && pollAt_) return std::min(*quietAt_, *pollAt_);
    return quietAt_ ? quietAt_ : pollAt_;
}

void ChangeTracker::findRoutes() {
    RouteFinder finder(notifier_);
    ends_.clear();
    isAstray_ = !returnToWorkingFolder();
    bool polls = isAstray_;
    for (Target& target : targets_) {
        const RouteFinder::Route route = finder.follow(target.path, target.isListed);
        if (!route.end.empty()) ends_.emplace(spellingKey(route.end), &target);
        target.isPolled = !route.notified;
        polls |= target.isPolled;
    }
    waypoints_ = finder.takeWaypoints();
    notifier_.dropUnused();
    pollAt_ = polls ? std::optional(now_ + pollInterval) : std::nullopt;
}

void ChangeTracker::note(const FolderEvent& event) {
    if (event.kind == FolderEvent::Kind::Overflow) {
        routesInDoubt_ = eventSeen_ = true;
        quietAt_ = now_ + quietSpell;
        return;
    }
    const std::string key = spellingKey(event.path);
    for (auto [end, last] = ends_.equal_range(key); end != last; ++end)
        noteFileEvent(*end->second, event.kind);
    if (!event.changesEntries()) return;

    if (waypoints_.contains(key) || (ends_.contains(key) && leadsFurther(event.path))) {
        routesInDoubt_ = true;
        waypointMovedIn_ |= event.kind == FolderEvent::Kind::MovedIn;
    }
    const auto [first, last] = ends_.equal_range(spellingKey(event.path.parent_path()));
    const bool isListed = std::any_of(first, last, [](const auto& end) { return end.second->isListed; });
    if (isListed && !isScratchName(toUtf8(event.path.filename()))) {
        // Judged later, by the names: an entry that is saved by renaming goes, and comes back.
        listingInDoubt_ = true;
        if (!quietAt_) quietAt_ = now_ + quietSpell;
    }
}

void ChangeTracker::noteFileEvent(Target& target, FolderEvent::Kind kind) {
    // A folder that comes or goes is a waypoint, and is compared along with the routes.
    if (target.isListed || target.stamp.kind == FileKind::Folder) return;
    if (kind == FolderEvent::Kind::Touched) {
        routesInDoubt_ |= compare(target);
        return;
    }
    target.stamp = metadataOf(target.path);
    eventSeen_ = true;
    quietAt_ = now_ + quietSpell;
    const bool endsSave = kind == FolderEvent::Kind::Written || kind == FolderEvent::Kind::MovedIn;
    if (endsSave && !looksHalfSaved(target.stamp)) {
        saveFinished_ = true;
        halfWay_.erase(target.path);
    } else {
        halfWay_.insert(target.path);
    }
}

/// A stamp cannot tell whether the writer has finished, so a change is reported after the debounce delay.
bool ChangeTracker::compare(Target& target) {
    const FileStamp stamp = target.isListed ? stampOf(target.path) : metadataOf(target.path);
    if (stamp == target.stamp) return false;
    target.stamp = stamp;
    if (!target.isListed && looksHalfSaved(stamp)) halfWay_.insert(target.path);
    stampDiffers_ = true;
    quietAt_ = now_ + quietSpell;
    return true;
}

bool ChangeTracker::compareAll() {
    bool differs = false;
    for (Target& target : targets_) differs |= compare(target);
    return differs;
}

void ChangeTracker::poll() {
    if (isAstray_ && returnToWorkingFolder()) routesInDoubt_ = true;
    for (Target& target : targets_) {
        if (target.isPolled && compare(target)) routesInDoubt_ = true;
    }
    pollAt_ = now_ + pollInterval;
}

bool ChangeTracker::takeReport() {
    const bool isQuiet = quietAt_ && now_ >= *quietAt_;
    if (!isQuiet && !(saveFinished_ && halfWay_.empty())) return false;
    if (isQuiet && std::exchange(listingInDoubt_, false)) {
        for (Target& target : targets_) {
            if (target.isListed) compare(target);
        }
    }
    const bool changed = eventSeen_ || stampDiffers_;
    saveFinished_ = eventSeen_ = stampDiffers_ = false;
    halfWay_.clear();
    if (!listingInDoubt_) quietAt_.reset();
    return changed;
}

}  // namespace raytoy::io
