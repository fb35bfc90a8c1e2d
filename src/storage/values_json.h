#pragma once

#include <nlohmann/json_fwd.hpp>

#include "project/control.h"

namespace raytoy::storage {

/// Encodes control values for presets and saved PNGs. Throws an Error for NaN or infinity.
nlohmann::json encodeValues(const Values& values);
/// Throws a JSON exception if `stored` has another shape.
Values decodeValues(const nlohmann::json& stored);

}  // namespace raytoy::storage
