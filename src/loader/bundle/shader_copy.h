#pragma once

#include "loader/loading.h"
#include "project/control.h"

namespace raytoy::loader {

/// The preset that holds the values which a copy was made with.
constexpr std::string_view copiedPreset = "saved";

struct ShaderCopy {
    /// The path to open: the folder, or the main file if the folder alone is ambiguous.
    Path path;
    /// The errors from loading the copy, if any, as warnings.
    Diagnostics warnings;
};

/// Makes `folder`, which must be missing or empty, hold an editable, self-contained copy of the shader. Its
/// wiring, and `values` if there are any, go into `raytoy.json`.
ShaderCopy copyShader(const Loaded& shader, const Path& folder, const Values& values = {},
                      const Animation& animation = {});

}  // namespace raytoy::loader
