#pragma once

#include <vector>

#include "base/text.h"
#include "project/feed.h"
#include "project/quad.h"

namespace raytoy {

/// A uniform that the program uses and that is fed, by a guess or by the user's choice.
struct FeedInUse {
    std::string uniform;
    glsl::Type type;
    Feed feed = Feed::Constant;
    FeedOrigin origin = FeedOrigin::Guess;
};

/// What raytoy supplies in place of the shader's host program. Wiring can change each part.
struct HostSetup {
    /// Empty if the vertex shader is generated.
    Path vertex;
    /// It was found by its outputs, and not by its name or the user's choice.
    bool vertexGuessed = false;
    /// The vertex shaders near the fragment shader.
    std::vector<Path> vertexCandidates;
    QuadRange quad = QuadRange::Clip;
    std::vector<FeedInUse> feeds;
};

}  // namespace raytoy
