#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/vfs.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>
#include <utility>

#include "io/folder_notifier.h"
#include "io/native_file.h"
#include "platform/descriptor.h"

namespace raytoy::io {
namespace {

/// inotify accepts a folder on these, but sees only the changes that this machine makes.
bool isOnSharedDisk(const Path& folder) {
    constexpr uint32_t sharedTypes[] = {
        0x00006969,  // NFS
        0x0000517b,  // SMB
        0xfe534d42,  // SMB2
        0xff534d42,  // CIFS
        0x01021997,  // 9p, as in WSL
        0x65735546,  // FUSE, as in sshfs and virtiofs
        0x786f4256,  // VirtualBox
        0x00c36400,  // Ceph
        0x0bd00bd0,  // Lustre
    };
    struct statfs disk = {};
    return statfs(folder.c_str(), &disk) == 0 &&
           std::count(std::begin(sharedTypes), std::end(sharedTypes), static_cast<uint32_t>(disk.f_type)) > 0;
}

std::optional<FolderEvent::Kind> kindOfMask(uint32_t mask) {
    if (mask & IN_CREATE) return FolderEvent::Kind::Created;
    if (mask & (IN_DELETE | IN_MOVED_FROM | IN_DELETE_SELF | IN_MOVE_SELF | IN_UNMOUNT))
        return FolderEvent::Kind::Removed;
    if (mask & IN_MOVED_TO) return FolderEvent::Kind::MovedIn;
    if (mask & IN_MODIFY) return FolderEvent::Kind::Writing;
    if (mask & IN_CLOSE_WRITE) return FolderEvent::Kind::Written;
    if (mask & IN_ATTRIB) return FolderEvent::Kind::Touched;
    return std::nullopt;
}

class InotifyNotifier : public FolderNotifier {
public:
    InotifyNotifier() : waker_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
        if (!waker_) throw fileError({}, "watch files", lastFault());
        // If this fails, so does every `add`.
        inotify_ = platform::Descriptor(inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
    }

    bool add(const Path& folder, Interest interest) override {
        uint32_t mask = IN_ONLYDIR | IN_MASK_ADD | IN_EXCL_UNLINK | IN_CREATE | IN_DELETE | IN_MOVE |
                        IN_DELETE_SELF | IN_MOVE_SELF;
        if (interest == Interest::Contents) mask |= IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB;
        const int watch = inotify_add_watch(inotify_.number(), folder.c_str(), mask);
        if (watch < 0) return false;
        added_[watch].insert(folder);
        return !isOnSharedDisk(folder);
    }

    void addFile(const Path& file) override {
        const int watch = inotify_add_watch(inotify_.number(), file.c_str(), IN_MASK_ADD | IN_ATTRIB);
        if (watch >= 0) added_[watch].insert(file);
    }

    void dropUnused() override {
        for (const auto& [watch, paths] : folders_) {
            if (!added_.contains(watch)) inotify_rm_watch(inotify_.number(), watch);
        }
        folders_ = std::exchange(added_, {});
    }

    std::vector<FolderEvent> wait(std::optional<std::chrono::milliseconds> timeout) override {
        pollfd waits[] = {{inotify_.number(), POLLIN, 0}, {waker_.number(), POLLIN, 0}};
        poll(waits, 2, timeout ? static_cast<int>(timeout->count()) : -1);
        eventfd_t wakes = 0;
        if (waits[1].revents != 0) eventfd_read(waker_.number(), &wakes);

        // The whole queue, since a later event may undo a finished save; but a flood must not hold us here.
        constexpr size_t mostEvents = 32768;
        std::vector<FolderEvent> events;
        char buffer[16384];
        while (events.size() < mostEvents) {
            const ssize_t count = read(inotify_.number(), buffer, sizeof buffer);
            if (count <= 0) break;
            decode({buffer, static_cast<size_t>(count)}, events);
        }
        return events;
    }

    void wake() override { eventfd_write(waker_.number(), 1); }

private:
    void decode(std::string_view bytes, std::vector<FolderEvent>& events) const {
        while (!bytes.empty()) {
            inotify_event header;
            std::memcpy(&header, bytes.data(), sizeof header);
            const std::string_view padded = bytes.substr(sizeof header, header.len);
            const std::string_view name = padded.substr(0, padded.find('\0'));
            bytes.remove_prefix(sizeof header + header.len);

            if (header.mask & IN_Q_OVERFLOW) events.push_back({FolderEvent::Kind::Overflow, {}});
            const auto kind = kindOfMask(header.mask);
            const auto paths = folders_.find(header.wd);
            if (!kind || paths == folders_.end()) continue;
            for (const Path& folder : paths->second)
                events.push_back({*kind, name.empty() ? folder : folder / name});
        }
    }

    platform::Descriptor waker_;
    platform::Descriptor inotify_;
    /// By watch number. Bind mounts give one folder several paths.
    std::map<int, std::set<Path>> folders_;
    std::map<int, std::set<Path>> added_;
};

}  // namespace

std::unique_ptr<FolderNotifier> FolderNotifier::create() {
    return std::make_unique<InotifyNotifier>();
}

std::string spellingKey(const Path& path) {
    return path.native();
}

}  // namespace raytoy::io
