#include <nlohmann/json.hpp>

#include "base/stated_limits.h"
#include "convert/conversion.h"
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

}  // namespace

std::vector<Path> writeConversion(const Conversion& conversion, const Path& output) {
    if (!conversion.stages.empty()) {
        writeFolder(conversion, output);
        return {};
    }
    const Path folder = output.parent_path();
    io::DiskFiles disk;
    std::vector<Path> beside;
    for (const auto& [name, bytes] : conversion.media) {
        const Path file = beside.emplace_back(folder / name);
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
    const Path stored = folder / storage::FolderFile::fileName;
    // An earlier export of this name may have left wiring, which no longer fits.
    if (conversion.wiring != Wiring{} || (conversion.takesWiring && disk.kind(stored) == FileKind::Regular))
        storage::saveWiring(
            output, withFilesMoved(conversion.wiring, [&](const Path& name) { return folder / name; }));
    if (conversion.wiring != Wiring{}) beside.push_back(stored);
    return beside;
}

}  // namespace raytoy::convert
