#include "base/file_source.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.h"
#include "base/stated_limits.h"

namespace raytoy {

MemoryFiles::MemoryFiles(const std::map<Path, std::string>& files, FileSource* behind) : behind_(behind) {
    for (const auto& [path, bytes] : files) files_[path.lexically_normal()] = bytes;
}

FileKind MemoryFiles::kind(const Path& path) {
    // The underlying source is always asked, because it records the load's dependencies.
    const FileKind kindBehind = behind_ ? behind_->kind(path) : FileKind::Missing;
    if (files_.contains(path.lexically_normal())) return FileKind::Regular;
    const bool holdsFiles = std::any_of(files_.begin(), files_.end(),
                                        [&](const auto& file) { return pathInside(file.first, path); });
    return holdsFiles ? FileKind::Folder : kindBehind;
}

std::string MemoryFiles::read(const Path& path, size_t byteLimit) {
    const auto file = files_.find(path.lexically_normal());
    if (file == files_.end() && behind_) return behind_->read(path, byteLimit);
    if (file == files_.end()) throw Error({toUtf8(path)}, "no such file or folder");
    checkFileSize(path, file->second.size(), byteLimit);
    return file->second;
}

std::vector<Path> MemoryFiles::list(const Path& folder) {
    std::vector<Path> entries = behind_ ? behind_->list(folder) : std::vector<Path>();
    for (const auto& [path, bytes] : files_) {
        if (const auto inside = pathInside(path, folder); inside && *inside != ".") {
            entries.push_back(folder / *inside->begin());
        }
    }
    sortNaturally(entries);
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

Path MemoryFiles::tidy(const Path& path) {
    Path tidied = path.lexically_normal();
    return behind_ && !files_.contains(tidied) ? behind_->tidy(path) : tidied;
}

void checkFileSize(const Path& path, uintmax_t size, size_t byteLimit) {
    if (size <= byteLimit) return;
    throw Error({toUtf8(path)},
                fmt::format("the file is larger than the limit of {} MiB", byteLimit / limits::mebibyte));
}

void sortNaturally(std::vector<Path>& paths) {
    std::vector<std::string> names;
    names.reserve(paths.size());
    for (const Path& path : paths) names.push_back(toUtf8(path));
    std::sort(names.begin(), names.end(), naturalLess);
    std::transform(names.begin(), names.end(), paths.begin(), toPath);
}

}  // namespace raytoy
