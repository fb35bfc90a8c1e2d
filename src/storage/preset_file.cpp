#include "storage/preset_file.h"

#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "storage/folder_file.h"
#include "storage/values_json.h"

namespace raytoy::storage {
namespace {

/// One shader's part of its folder's file.
class PresetShelf {
public:
    explicit PresetShelf(const Path& shader) : file_(filesOf(shader)) {}

    Presets read() const {
        Presets presets;
        file_.read([&](nlohmann::json& root) { presets = decode(presetsIn(root)); });
        return presets;
    }

    /// Without values, removes the preset.
    Presets put(const std::string& name, const Values* values) const {
        Presets after;
        file_.change([&](nlohmann::json& root) {
            nlohmann::json& presets = presetsIn(root);
            // Decoded before the change, so that damage in the very preset that is replaced is kept too.
            after = decode(presets);
            if (values) {
                after[name] = *values;
                presets[name]["values"] = encodeValues(*values);
            } else {
                after.erase(name);
                presets.erase(name);
            }
        });
        return after;
    }

private:
    static dialects::ShaderFiles filesOf(const Path& shader) {
        io::DiskFiles disk;
        return dialects::findShaderFiles(shader, disk);
    }

    nlohmann::json& presetsIn(nlohmann::json& root) const {
        return file_.objectIn(file_.entryIn(root), "presets");
    }

    Presets decode(nlohmann::json& stored) const {
        Presets presets;
        for (const auto& preset : stored.items()) {
            presets[preset.key()] = decodeValues(file_.objectIn(preset.value(), "values"));
        }
        return presets;
    }

    FolderFile file_;
};

}  // namespace

Presets readPresets(const Path& shader) {
    return PresetShelf(shader).read();
}

Presets savePreset(const Path& shader, const std::string& name, const Values& values) {
    if (trim(name).empty()) throw Error("a preset needs a name");
    return PresetShelf(shader).put(name, &values);
}

Presets deletePreset(const Path& shader, const std::string& name) {
    const PresetShelf shelf(shader);
    Presets presets = shelf.read();
    return presets.contains(name) ? shelf.put(name, nullptr) : presets;
}

}  // namespace raytoy::storage
