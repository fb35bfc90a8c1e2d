#include "storage/wiring_file.h"

#include "base/diagnostic.h"
#include "io/disk_files.h"
#include "model/wiring_layers.h"
#include "storage/folder_file.h"
#include "storage/wiring_json.h"

namespace raytoy::storage {
namespace {

Wiring wiringIn(const FolderFile& file, nlohmann::json& root) {
    const nlohmann::json& stored = file.objectIn(file.entryIn(root), "wiring");
    try {
        return decodeWiring(stored);
    } catch (const Error& error) {
        file.reportDamage(error.diagnostics().front().message);
    }
}

/// Makes `file` relative to `folder`. A path with `..` starts from the folder's real location, because the
/// system resolves `..` after following links.
Path seenFrom(const Path& folder, const Path& file) {
    namespace fs = std::filesystem;
    io::DiskFiles disk;
    const Path base = disk.tidy(fs::absolute(folder.empty() ? Path(".") : folder));
    const Path whole = disk.tidy(fs::absolute(file));
    if (const auto inside = pathInside(whole, base)) return *inside;
    return (fs::weakly_canonical(whole.parent_path()) / whole.filename())
        .lexically_proximate(fs::weakly_canonical(base));
}

}  // namespace

Wiring readWiring(const dialects::ShaderFiles& shader, FileSource& files) {
    if (files.kind(shader.folder() / FolderFile::fileName) == FileKind::Missing) return {};
    const FolderFile file(shader);
    Wiring wiring;
    file.read([&](nlohmann::json& root) { wiring = wiringIn(file, root); });
    return withFilesMoved(std::move(wiring),
                          [&](const Path& name) { return files.tidy(shader.folder() / name); });
}

void saveWiring(const Path& shader, const Wiring& marked) {
    io::DiskFiles disk;
    const dialects::ShaderFiles files = dialects::findShaderFiles(shader, disk);
    if (marked == Wiring{} && readWiring(files, disk) == marked) return;
    const FolderFile file(files);
    if (!isUtf8(file.key()))
        throw Error({toUtf8(files.main)},
                    "raytoy.json cannot hold this name, as it is not UTF-8; rename the file");
    const nlohmann::json stored = encodeWiring(
        withFilesMoved(marked, [&](const Path& each) { return seenFrom(files.folder(), each); }));
    file.change([&](nlohmann::json& root) {
        // Decoding throws if the old wiring is damaged, so that it is reported and not overwritten.
        wiringIn(file, root);
        file.entryIn(root)["wiring"] = stored;
        root["version"] = std::max(root["version"].get<int>(), versionFor(marked));
    });
}

}  // namespace raytoy::storage
