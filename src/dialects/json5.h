#pragma once

#include <string>
#include <string_view>

namespace raytoy::dialects {

/// Rewrites what JSON5 adds to JSON as people use it: comments, bare keys, single quotes, trailing commas and
/// numbers such as `.5`. Lines stay where they were, and faults are left for the JSON parser.
std::string json5ToJson(std::string_view text);

}  // namespace raytoy::dialects
