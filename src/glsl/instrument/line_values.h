#pragma once

#include "glsl/instrument/instruments.h"

/// Rewrites that make a translated fragment stage record the values that its own statements compute.
namespace raytoy::glsl {

/// A place in the code whose value is recorded.
struct ValueSite {
    int line = 0;
    /// The variable that gets the value; empty for a condition or a returned value.
    std::string target;
    ValueLayout layout;
};

/// The report for both rewrites. Site number question.x has an array of 32-bit words: how often it ran, and
/// then the components of its last value. The report is the four words from index question.y.
constexpr std::string_view siteReport = "raytoy_siteWords";

/// Records each initializer, assignment, condition and returned value in `file`, and lists them in `sites`.
Code recordLineValues(const Code& code, const std::string& file, std::vector<ValueSite>& sites);

/// Records the expression or the assigned variable that is written from `begin` up to `end`, as the only
/// site. Throws an Error that says why, if there is none.
Code recordExpression(const Code& code, const SourceLocation& begin, const SourceLocation& end,
                      std::vector<ValueSite>& sites);

}  // namespace raytoy::glsl
