#pragma once

#include "glsl/code.h"

namespace raytoy::dialects {

/// The text of those constants and functions of twigl's geekest mode that `code` names.
std::string twiglHelpersFor(const glsl::Code& code);
std::string allTwiglHelpers();

}  // namespace raytoy::dialects
