#include "workspace/preset_file.h"

#include <algorithm>
#include <cmath>

#include "workspace/json_file.h"

namespace raytoy::workspace {
namespace {

constexpr int presetFileVersion = 1;

/// One shader's part of its folder's file.
class PresetShelf {
public:
    explicit PresetShelf(const Path& shader) : PresetShelf(shader, isFolder(shader)) {}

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
                presets[name]["values"] = encode(*values);
            } else {
                after.erase(name);
                presets.erase(name);
            }
        });
        return after;
    }

private:
    PresetShelf(const Path& shader, bool folder)
        : file_((folder ? shader : shader.parent_path()) / "raytoy.json", presetFileVersion),
          key_(folder ? "." : toUtf8(shader.filename())) {}

    static bool isFolder(const Path& path) {
        std::error_code ignored;
        return std::filesystem::is_directory(path, ignored);
    }

    nlohmann::json& presetsIn(nlohmann::json& root) const {
        return file_.objectIn(file_.objectIn(file_.objectIn(root, "shaders"), key_), "presets");
    }

    Presets decode(nlohmann::json& stored) const {
        Presets presets;
        for (const auto& preset : stored.items()) {
            Values& values = presets[preset.key()];
            for (const auto& entry : file_.objectIn(preset.value(), "values").items()) {
                values[entry.key()] = {entry.value().at("type").get<std::string>(),
                                       entry.value().at("value").get<Value>()};
            }
        }
        return presets;
    }

    static nlohmann::json encode(const Values& values) {
        nlohmann::json stored = nlohmann::json::object();
        for (const auto& [name, setting] : values) {
            // JSON would hold a null, which no raytoy could read back.
            if (!std::all_of(setting.value.begin(), setting.value.end(),
                             [](double number) { return std::isfinite(number); })) {
                throw Error("cannot save the preset: " + name + " is not a finite number");
            }
            stored[name] = {{"type", setting.type}, {"value", setting.value}};
        }
        return stored;
    }

    JsonFile file_;
    std::string key_;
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

}  // namespace raytoy::workspace
