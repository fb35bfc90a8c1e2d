#include "storage/draft_store.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/write_file.h"

namespace raytoy::storage {
namespace {

constexpr int draftVersion = 1;

Path lockFileOf(Path record) {
    return record.replace_extension(".lock");
}

std::string encodeDraft(const Draft& draft) {
    const nlohmann::json header = {{"version", draftVersion},
                                   {"file", toUtf8(draft.file)},
                                   {"shader", toUtf8(draft.shader)},
                                   {"textBytes", draft.text->size()}};
    return header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n' + *draft.text +
           *draft.saved;
}

/// A record that is damaged, or that a later raytoy wrote, gives nothing and is left alone.
std::optional<Draft> readDraft(const Path& record) {
    std::optional<Draft> draft;
    attempt([&] {
        const std::string bytes = io::DiskFiles().read(record, 3 * limits::sourceBytes);
        const size_t start = bytes.find('\n') + 1;
        const nlohmann::json header = nlohmann::json::parse(bytes.substr(0, start));
        if (header.at("version") != draftVersion) return;
        const auto length = header.at("textBytes").get<size_t>();
        draft = {toPath(header.at("file").get<std::string>()), toPath(header.at("shader").get<std::string>()),
                 shareText(bytes.substr(start, length)), shareText(bytes.substr(start).substr(length))};
    });
    return draft;
}

}  // namespace

bool DraftStore::put(Draft draft) {
    const std::lock_guard lock(pendingMutex_);
    const bool isFirst = pending_.empty();
    const Path file = draft.file;
    pending_[file] = std::move(draft);
    return isFirst;
}

void DraftStore::flush() {
    const std::lock_guard lock(diskMutex_);
    std::unique_lock pendingLock(pendingMutex_);
    const std::map<Path, Draft> drafts = std::exchange(pending_, {});
    pendingLock.unlock();
    for (const auto& [file, draft] : drafts) {
        if (draft.text) {
            if (!records_.contains(file)) records_[file] = newRecord();
            io::writeFile(records_[file].path, encodeDraft(draft));
        } else if (auto record = records_.extract(file)) {
            std::error_code ignored;
            std::filesystem::remove(record.mapped().path, ignored);
        }
    }
}

DraftStore::Record DraftStore::newRecord() const {
    for (int number = 1;; ++number) {
        const Path path = folder_ / fmt::format("{}.draft", number);
        std::unique_ptr<io::FileLock> lock = io::FileLock::tryAcquire(lockFileOf(path));
        if (lock && io::stampOf(path).kind == FileKind::Missing) return {path, std::move(lock)};
    }
}

std::vector<std::pair<Draft, DraftStore::Record>> DraftStore::lockAbandoned() const {
    std::vector<std::pair<Draft, Record>> found;
    for (const Path& path : io::DiskFiles().list(folder_)) {
        if (path.extension() != ".draft") continue;
        Record record{path, io::FileLock::tryAcquire(lockFileOf(path))};
        if (std::optional<Draft> draft = record.lock ? readDraft(path) : std::nullopt)
            found.emplace_back(std::move(*draft), std::move(record));
    }
    return found;
}

std::vector<Draft> DraftStore::abandoned() {
    const std::lock_guard lock(diskMutex_);
    std::vector<Draft> drafts;
    for (auto& [draft, record] : lockAbandoned()) drafts.push_back(std::move(draft));
    return drafts;
}

std::vector<Draft> DraftStore::adopt(const std::vector<Path>& files) {
    const std::lock_guard lock(diskMutex_);
    std::vector<Draft> drafts;
    for (auto& [draft, record] : lockAbandoned()) {
        if (std::ranges::count(files, draft.file) == 0 || records_.contains(draft.file)) continue;
        records_[draft.file] = std::move(record);
        drafts.push_back(std::move(draft));
    }
    return drafts;
}

void DraftStore::release(const Path& file) {
    const std::lock_guard lock(diskMutex_);
    records_.erase(file);
}

}  // namespace raytoy::storage
