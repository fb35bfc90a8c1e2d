#pragma once

#include "workspace/export_request.h"
#include "workspace/loading.h"

namespace raytoy::workspace {

/// Throws a UsageError that names the file if one of these frames of `output` would replace a file that the
/// shader is read from, however its path is spelt.
void refuseToReplaceInputs(const std::string& output, FrameRange frames, const Loaded& shader);

}  // namespace raytoy::workspace
