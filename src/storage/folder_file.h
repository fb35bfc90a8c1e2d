#pragma once

#include "dialects/shader_files.h"
#include "storage/json_file.h"

namespace raytoy::storage {

/// The `raytoy.json` of a shader's folder, which has an entry for each shader there.
class FolderFile : public JsonFile {
public:
    static constexpr std::string_view fileName = "raytoy.json";
    /// The format version that added wiring. A file with only presets stays at version 1.
    static constexpr int wiringVersion = 2;

    /// A shader's entry is keyed by its main file, whichever file or folder it was opened by.
    explicit FolderFile(const dialects::ShaderFiles& shader)
        : JsonFile(shader.folder() / fileName, wiringVersion), key_(toUtf8(shader.main.filename())) {
        if (shader.exportNumber > 1) key_ += "#" + std::to_string(shader.exportNumber);
    }

    const std::string& key() const { return key_; }
    /// Returns the shader's entry, and creates it if it is missing.
    nlohmann::json& entryIn(nlohmann::json& root) const { return objectIn(objectIn(root, "shaders"), key_); }

private:
    std::string key_;
};

}  // namespace raytoy::storage
