#include "loader/loading.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/attempt.h"
#include "base/numbered_name.h"
#include "base/stated_limits.h"
#include "dialects/analysis.h"
#include "io/png_record.h"
#include "loader/bundle/png_metadata.h"
#include "loader/draft_files.h"
#include "loader/resolved_path.h"
#include "loader/sketches.h"
#include "model/wiring_layers.h"
#include "platform/system.h"
#include "storage/folder_file.h"
#include "storage/timeline_file.h"
#include "storage/wiring_file.h"

namespace raytoy::loader {
namespace {

/// Adds the files that the user's flags and choices name. Unlike a PNG's own wiring, they may be on the disk.
void addChosenFiles(const Wiring& chosen, FileSource& disk, std::map<Path, std::string>& files) {
    for (const ChannelChoice& choice : chosen.channels) {
        const Path file = toPath(choice.source).lexically_normal();
        if (disk.kind(file) == FileKind::Regular) {
            files.try_emplace(file);
        } else if (hasFrameNumber(toUtf8(file.filename()))) {
            for (const Path& frame : numberedFiles(file, disk)) files.try_emplace(frame);
        }
    }
    std::vector<Path> shaders = {chosen.vertex.value_or(Path())};
    for (const BufferChoice& buffer : chosen.buffers) shaders.push_back(buffer.file);
    for (const Path& file : shaders) {
        if (disk.kind(file) == FileKind::Regular)
            files.try_emplace(file, disk.read(file, limits::sourceBytes));
    }
}

/// Returns the PNG's files, with the PNG's path as their folder. Its code can read only these, so an
/// untrusted PNG cannot include a file from this machine.
std::map<Path, std::string> unpackPng(Loaded& loaded, FileSource& disk) {
    const Path& root = loaded.path;
    PngMetadata metadata =
        decodePngMetadata(io::readPngRecord(disk.read(root, limits::savedPngBytes), root), root);
    std::map<Path, std::string> files;
    for (auto& [name, text] : metadata.bundle.texts) files[root / name] = std::move(text);
    for (const auto& [name, found] :
         findTextures(metadata.textures, root, loaded.options.mediaFolders, disk)) {
        const Path file = (root / name).lexically_normal();
        files.try_emplace(file);
        loaded.texturesOnDisk[file] = found.file;
        if (!found.differs) continue;
        loaded.diagnostics.push_back(
            warningAt({toUtf8(found.file)},
                      "this is not the texture that the PNG was saved with, though it has its name; if that "
                      "one is elsewhere, name its folder with --media"));
    }
    addChosenFiles(loaded.options.wiring, disk, files);
    loaded.storedWiring = withFilesMoved(std::move(metadata.bundle.wiring),
                                         [&](const Path& name) { return (root / name).lexically_normal(); });
    loaded.main = root / metadata.bundle.main;
    loaded.storedAnimation = metadata.view.inputs.animation;
    loaded.savedView = std::move(metadata.view);
    return files;
}

/// Reads the wiring and the timeline from `raytoy.json`. A damaged file gives only a warning, so that the
/// shader still draws.
void readFolderWiring(Loaded& loaded, FileSource& files) {
    dialects::ShaderFiles shader;
    // If the shader cannot be found, readProject reports that later.
    if (!attempt([&] { shader = dialects::findShaderFiles(loaded.path, files); }).empty()) return;
    for (const Diagnostic& fault : attempt([&] { loaded.storedWiring = storage::readWiring(shader, files); }))
        loaded.diagnostics.push_back(
            warningAt(fault.place, fault.message + "; the shader is drawn without its wiring"));
    if (!loaded.diagnostics.empty()) return;
    for (const Diagnostic& fault : attempt([&] { loaded.storedAnimation = storage::readTimeline(shader); }))
        loaded.diagnostics.push_back(
            warningAt(fault.place, fault.message + "; the shader is drawn without its timeline"));
}

void readInto(Loaded& loaded, FileSource& files, io::DiskFiles& disk, const Loaded* previous) {
    dialects::Load load{files, loaded.options};
    loaded.sources = load.sources;
    load.warnings = loaded.diagnostics;
    try {
        Project project = dialects::readProject(loaded.main, load);
        loaded.decoded = decodeMedia(project, loaded.options, disk, loaded.texturesOnDisk,
                                     previous ? previous->decoded : DecodedMedia(), load.warnings);
        if (loaded.savedView) project.title = toUtf8(loaded.path.filename());
        loaded.project = std::make_shared<const Project>(std::move(project));
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        addUnique(load.warnings, error.diagnostics());
    }
    loaded.main = load.shader.main;
    loaded.notes = std::move(load.notes);
    loaded.diagnostics = std::move(load.warnings);
}

/// The files that the shader is read from. It also completes the wiring in `loaded.options`.
std::unique_ptr<MemoryFiles> openFiles(Loaded& loaded, io::DiskFiles& disk,
                                       const std::map<Path, std::string>& drafts, const Wiring& dropped) {
    std::unique_ptr<MemoryFiles> files;
    if (isSavedPicture(loaded.path) && disk.kind(loaded.path) != FileKind::Folder) {
        files = std::make_unique<MemoryFiles>(unpackPng(loaded, disk));
    } else {
        files = std::make_unique<DraftFiles>(drafts, disk);
        readFolderWiring(loaded, *files);
    }
    loaded.options.wiring = overlaid(without(loaded.storedWiring, dropped), loaded.options.wiring);
    return files;
}

void addOrigins(Loaded& loaded, const DraftFiles& files) {
    const std::array ownFolders = {canonicalPath(platform::dataFolder() / "shaders"),
                                   canonicalPath(platform::dataFolder() / "samples"),
                                   canonicalPath(sketchesFolder())};
    for (const glsl::SourceFile& file : loaded.sources->files()) {
        if (file.path.empty()) continue;
        FileOrigin& origin = loaded.origins[file.name] = {canonicalPath(file.path)};
        origin.isRaytoys = std::ranges::any_of(
            ownFolders, [&](const Path& folder) { return pathInside(origin.path, folder).has_value(); });
        origin.isDraft = files.isDraft(file.path);
        if (origin.isDraft)
            attempt([&] { origin.underDraft = io::DiskFiles().read(file.path, limits::sourceBytes); });
    }
}

}  // namespace

bool isSavedPicture(const Path& path) {
    return endingOf(path) == ".png";
}

Loaded loadShader(const Path& shader, const LoadOptions& options, const std::map<Path, std::string>& drafts,
                  const Loaded* previous, const Wiring& dropped) {
    Loaded loaded{
        .sources = std::make_shared<glsl::Sources>(), .path = shader, .options = options, .main = shader};
    io::DiskFiles disk;
    try {
        const std::unique_ptr<MemoryFiles> files = openFiles(loaded, disk, drafts, dropped);
        readInto(loaded, *files, disk, previous);
        if (const auto* drafted = dynamic_cast<const DraftFiles*>(files.get())) addOrigins(loaded, *drafted);
    } catch (const UsageError& error) {
        if (options.wiring != Wiring{} || loaded.storedWiring == Wiring{}) throw;
        loaded.diagnostics = {errorAt(
            {toUtf8(shader)}, fmt::format("the wiring in {} is wrong: {}",
                                          loaded.savedView ? "this PNG" : storage::FolderFile::fileName,
                                          error.diagnostics().front().message))};
    } catch (const Error& error) {
        loaded.diagnostics = error.diagnostics();
    }
    loaded.sources->addSourceLines(loaded.diagnostics);
    loaded.dependencies = disk.dependencies();
    loaded.options.driverMacros = nullptr;
    return loaded;
}

std::shared_ptr<const glsl::ShaderAnalysis> analyzeShader(const Path& shader, const LoadOptions& options,
                                                          const std::map<Path, std::string>& drafts,
                                                          const Wiring& dropped) {
    Loaded loaded{.path = shader, .options = options, .main = shader};
    io::DiskFiles disk;
    auto files = std::make_unique<MemoryFiles>(std::map<Path, std::string>());
    attempt([&] { files = openFiles(loaded, disk, drafts, dropped); });
    dialects::Load load{*files, loaded.options};
    return std::make_shared<const glsl::ShaderAnalysis>(dialects::analyzeProject(loaded.main, load));
}

}  // namespace raytoy::loader
