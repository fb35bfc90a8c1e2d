#pragma once

#include <set>

#include "convert/conversion.h"

namespace raytoy::convert {

/// Shadertoy's uniforms, from which everything else is computed.
const std::set<std::string_view>& shadertoyUniformNames();

struct BindingStyle {
    /// Compute all feeds from Shadertoy's uniforms. Otherwise those that `@feed` can name stay uniforms.
    bool computesFeeds = false;
    /// Make the controls constants. Otherwise they stay uniforms, with their values as initializers.
    bool fixesControls = false;
    /// If false, a control gets an initializer only if the user has changed its value.
    bool initializesAll = true;
    std::string resolution = "iResolution";
};

struct BoundStage {
    glsl::Code code;
    /// By uniform, for those that stay: what makes raytoy feed it, and what shapes its control.
    std::map<std::string, std::string> feedAnnotations;
    std::map<std::string, std::string> controlAnnotations;
};

/// Writes into one of a pass's stages what raytoy would have put into its uniforms. Each must have a
/// declaration of its own. If anything is computed, all of Shadertoy's uniforms are declared at the top.
BoundStage bindUniforms(const Original& original, size_t pass, const glsl::Code& stage,
                        const BindingStyle& style);

}  // namespace raytoy::convert
