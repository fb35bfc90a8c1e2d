#pragma once

#include "glsl/code.h"
#include "glsl/types.h"

/// Rewrites that make a translated fragment stage record what it does. Each comes with an expression for
/// `reportInstead`. A discarded pixel could report nothing, so `discard` only stops the recording.
namespace raytoy::glsl {

/// An ivec3 uniform that selects what is reported, so that a different query needs no compile.
constexpr std::string_view questionUniform = "raytoy_question";

/// The report for `countRounds`. With question.x = 0 it is the colour's bits. With x = 1 it is the number of
/// loop iterations, then 1 if the pixel was discarded. A y above zero counts only that loop, numbered from 1.
constexpr std::string_view roundsReport =
    "raytoy_question.x == 0 ? floatBitsToUint(raytoy_color) : uvec4(raytoy_rounds, raytoy_discarded, 0, 0)";
/// Adds an iteration counter to every loop, and lists the loops in `loops` in source order.
Code countRounds(const Code& code, std::vector<SourceLocation>& loops);

struct Component {
    /// `x`, `[1].y` or `normal.z`; a scalar's is empty.
    std::string name;
    Scalar scalar = Scalar::Float;
};
using ValueLayout = std::vector<Component>;

/// The report for `recordWatch`. The components of all visits form one array of 32-bit words. With question.x
/// >= 0 it is the four words from index x. With x = -1 it is the number of visits, the index of the value's
/// layout, the bits of component y in visit z (the last visit if z is -1), and 1 if that visit happened.
constexpr std::string_view watchReport = "raytoy_question.x < 0 ? raytoy_summary : raytoy_kept";
/// Defines the function that `placeWatch` calls, with an overload and an entry in `layouts` for each type.
Code recordWatch(const Code& code, std::vector<ValueLayout>& layouts);

}  // namespace raytoy::glsl
