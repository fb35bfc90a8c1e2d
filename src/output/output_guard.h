#pragma once

#include "loader/loading.h"
#include "model/export_request.h"

namespace raytoy::output {

/// Throws a UsageError that names the file if one of these frames of `output` would replace a file that the
/// shader is read from, however its path is spelt.
void refuseToReplaceInputs(const std::string& output, FrameRange frames, const loader::Loaded& shader);

/// The same for one file, whose name has no frame number.
void refuseToReplaceInputs(const Path& output, const loader::Loaded& shader);

}  // namespace raytoy::output
