#include "loader/draft_files.h"

#include "loader/resolved_path.h"

namespace raytoy::loader {

DraftFiles::DraftFiles(const std::map<Path, std::string>& drafts, io::DiskFiles& disk)
    : MemoryFiles(drafts, &disk), disk_(disk) {
    for (const auto& [name, text] : drafts) names_[canonicalPath(name)] = name;
}

std::optional<Path> DraftFiles::draftFor(const Path& path) const {
    const auto found = names_.empty() ? names_.end() : names_.find(canonicalPath(path));
    return found == names_.end() ? std::nullopt : std::optional(found->second);
}

FileKind DraftFiles::kind(const Path& path) {
    const FileKind found = MemoryFiles::kind(path);
    return found == FileKind::Missing && isDraft(path) ? FileKind::Regular : found;
}

std::string DraftFiles::read(const Path& path, size_t byteLimit) {
    // The file under a draft is watched too, since a save of it is a conflict.
    disk_.kind(path);
    return MemoryFiles::read(draftFor(path).value_or(path), byteLimit);
}

}  // namespace raytoy::loader
