#include "base/find_file.h"

#include <algorithm>

namespace raytoy {

std::optional<Path> findIgnoringCase(FileSource& files, const Path& folder, const Path& name) {
    const Path exact = files.tidy(folder / name);
    if (files.kind(exact) != FileKind::Missing) return exact;
    Path found = name.has_root_path() ? name.root_path() : folder;
    for (const Path& part : name.relative_path()) {
        if (part == "." || part == ".." || files.kind(files.tidy(found / part)) != FileKind::Missing) {
            found /= part;
            continue;
        }
        const std::vector<Path> entries = files.list(found.empty() ? found : files.tidy(found));
        const std::string wanted = lowerCase(toUtf8(part));
        const auto entry = std::ranges::find_if(
            entries, [&](const Path& each) { return lowerCase(toUtf8(each.filename())) == wanted; });
        if (entry == entries.end()) return std::nullopt;
        found = *entry;
    }
    found = files.tidy(found);
    return files.kind(found) == FileKind::Missing ? std::nullopt : std::optional(found);
}

std::vector<Path> folderAndParents(FileSource& files, const Path& folder, int count) {
    std::vector<Path> folders = {folder};
    for (; count > 0; --count) {
        const Path parent = files.tidy(folders.back() / "..");
        if (parent == folders.back()) break;
        folders.push_back(parent);
    }
    return folders;
}

}  // namespace raytoy
