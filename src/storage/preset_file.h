#pragma once

#include "base/text.h"
#include "project/presets.h"

/// `raytoy.json` in a shader's folder, which holds the presets of each shader there. `shader` is a
/// shader's folder or file, as in Loaded::path. A damaged file, or one from a newer raytoy, is an Error,
/// and is left as it is.
namespace raytoy::storage {

Presets readPresets(const Path& shader);

/// Both reread the file, change only the named preset, and return all of the shader's presets.
Presets savePreset(const Path& shader, const std::string& name, const Values& values);
Presets deletePreset(const Path& shader, const std::string& name);

}  // namespace raytoy::storage
