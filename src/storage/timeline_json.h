#pragma once

#include <nlohmann/json_fwd.hpp>

#include "project/animation.h"

/// The timeline as JSON, for `raytoy.json` and saved PNGs.
namespace raytoy::storage {

nlohmann::json encodeTimeline(const Animation& animation);
/// Throws a JSON exception for a wrong shape, and an Error without a location for a wrong value.
Animation decodeTimeline(const nlohmann::json& stored);

}  // namespace raytoy::storage
