#pragma once

#include "render/pipeline.h"

namespace raytoy::render {

/// A variant of `general` that has `values` compiled in as constants, and so draws faster. It must be drawn
/// with those values only. Constants round differently from uniforms, which feedback would magnify, so passes
/// that feed back keep their programs. The controls that `animation` moves stay uniforms. Returns `general`
/// if nothing changes, or if the driver refuses the variant.
std::shared_ptr<const Pipeline> specialize(const std::shared_ptr<const Pipeline>& general,
                                           const Values& values, const Animation& animation,
                                           const ContextSource& context);

}  // namespace raytoy::render
