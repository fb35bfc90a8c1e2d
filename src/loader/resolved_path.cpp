#include "loader/resolved_path.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "base/attempt.h"
#include "base/diagnostic.h"
#include "dialects/folder_listing.h"
#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "platform/system.h"
#include "storage/wiring_file.h"

namespace raytoy::loader {
namespace {

/// The tutorial has two levels of folders: tracks, and the steps in each.
constexpr int listDepth = 2;
constexpr std::string_view openingStep = "raytrace/01-rays";

Path tutorialFolder() {
    return platform::dataFolder() / "shaders";
}

/// Removes the files that another shader's wiring uses as buffers.
Listing withoutBuffers(const Listing& all) {
    io::DiskFiles disk;
    std::set<Path> buffers;
    for (const ListEntry& entry : all) {
        const bool isFolder = disk.kind(entry.path) == FileKind::Folder;
        // A damaged file is ignored here, and reported when the shader is opened.
        attempt([&] {
            const dialects::ShaderFiles shader = isFolder ? dialects::findShaderFiles(entry.path, disk)
                                                          : dialects::ShaderFiles{disk.tidy(entry.path)};
            for (const BufferChoice& buffer : storage::readWiring(shader, disk).buffers) {
                if (buffer.file != shader.main) buffers.insert(buffer.file);
            }
        });
    }
    Listing listing = all;
    std::erase_if(listing, [&](const ListEntry& entry) { return buffers.contains(disk.tidy(entry.path)); });
    return listing.empty() ? all : listing;
}

ResolvedPath resolveFolder(const Path& folder, FileSource& files) {
    if (std::ranges::any_of(files.list(folder), dialects::namesItsFolder)) return {folder};
    // A folder with one shader opens as that shader, even if a library in a subfolder has examples.
    if (dialects::shadersIn(folder, files).size() == 1) return {folder};
    Listing listing = dialects::shadersBelow(folder, listDepth, files);
    // A project may keep its shaders several folders down.
    if (listing.empty()) listing = dialects::shadersBelow(folder, 3 * listDepth, files);
    if (listing.empty()) {
        dialects::firstShaderIn(folder, files);
        return {folder};
    }
    listing = withoutBuffers(listing);
    Path first = listing.front().path;
    if (listing.size() == 1) listing.clear();
    return {std::move(first), std::move(listing)};
}

}  // namespace

Path canonicalPath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

ResolvedPath resolvePath(const std::string& argument) {
    io::DiskFiles disk;
    const Path path = disk.tidy(toPath(argument));
    const FileKind kind = argument.empty() ? FileKind::Missing : disk.kind(path);
    if (kind == FileKind::Folder) return resolveFolder(path, disk);
    if (kind == FileKind::Regular && dialects::isExportName(path)) {
        Listing listing = dialects::shadersOfExport(path, disk);
        if (listing.size() > 1) return {listing.front().path, listing};
    }
    if (kind != FileKind::Missing || dialects::splitExportNumber(path, disk).second > 0) return {path};

    const Listing steps = tutorialSteps();
    const auto step =
        std::ranges::find(steps, argument.empty() ? std::string(openingStep) : toUtf8(path), &ListEntry::id);
    if (step != steps.end()) return {step->path};
    if (argument.empty())
        throw Error({toUtf8(tutorialFolder())}, "the tutorial is missing; install raytoy again");
    throw Error({argument}, "no such file or folder, and no such step; `raytoy steps` lists the steps");
}

ResolvedPath startPage() {
    return {.shader = platform::dataFolder() / "samples" / "welcome", .isStartPage = true};
}

Listing tutorialSteps() {
    io::DiskFiles disk;
    return dialects::shadersBelow(canonicalPath(tutorialFolder()), listDepth, disk);
}

bool isTutorialStep(const Path& shader) {
    return pathInside(canonicalPath(shader), canonicalPath(tutorialFolder())).has_value();
}

Listing siblingsOf(const Path& shader) {
    if (isTutorialStep(shader)) return tutorialSteps();
    io::DiskFiles disk;
    const Path own = identityOf(shader);
    const bool isFolder = disk.kind(own) == FileKind::Folder;
    Listing listing = isFolder ? Listing() : dialects::shadersIn(own.parent_path(), disk);
    if (listing.size() < 2) {
        listing =
            dialects::shadersBelow(isFolder ? own.parent_path() : own.parent_path().parent_path(), 1, disk);
    }
    listing = withoutBuffers(listing);
    return listing.size() > 1 && indexIn(listing, shader) ? listing : Listing();
}

Path identityOf(const Path& shader) {
    io::DiskFiles disk;
    try {
        const dialects::ShaderFiles files = dialects::findShaderFiles(shader, disk);
        Path folder = canonicalPath(files.folder().empty() ? "." : files.folder());
        if (dialects::namesItsFolder(files.main)) return folder;
        const std::string number = files.exportNumber > 0 ? "#" + std::to_string(files.exportNumber) : "";
        return folder / toPath(toUtf8(files.main.filename()) + number);
    } catch (const Error&) {
        return canonicalPath(shader);
    }
}

std::optional<size_t> indexIn(const Listing& listing, const Path& shader) {
    auto found = std::ranges::find(listing, shader, &ListEntry::path);
    if (found == listing.end()) {
        const Path own = identityOf(shader);
        found = std::ranges::find_if(listing, [&](const ListEntry& entry) {
            return entry.path.filename() == own.filename() && canonicalPath(entry.path) == own;
        });
    }
    return found == listing.end() ? std::nullopt
                                  : std::optional(static_cast<size_t>(found - listing.begin()));
}

std::string fileStemFor(const Path& shader) {
    const std::string stem = toUtf8(identityOf(shader).stem());
    return stem.empty() ? "raytoy" : stem;
}

Path freeFolderFor(const Path& shader) {
    const std::string stem = "my-" + fileStemFor(shader);
    std::error_code ignored;
    Path folder = toPath(stem);
    for (int number = 2; std::filesystem::exists(folder, ignored); ++number)
        folder = toPath(fmt::format("{}-{}", stem, number));
    return folder;
}

}  // namespace raytoy::loader
