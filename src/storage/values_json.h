#pragma once

#include <nlohmann/json_fwd.hpp>

#include "project/control.h"

namespace raytoy::storage {

/// The form that presets and saved PNGs share. Throws an Error for a number that JSON cannot hold.
nlohmann::json encodeValues(const Values& values);
/// Throws a JSON exception for anything else.
Values decodeValues(const nlohmann::json& stored);

}  // namespace raytoy::storage
