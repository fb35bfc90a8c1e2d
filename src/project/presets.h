#pragma once

#include "project/control.h"

namespace raytoy {

/// One shader's presets, by name.
using Presets = std::map<std::string, Values>;

}  // namespace raytoy
