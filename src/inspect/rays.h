#pragma once

#include "inspect/probes.h"

/// Follows a pixel's ray through a shader's annotations; see glsl/instrument/ray_marks.h.
namespace raytoy::inspect {

/// Both compile in `context`. They return nothing for a pass without the annotations, and throw an Error with
/// a line for one that is wrong.
std::optional<Probe> buildRayProbe(const Project& project, size_t pass,
                                   const std::shared_ptr<render::RenderContext>& context);
std::optional<Probe> buildSliceProbe(const Project& project, size_t pass,
                                     const std::shared_ptr<render::RenderContext>& context);

/// The path ends where a second ray leaves the eye, as for anti-aliasing.
std::optional<RayPath> readRay(render::Renderer& renderer, const Probe& probe, Pixel pixel,
                               const render::SliceBudget& budget);
std::optional<FieldSlice> readSlice(render::Renderer& renderer, const Probe& probe, const SlicePlane& plane,
                                    const render::SliceBudget& budget);

}  // namespace raytoy::inspect
