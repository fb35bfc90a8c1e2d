#include <CoreServices/CoreServices.h>

#include <condition_variable>
#include <mutex>
#include <set>
#include <utility>

#include "io/folder_notifier.h"
#include "io/native_file.h"

namespace raytoy::io {
namespace {

/// FSEvents merges all that happened to a path lately, so what is there now decides.
void decodeFlags(FSEventStreamEventFlags flags, const Path& path, std::vector<FolderEvent>& events) {
    using Kind = FolderEvent::Kind;
    std::error_code ignored;
    if ((flags & (kFSEventStreamEventFlagMustScanSubDirs | kFSEventStreamEventFlagRootChanged)) != 0) {
        events.push_back({Kind::Overflow, {}});
    } else if (!exists(symlink_status(path, ignored))) {
        events.push_back({Kind::Removed, path});
    } else if ((flags & kFSEventStreamEventFlagItemRenamed) != 0) {
        events.push_back({Kind::MovedIn, path});
    } else {
        if ((flags & kFSEventStreamEventFlagItemCreated) != 0) events.push_back({Kind::Created, path});
        events.push_back(
            {(flags & kFSEventStreamEventFlagItemModified) != 0 ? Kind::Written : Kind::Touched, path});
    }
}

class EventStreamNotifier : public FolderNotifier {
public:
    ~EventStreamNotifier() override {
        endStream(stream_);
        // Waits for a callback that is still running.
        dispatch_sync_f(queue_, nullptr, [](void*) {});
        dispatch_release(queue_);
    }

    /// A stream covers whole trees, so one on a passage would report much of the disk. It hears of a change
    /// on the way to its own folders anyway.
    bool add(const Path& folder, Interest interest) override {
        if (interest == Interest::Contents) added_.insert(folder);
        return true;
    }

    void dropUnused() override {
        const std::set<Path> before = std::exchange(folders_, std::exchange(added_, {}));
        if (before != folders_) endStream(std::exchange(stream_, folders_.empty() ? nullptr : startStream()));
    }

    std::vector<FolderEvent> wait(std::optional<std::chrono::milliseconds> timeout) override {
        std::unique_lock lock(mutex_);
        news_.wait_for(lock, timeout.value_or(std::chrono::hours(1)),
                       [&] { return std::exchange(woken_, false); });
        return std::exchange(events_, {});
    }

    void wake() override {
        const std::lock_guard lock(mutex_);
        woken_ = true;
        news_.notify_all();
    }

private:
    FSEventStreamRef startStream() {
        CFMutableArrayRef paths = CFArrayCreateMutable(nullptr, 0, &kCFTypeArrayCallBacks);
        for (const Path& folder : folders_) {
            CFStringRef name = CFStringCreateWithFileSystemRepresentation(nullptr, folder.c_str());
            if (!name) continue;
            CFArrayAppendValue(paths, name);
            CFRelease(name);
        }
        FSEventStreamContext context = {0, this, nullptr, nullptr, nullptr};
        FSEventStreamRef stream =
            FSEventStreamCreate(nullptr, onEvents, &context, paths, kFSEventStreamEventIdSinceNow, 0,
                                kFSEventStreamCreateFlagFileEvents | kFSEventStreamCreateFlagNoDefer |
                                    kFSEventStreamCreateFlagWatchRoot);
        CFRelease(paths);
        if (!stream) return nullptr;
        FSEventStreamSetDispatchQueue(stream, queue_);
        FSEventStreamStart(stream);
        return stream;
    }

    static void endStream(FSEventStreamRef stream) {
        if (!stream) return;
        FSEventStreamStop(stream);
        FSEventStreamInvalidate(stream);
        FSEventStreamRelease(stream);
    }

    static void onEvents(ConstFSEventStreamRef /*stream*/, void* owner, size_t count, void* paths,
                         const FSEventStreamEventFlags* flags, const FSEventStreamEventId* /*ids*/) {
        auto& self = *static_cast<EventStreamNotifier*>(owner);
        {
            const std::lock_guard lock(self.mutex_);
            for (size_t index = 0; index < count; ++index)
                decodeFlags(flags[index], static_cast<char**>(paths)[index], self.events_);
        }
        self.wake();
    }

    dispatch_queue_t queue_ = dispatch_queue_create("raytoy.files", DISPATCH_QUEUE_SERIAL);
    FSEventStreamRef stream_ = nullptr;
    std::set<Path> folders_;
    std::set<Path> added_;
    std::mutex mutex_;
    std::condition_variable news_;
    bool woken_ = false;
    std::vector<FolderEvent> events_;
};

}  // namespace

std::unique_ptr<FolderNotifier> FolderNotifier::create() {
    return std::make_unique<EventStreamNotifier>();
}

/// The usual volume ignores letter case, and whether an accent is a character of its own.
std::string spellingKey(const Path& path) {
    CFMutableStringRef text = CFStringCreateMutable(nullptr, 0);
    CFStringAppendCString(text, path.c_str(), kCFStringEncodingUTF8);
    CFStringFold(text, kCFCompareCaseInsensitive, nullptr);
    std::string key(static_cast<size_t>(CFStringGetMaximumSizeOfFileSystemRepresentation(text)), '\0');
    CFStringGetFileSystemRepresentation(text, key.data(), static_cast<CFIndex>(key.size()));
    CFRelease(text);
    return key.substr(0, key.find('\0'));
}

}  // namespace raytoy::io
