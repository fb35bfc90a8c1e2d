#include "convert/writing.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/stated_limits.h"
#include "io/write_file.h"
#include "model/wiring_layers.h"
#include "storage/folder_file.h"
#include "storage/wiring_file.h"
#include "storage/wiring_json.h"

namespace raytoy::convert {
namespace {

void writeFolder(const Conversion& conversion, const Path& folder) {
    std::map<Path, std::string> files = conversion.media;
    files["fs.glsl"] = conversion.text;
    for (const auto& [name, text] : conversion.stages) {
        // A pass names its textures from its own folder.
        files[name] = name.has_parent_path() ? replaceAll(text, "@texture ", "@texture ../") : text;
    }
    if (conversion.wiring != Wiring{}) {
        nlohmann::json stored = {{"version", storage::versionFor(conversion.wiring)}};
        stored["shaders"]["fs.glsl"]["wiring"] = storage::encodeWiring(conversion.wiring);
        files[storage::FolderFile::fileName] = stored.dump(2) + "\n";
    }
    io::writeNewFolder(folder, files);
}

/// raytoy pairs a shader with the vertex shaders and tabs around it. Returns the wiring that rules a vertex
/// shader out.
Wiring wiringAmongNeighbours(const Path& output, Wiring wiring, Diagnostics& warnings) {
    io::DiskFiles disk;
    const auto isOther = [&](const Path& file) { return file.filename() != output.filename(); };
    if (std::ranges::none_of(disk.list(output.parent_path()), isOther)) return wiring;
    const loader::Loaded loaded = loader::loadShader(output, {.wiring = wiring});
    for (const glsl::SourceFile& file : loaded.sources->files()) {
        const glsl::FileId id = file.id;
        const auto readsIt = [&](const Pass& pass) {
            return std::ranges::count(pass.fragment.files, id) > 0;
        };
        if (!isOther(file.path)) continue;
        if (!loaded.project || loaded.project->host.vertex == file.path) wiring.vertex = Path();
        if (loaded.project && std::ranges::any_of(loaded.project->passes, readsIt))
            warnings.push_back(warningAt(
                {toUtf8(output)},
                fmt::format("raytoy takes {} for a tab of this shader; move one of them", file.name)));
    }
    return wiring;
}

}  // namespace

Written writeConversion(const Conversion& conversion, const Path& output) {
    io::DiskFiles disk;
    const bool isFolder = !output.has_filename() || disk.kind(output) == FileKind::Folder;
    if (!conversion.stages.empty() || (conversion.takesWiring && isFolder)) {
        writeFolder(conversion, output);
        return {};
    }
    if (output.filename() == storage::FolderFile::fileName)
        throw Error({toUtf8(output)}, "this name is for a folder's presets and wiring; choose another");
    // All that can refuse the export comes before the first write.
    const Path folder = output.parent_path();
    const Wiring earlier = conversion.takesWiring ? storage::readWiring({output}, disk) : Wiring();
    Written written;
    for (const auto& [name, bytes] : conversion.media) {
        const Path file = written.beside.emplace_back(folder / name);
        if (disk.kind(file) != FileKind::Missing && disk.read(file, limits::savedPngBytes) != bytes)
            throw Error({toUtf8(file)},
                        "the export needs another file of this name here; choose another folder");
    }
    io::PendingFile pending(output);
    pending.append(conversion.text);
    for (const auto& [name, bytes] : conversion.media) {
        if (io::stampOf(folder / name).kind == FileKind::Missing) io::writeFile(folder / name, bytes);
    }
    pending.commit();
    if (!conversion.takesWiring) return written;

    if (earlier != Wiring{}) storage::saveWiring(output, {});
    const Wiring wiring = wiringAmongNeighbours(
        output, withFilesMoved(conversion.wiring, [&](const Path& name) { return folder / name; }),
        written.warnings);
    const Path stored = folder / storage::FolderFile::fileName;
    if (wiring != Wiring{}) {
        storage::saveWiring(output, wiring);
        written.beside.push_back(stored);
    } else if (earlier != Wiring{}) {
        written.warnings.push_back(warningAt(
            {toUtf8(stored)}, fmt::format("the wiring of the old {} is removed", toUtf8(output.filename()))));
    }
    return written;
}

}  // namespace raytoy::convert
