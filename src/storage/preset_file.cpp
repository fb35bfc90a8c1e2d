#include "storage/preset_file.h"

#include "storage/folder_file.h"
#include "storage/values_json.h"

namespace raytoy::storage {
namespace {

Presets decodePresets(const FolderFile& file, nlohmann::json& root) {
    Presets presets;
    for (const auto& preset : file.objectIn(file.entryIn(root), "presets").items())
        presets[preset.key()] = decodeValues(file.objectIn(preset.value(), "values"));
    return presets;
}

/// Null `values` delete the preset.
Presets changePreset(const FolderFile& file, const std::string& name, const Values* values) {
    Presets after;
    file.change([&](nlohmann::json& root) {
        // Decoding throws if the old preset is damaged, so that it is reported and not overwritten.
        decodePresets(file, root);
        nlohmann::json& presets = file.entryIn(root)["presets"];
        if (values) {
            presets[name]["values"] = encodeValues(*values);
        } else {
            presets.erase(name);
        }
        after = decodePresets(file, root);
    });
    return after;
}

}  // namespace

Presets readPresets(const Path& shader) {
    const FolderFile file = FolderFile::of(shader);
    Presets presets;
    file.read([&](nlohmann::json& root) { presets = decodePresets(file, root); });
    return presets;
}

Presets savePreset(const Path& shader, const std::string& name, const Values& values) {
    if (trim(name).empty()) throw Error("a preset needs a name");
    return changePreset(FolderFile::of(shader), name, &values);
}

Presets deletePreset(const Path& shader, const std::string& name) {
    Presets presets = readPresets(shader);
    return presets.contains(name) ? changePreset(FolderFile::of(shader), name, nullptr) : presets;
}

}  // namespace raytoy::storage
