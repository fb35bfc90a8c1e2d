#pragma once

#include "glsl/code.h"
#include "glsl/types.h"

/// Rewrites of a translated fragment stage that take notes as it runs. Each comes with an expression for
/// `reportInstead`. A pixel that discards runs on unnoted, as it could not report otherwise.
namespace raytoy::glsl {

/// An ivec3 that says what to report, so that another question needs no compile.
constexpr std::string_view questionUniform = "raytoy_question";

/// With x = 0, the colour's bits. With x = 1: the loop bodies entered, and 1 if the pixel was discarded. A y
/// above zero counts only that loop, numbered from 1.
constexpr std::string_view roundsReport =
    "raytoy_question.x == 0 ? floatBitsToUint(raytoy_color) : uvec4(raytoy_rounds, raytoy_discarded, 0, 0)";
/// Fills `loops` in source order.
Code countRounds(const Code& code, std::vector<SourceLocation>& loops);

struct Component {
    /// `x`, `[1].y` or `normal.z`; a scalar's is empty.
    std::string name;
    Scalar scalar = Scalar::Float;
};
using ValueLayout = std::vector<Component>;

/// The components of all visits make one stream of words. With x from 0, four of them from there on. With x =
/// -1: the visits, the index of the value's layout, the bits of component y in visit z (the last if that is
/// -1), and 1 if there was such a visit.
constexpr std::string_view watchReport = "raytoy_question.x < 0 ? raytoy_summary : raytoy_kept";
/// Supplies the function that `placeWatch` calls, for every type; `layouts` gets one entry for each.
Code recordWatch(const Code& code, std::vector<ValueLayout>& layouts);

}  // namespace raytoy::glsl
