#pragma once

#include <chrono>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "io/disk_files.h"
#include "io/folder_notifier.h"

namespace raytoy::io {

/// Decides, from events and stamps, when the watched paths have changed and are fit to be read.
/// It has no thread and reads no clock.
class ChangeTracker {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::milliseconds quietSpell{100};
    static constexpr std::chrono::milliseconds pollInterval{250};

    explicit ChangeTracker(FolderNotifier& notifier);

    void replace(const Dependencies& dependencies, Time now);

    /// True if a change is to be reported now.
    bool update(const std::vector<FolderEvent>& events, Time now);

    /// When `update` is due even if nothing happens.
    std::optional<Time> nextUpdate() const;

private:
    struct Target {
        Path path;
        FileStamp stamp;
        bool isListed = false;
        bool isPolled = false;
    };

    bool returnToWorkingFolder();
    void findRoutes();
    void note(const FolderEvent& event);
    void noteFileEvent(Target& target, FolderEvent::Kind kind);
    bool compare(Target& target);
    bool compareAll();
    void poll();
    bool takeReport();

    FolderNotifier& notifier_;
    /// What relative paths meant at the start; empty if that is unknown.
    Path workingFolder_;
    bool isAstray_ = false;
    std::vector<Target> targets_;
    /// By spelling key: the entries that targets end at, and those on their way.
    std::unordered_multimap<std::string, Target*> ends_;
    std::unordered_set<std::string> waypoints_;

    Time now_;
    std::optional<Time> quietAt_;
    std::optional<Time> pollAt_;

    /// The paths that are truncated, missing or still open, and that hold back a finished save.
    std::set<Path> halfWay_;
    bool saveFinished_ = false;
    /// An unchanged stamp must not clear this, because two saves in one tick of the clock have the same
    /// stamp.
    bool eventSeen_ = false;
    bool stampDiffers_ = false;
    bool listingInDoubt_ = false;
    bool routesInDoubt_ = false;
    bool waypointMovedIn_ = false;
};

}  // namespace raytoy::io
