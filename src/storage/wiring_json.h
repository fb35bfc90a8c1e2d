#pragma once

#include <nlohmann/json_fwd.hpp>

#include "project/wiring.h"

/// Wiring as JSON, for `raytoy.json` and saved PNGs. File sources are marked as in wiring_layers.h.
namespace raytoy::storage {

/// Omits the fields that are unset. Throws an Error for text that is not UTF-8.
nlohmann::json encodeWiring(const Wiring& wiring);
/// Throws a JSON exception for a wrong shape, and an Error without a location for an unknown word.
Wiring decodeWiring(const nlohmann::json& stored);

/// The oldest version of either format that holds this wiring whole.
int versionFor(const Wiring& wiring);

/// JSON can store only text for which this is true.
bool isUtf8(const std::string& text);

}  // namespace raytoy::storage
