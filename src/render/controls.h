#pragma once

#include "render/pipeline.h"

namespace raytoy::render {

/// Gives the built pipeline a control for each uniform that it uses and nothing feeds, and warnings for
/// annotations that do not fit and for samplers that read nothing.
void findControls(Pipeline& pipeline);

/// What the uniform holds until the user turns it.
const Value& defaultOf(const ActiveUniform& uniform, const ProgramText& text);

/// `lights[2].color` gives `lights.color`.
std::string withoutIndices(std::string name);

}  // namespace raytoy::render
