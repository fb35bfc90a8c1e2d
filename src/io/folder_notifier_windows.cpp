#include <array>
#include <map>
#include <utility>

#include "io/folder_notifier.h"
#include "io/native_file.h"
#include "platform/win32.h"

namespace raytoy::io {
namespace {

struct FolderWatch {
    Path folder;
    uint64_t identity = 0;
    platform::Handle handle;
    OVERLAPPED request{};
    std::array<DWORD, 4096> buffer{};
    bool wantsContents = false;
    bool inUse = true;

    bool listen() {
        const DWORD entries = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME;
        const DWORD contents = wantsContents ? FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE : 0;
        return ReadDirectoryChangesW(handle.get(), buffer.data(), sizeof buffer, FALSE, entries | contents,
                                     nullptr, &request, nullptr) != 0;
    }

    /// The system writes into `buffer` until the request has ended.
    ~FolderWatch() {
        DWORD ignored = 0;
        if (handle && CancelIoEx(handle.get(), &request))
            GetOverlappedResult(handle.get(), &request, &ignored, TRUE);
    }
};

FolderEvent::Kind kindOfAction(DWORD action) {
    switch (action) {
        case FILE_ACTION_ADDED: return FolderEvent::Kind::Created;
        case FILE_ACTION_MODIFIED: return FolderEvent::Kind::Written;
        case FILE_ACTION_RENAMED_NEW_NAME: return FolderEvent::Kind::MovedIn;
        default: return FolderEvent::Kind::Removed;
    }
}

void decodeChanges(const FolderWatch& watch, std::vector<FolderEvent>& events) {
    for (const auto* bytes = reinterpret_cast<const char*>(watch.buffer.data());;) {
        const auto& change = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(bytes);
        events.push_back(
            {kindOfAction(change.Action),
             watch.folder / std::wstring_view(change.FileName, change.FileNameLength / sizeof(wchar_t))});
        if (change.NextEntryOffset == 0) return;
        bytes += change.NextEntryOffset;
    }
}

class CompletionPortNotifier : public FolderNotifier {
public:
    CompletionPortNotifier() : port_(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1)) {
        if (!port_) throw fileError({}, "watch files", platform::lastSystemFault());
    }

    bool add(const Path& folder, Interest interest) override {
        const uint64_t identity = metadataOf(folder).identity;
        const bool wantsContents = interest == Interest::Contents;
        for (auto& [key, watch] : watches_) {
            if (watch.folder == folder && watch.identity == identity && watch.wantsContents == wantsContents)
                return watch.inUse = true;
        }
        FolderWatch& watch = watches_[++lastKey_];
        watch.folder = folder;
        watch.identity = identity;
        watch.wantsContents = wantsContents;
        watch.handle = platform::owned(
            CreateFileW(folder.c_str(), FILE_LIST_DIRECTORY, platform::shareAll, nullptr, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr));
        if (watch.handle && CreateIoCompletionPort(watch.handle.get(), port_.get(), lastKey_, 0) &&
            watch.listen())
            return true;
        watches_.erase(lastKey_);
        return false;
    }

    void dropUnused() override {
        for (auto next = watches_.begin(); next != watches_.end();) {
            next = std::exchange(next->second.inUse, false) ? std::next(next) : watches_.erase(next);
        }
    }

    std::vector<FolderEvent> wait(std::optional<std::chrono::milliseconds> timeout) override {
        std::vector<FolderEvent> events;
        DWORD length = 0;
        ULONG_PTR key = 0;
        OVERLAPPED* request = nullptr;
        const BOOL succeeded = GetQueuedCompletionStatus(
            port_.get(), &length, &key, &request, timeout ? static_cast<DWORD>(timeout->count()) : INFINITE);
        const auto found = request ? watches_.find(key) : watches_.end();
        if (found == watches_.end()) return events;
        if (succeeded && length > 0) {
            decodeChanges(found->second, events);
        } else {
            events.push_back({FolderEvent::Kind::Overflow, {}});
        }
        if (!found->second.listen()) {
            events.push_back({FolderEvent::Kind::Removed, found->second.folder});
            watches_.erase(found);
        }
        return events;
    }

    void wake() override { PostQueuedCompletionStatus(port_.get(), 0, 0, nullptr); }

private:
    platform::Handle port_;
    /// By completion key. A key is never used again, as a dropped watch may still have a packet queued.
    std::map<ULONG_PTR, FolderWatch> watches_;
    ULONG_PTR lastKey_ = 0;
};

}  // namespace

std::unique_ptr<FolderNotifier> FolderNotifier::create() {
    return std::make_unique<CompletionPortNotifier>();
}

std::string spellingKey(const Path& path) {
    std::wstring text = Path(path).make_preferred().native();
    CharUpperBuffW(text.data(), static_cast<DWORD>(text.size()));
    return toUtf8(text);
}

}  // namespace raytoy::io
