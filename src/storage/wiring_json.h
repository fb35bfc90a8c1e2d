#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>

#include "project/wiring.h"

/// The form that `raytoy.json` and saved PNGs share. The wiring is marked; see wiring_layers.h.
namespace raytoy::storage {

/// Leaves out what is not chosen. Throws an Error for text that JSON cannot hold.
nlohmann::json encodeWiring(const Wiring& wiring);
/// Throws a JSON exception for a wrong shape, and an Error with no place for a wrong word.
Wiring decodeWiring(const nlohmann::json& stored);

/// JSON holds no other text.
bool isUtf8(const std::string& text);

}  // namespace raytoy::storage
