#pragma once

#include "render/pipeline.h"

namespace raytoy::render {

/// Adds a control for each active uniform that raytoy does not set itself. Also adds warnings for annotations
/// that do not fit their type, and for unbound samplers.
void findControls(Pipeline& pipeline);

/// The uniform's value until the user changes it.
const Value& defaultOf(const ActiveUniform& uniform, const ProgramText& text);

/// `lights[2].color` gives `lights.color`.
std::string withoutIndices(std::string name);

}  // namespace raytoy::render
