#pragma once

#include "dialects/shader_files.h"
#include "io/disk_files.h"
#include "storage/json_file.h"

namespace raytoy::storage {

/// The `raytoy.json` of a shader's folder, which has an entry for each shader there.
class FolderFile : public JsonFile {
public:
    static constexpr std::string_view fileName = "raytoy.json";
    /// A file keeps the oldest version that can hold it: 1 for presets, 2 for wiring, and 3 for a track or a
    /// timeline.
    static constexpr int newestVersion = 3;

    /// A shader's entry is keyed by its main file, whichever file or folder it was opened by.
    explicit FolderFile(const dialects::ShaderFiles& shader)
        : JsonFile(shader.folder() / fileName, newestVersion), key_(toUtf8(shader.main.filename())) {
        if (shader.exportNumber > 1) key_ += "#" + std::to_string(shader.exportNumber);
    }

    /// `shader` is its folder or its file, as in Loaded::path.
    static FolderFile of(const Path& shader) {
        io::DiskFiles disk;
        return FolderFile(dialects::findShaderFiles(shader, disk));
    }

    const std::string& key() const { return key_; }
    /// Returns the shader's entry, and creates it if it is missing.
    nlohmann::json& entryIn(nlohmann::json& root) const { return objectIn(objectIn(root, "shaders"), key_); }

private:
    std::string key_;
};

}  // namespace raytoy::storage
