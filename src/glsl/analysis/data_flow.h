#pragma once

#include <set>

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// An expression that a variable or a parameter may get its value from.
struct Flow {
    const Declarator* target = nullptr;
    Range source;
    /// The target is an `out` argument, and the source is the whole call.
    bool throughCall = false;
};

/// Finds every initializer, assignment and argument to a user's function, ignoring control flow.
std::vector<Flow> findFlows(const Code& code, const Outline& outline);

/// The names of the functions that `main` or a global's initializer may come to call, and `main`.
std::set<std::string_view> calledFunctions(const Code& code, const Outline& outline);

}  // namespace raytoy::glsl
