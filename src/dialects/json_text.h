#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

namespace raytoy::dialects {

/// Throws an Error at the fault's place in `file`. A document of more values than a shader may have tokens
/// is refused before it takes up memory.
nlohmann::json parseJson(const std::string& text, const std::string& file);

/// The line on which each value of valid JSON starts, by its way from the top: `INPUTS[2].TYPE`.
using JsonLines = std::map<std::string, int>;
JsonLines linesOfValues(const std::string& text);

}  // namespace raytoy::dialects
