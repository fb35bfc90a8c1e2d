#pragma once

#include <string_view>
#include <vector>

namespace raytoy::workspace {

struct DialectChoice {
    /// As `--dialect` takes it.
    std::string_view name;
    std::string_view label;
};

/// Every dialect, in the order that the panel lists them.
std::vector<DialectChoice> dialectChoices();

}  // namespace raytoy::workspace
