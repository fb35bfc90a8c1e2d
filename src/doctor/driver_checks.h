#pragma once

#include "compile/headless.h"

/// Tries all that raytoy assumes of a driver against answers that are known in advance.
namespace raytoy::doctor {

struct CheckResult {
    std::string name;
    bool ok = false;
    /// What was tried, or what went wrong.
    std::string detail;
};

std::vector<CheckResult> checkDriver(compile::Headless& headless);

}  // namespace raytoy::doctor
