#pragma once

#include "io/disk_files.h"

namespace raytoy::loader {

/// The disk with unsaved texts in the place of some files, by whatever name or link a shader reaches them.
class DraftFiles : public MemoryFiles {
public:
    DraftFiles(const std::map<Path, std::string>& drafts, io::DiskFiles& disk);

    FileKind kind(const Path& path) override;
    std::string read(const Path& path, size_t byteLimit) override;

    bool isDraft(const Path& path) const { return draftFor(path).has_value(); }

private:
    std::optional<Path> draftFor(const Path& path) const;

    io::DiskFiles& disk_;
    /// The name that each draft was given, by its canonical path.
    std::map<Path, Path> names_;
};

}  // namespace raytoy::loader
