#include "io/file_watcher.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "io/change_tracker.h"

namespace raytoy::io {
namespace {

/// Whether a file that was not watched before is so new that another save could leave its stamp as it is.
bool addsFreshFile(const Dependencies& next, const Dependencies& previous) {
    const auto lately = std::chrono::system_clock::now() - std::chrono::seconds(2);
    const int64_t threshold = std::chrono::nanoseconds(lately.time_since_epoch()).count();
    return std::any_of(next.paths.begin(), next.paths.end(), [&](const auto& entry) {
        return entry.second.modified > threshold && !previous.paths.contains(entry.first);
    });
}

std::optional<std::chrono::milliseconds> timeUntil(std::optional<ChangeTracker::Time> time) {
    if (!time) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*time - std::chrono::steady_clock::now());
    return std::max(left, std::chrono::milliseconds(0));
}

}  // namespace

struct FileWatcher::State {
    const std::unique_ptr<FolderNotifier> notifier = FolderNotifier::create();
    std::thread thread;

    std::mutex mutex;
    std::condition_variable adoption;
    std::shared_ptr<const Dependencies> wanted = std::make_shared<Dependencies>();
    std::shared_ptr<const Dependencies> adopted = wanted;
    bool stopping = false;

    void run(const std::function<void()>& onChange) {
        ChangeTracker tracker(*notifier);
        while (true) {
            const std::vector<FolderEvent> events = notifier->wait(timeUntil(tracker.nextUpdate()));
            std::unique_lock lock(mutex);
            if (stopping) return;
            // Before the events are judged, as they may have come after the call that set this.
            if (const auto next = wanted; next != adopted) {
                lock.unlock();
                tracker.replace(*next, std::chrono::steady_clock::now());
                lock.lock();
                adopted = next;
                adoption.notify_all();
            }
            lock.unlock();
            if (tracker.update(events, std::chrono::steady_clock::now())) onChange();
        }
    }
};

FileWatcher::FileWatcher(std::function<void()> onChange) : state_(std::make_unique<State>()) {
    state_->thread = std::thread(&State::run, state_.get(), std::move(onChange));
}

FileWatcher::~FileWatcher() {
    {
        const std::lock_guard lock(state_->mutex);
        state_->stopping = true;
    }
    state_->notifier->wake();
    state_->thread.join();
}

void FileWatcher::watch(Dependencies dependencies) {
    const auto next = std::make_shared<const Dependencies>(std::move(dependencies));
    std::unique_lock lock(state_->mutex);
    const bool stampsMayMiss = addsFreshFile(*next, *state_->adopted);
    state_->wanted = next;
    state_->notifier->wake();
    // The disk is the other thread's work, and stamps show what changes until that is done. Only a fresh
    // file makes the caller wait: until its folder is watched, or the file system's clock has ticked.
    constexpr std::chrono::milliseconds longestTick(16);
    if (stampsMayMiss) state_->adoption.wait_for(lock, longestTick, [&] { return state_->adopted == next; });
}

}  // namespace raytoy::io
