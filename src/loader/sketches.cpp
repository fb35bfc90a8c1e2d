#include "loader/sketches.h"

#include <fmt/format.h>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/write_file.h"
#include "loader/resolved_path.h"
#include "platform/system.h"
#include "storage/folder_file.h"

namespace raytoy::loader {
namespace {

Path writeSketch(const std::map<Path, std::string>& files) {
    for (int number = 1;; ++number) {
        Path folder = sketchesFolder() / (number == 1 ? "sketch" : fmt::format("sketch-{}", number));
        if (io::stampOf(folder).kind != FileKind::Missing) continue;
        io::writeNewFolder(folder, files);
        return folder;
    }
}

}  // namespace

Path sketchesFolder() {
    return platform::stateFolder() / "sketches";
}

Path sketchFromSample(const std::string& sample) {
    const Path folder = platform::dataFolder() / "samples" / toPath(sample);
    io::DiskFiles disk;
    std::map<Path, std::string> files;
    for (const Path& file : disk.list(folder)) {
        if (endingOf(file) == ".glsl") files[file.filename()] = disk.read(file, limits::sourceBytes);
    }
    if (files.empty()) throw Error({toUtf8(folder)}, "the starter is missing; install raytoy again");
    return writeSketch(files);
}

Path sketchFromText(const std::string& text) {
    if (trim(text).empty()) throw Error("the clipboard holds no text");
    checkFileSize("the clipboard", text.size(), limits::sourceBytes);
    const bool isExport = (trim(text).starts_with('{') || trim(text).starts_with('[')) &&
                          text.find("\"renderpass\"") != std::string::npos;
    const Path name = isExport ? "sketch.json" : "fs.glsl";
    const Path folder = writeSketch({{name, text}});
    return isExport ? folder / name : folder;
}

std::optional<Path> sketchFolderOf(const Path& identity) {
    // Most shaders are told apart without a look at the disk.
    if (toUtf8(identity).find("sketch") == std::string::npos) return std::nullopt;
    const Path all = canonicalPath(sketchesFolder());
    const std::optional<Path> inside = pathInside(identity, all);
    return inside && *inside != "." ? std::optional(all / *inside->begin()) : std::nullopt;
}

void removeSketch(const Path& folder) {
    std::error_code ignored;
    if (io::stampOf(folder / storage::FolderFile::fileName).kind == FileKind::Missing)
        std::filesystem::remove_all(folder, ignored);
}

}  // namespace raytoy::loader
