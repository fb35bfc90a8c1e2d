#pragma once

#include "convert/conversion.h"

/// GLSL for what raytoy would put into a uniform, made of constants and of Shadertoy's uniforms alone.
namespace raytoy::convert {

std::string literalOf(const glsl::Type& type, const Value& value);

/// `resolution` is a vec3 expression for the size of the pass.
std::string expressionOfFeed(const Original& original, size_t pass, const FedUniform& fed,
                             const glsl::Type& type, std::string_view resolution);

/// The value of a control with keyframes at `iTime`. The functions that it calls are added to `functions`.
std::string expressionOfKeys(const Control& control, const Automation& automation, std::string& functions);

}  // namespace raytoy::convert
