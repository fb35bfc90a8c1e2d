#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "base/file_source.h"

namespace raytoy::io {

/// Enough of a file's metadata to tell that it has changed. A missing file has one too.
struct FileStamp {
    FileKind kind = FileKind::Missing;
    uint64_t size = 0;
    int64_t modified = 0;
    uint64_t identity = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const Path& path);

/// Reads a file of any size in little memory. Throws an Error that names it if it cannot.
void readInPieces(const Path& path, const std::function<void(std::string_view)>& take);

/// What a load looked at, each with its stamp from just before the first look.
struct Dependencies {
    std::map<Path, FileStamp> paths;
    std::map<Path, FileStamp> listedFolders;
};

/// The real files. It never blocks on a pipe or a device. An empty folder path means the working directory.
class DiskFiles : public FileSource {
public:
    FileKind kind(const Path& path) override;
    std::string read(const Path& path, size_t byteLimit) override;
    std::vector<Path> list(const Path& folder) override;
    Path tidy(const Path& path) override;

    /// Every path that was read, listed or looked for, found or not.
    const Dependencies& dependencies() const { return dependencies_; }

private:
    Dependencies dependencies_;
};

}  // namespace raytoy::io
