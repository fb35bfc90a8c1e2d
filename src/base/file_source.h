#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text.h"

namespace raytoy {

enum class FileKind { Missing, Regular, Folder, Other };

/// Where the loader gets its files: the disk, a saved PNG, or a test's memory.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// Follows symbolic links.
    virtual FileKind kind(const Path& path) = 0;
    /// Throws an Error that names the file if it is missing, not a regular file, unreadable or too large.
    virtual std::string read(const Path& path, size_t byteLimit) = 0;
    /// Returns `folder / name` for each entry that is not hidden, in natural order. Empty for a non-folder.
    virtual std::vector<Path> list(const Path& folder) = 0;
    /// Removes the `.` and `..` parts of `path`, except where that would name another file.
    virtual Path tidy(const Path& path) = 0;
};

/// Files held in memory. Other paths are looked up in the source `behind`, if one is given.
class MemoryFiles : public FileSource {
public:
    explicit MemoryFiles(const std::map<Path, std::string>& files, FileSource* behind = nullptr);

    FileKind kind(const Path& path) override;
    std::string read(const Path& path, size_t byteLimit) override;
    std::vector<Path> list(const Path& folder) override;
    Path tidy(const Path& path) override;

private:
    std::map<Path, std::string> files_;
    FileSource* behind_;
};

/// Throws an Error that names `path` if `size` exceeds `byteLimit`.
void checkFileSize(const Path& path, uintmax_t size, size_t byteLimit);

void sortNaturally(std::vector<Path>& paths);

}  // namespace raytoy
