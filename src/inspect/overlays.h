#pragma once

#include "inspect/probes.h"

/// Each function fills in the overlay of `result` and its statistics. It returns false if the budget
/// cancelled it.
namespace raytoy::inspect {

bool paintFaults(render::Renderer& renderer, const Probe& pixels, const render::SliceBudget& budget,
                 InspectResult& result);
bool paintCost(render::Renderer& renderer, const Probe& pixels, const OverlayChoice& choice,
               const render::SliceBudget& budget, InspectResult& result);
bool paintWatch(render::Renderer& renderer, const Probe& watch, const OverlayChoice& choice,
                const render::SliceBudget& budget, InspectResult& result);

}  // namespace raytoy::inspect
