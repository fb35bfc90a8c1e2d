#include "workspace/loading.h"

#include "base/stated_limits.h"
#include "dialects/load.h"
#include "io/png_record.h"
#include "workspace/shader_record.h"

namespace raytoy::workspace {
namespace {

/// Finds a texture that a PNG names: beside the PNG, in the working directory or in a media folder.
std::optional<Path> findTexture(const Path& name, const Loaded& loaded, FileSource& disk) {
    std::vector<Path> folders = {loaded.path.parent_path(), Path()};
    folders.insert(folders.end(), loaded.options.mediaFolders.begin(), loaded.options.mediaFolders.end());
    for (const Path& folder : folders) {
        for (const Path& candidate : {folder / name, folder / name.filename()}) {
            if (disk.kind(candidate) == FileKind::Regular) return candidate;
        }
    }
    return std::nullopt;
}

/// The PNG's files, named as if it were their folder. They are all that its code can reach, so a picture from
/// a stranger cannot include a file of this machine.
std::map<Path, std::string> unpackPicture(Loaded& loaded, FileSource& disk) {
    const Path& root = loaded.path;
    Record record = parseRecord(io::readPngRecord(disk.read(root, limits::savedPngBytes), root), root);
    std::map<Path, std::string> files;
    for (auto& [name, text] : record.pack.texts) files[root / name] = std::move(text);
    for (const auto& [name, origin] : record.pack.textures) {
        files.try_emplace(root / name);
        loaded.texturesOnDisk[root / name] = findTexture(name, loaded, disk).value_or(Path());
    }
    for (const ChannelChoice& choice : loaded.options.wiring.channels) {
        const Path file = toPath(choice.source).lexically_normal();
        if (disk.kind(file) == FileKind::Regular) files.try_emplace(file);
    }
    for (ChannelChoice& choice : record.pack.channels) {
        const Path file = root / toPath(choice.source);
        if (files.contains(file)) choice.source = toUtf8(file);
    }

    LoadOptions& options = loaded.options;
    options.wiring.channels.insert(options.wiring.channels.begin(), record.pack.channels.begin(),
                                   record.pack.channels.end());
    options.wiring.defines.insert(options.wiring.defines.begin(), record.pack.defines.begin(),
                                  record.pack.defines.end());
    if (options.wiring.dialect.empty()) options.wiring.dialect = record.pack.dialect;
    loaded.main = root / record.pack.main;
    loaded.savedView = std::move(record.view);
    return files;
}

void readInto(Loaded& loaded, FileSource& files, io::DiskFiles& disk, const Loaded* previous) {
    dialects::Load load{files, loaded.options};
    loaded.sources = load.sources;
    try {
        Project project = dialects::readProject(loaded.main, load);
        loaded.decoded = decodeMedia(project, disk, loaded.texturesOnDisk,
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

}  // namespace

bool isSavedPicture(const Path& path) {
    return endingOf(path) == ".png";
}

Loaded loadShader(const Path& shader, const LoadOptions& options, const std::map<Path, std::string>& drafts,
                  const Loaded* previous) {
    Loaded loaded{
        .sources = std::make_shared<glsl::Sources>(), .path = shader, .options = options, .main = shader};
    io::DiskFiles disk;
    try {
        const bool packed = isSavedPicture(shader) && disk.kind(shader) != FileKind::Folder;
        MemoryFiles files = packed ? MemoryFiles(unpackPicture(loaded, disk)) : MemoryFiles(drafts, &disk);
        readInto(loaded, files, disk, previous);
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        loaded.diagnostics = error.diagnostics();
    }
    loaded.sources->addSourceLines(loaded.diagnostics);
    loaded.dependencies = disk.dependencies();
    loaded.options.driverMacros = nullptr;
    return loaded;
}

}  // namespace raytoy::workspace
