#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace raytoy::dialects {

/// Throws an Error at the fault's place in `file`. A document of more values than a shader may have tokens
/// is refused before it takes up memory.
nlohmann::json parseJson(const std::string& text, const std::string& file);

}  // namespace raytoy::dialects
