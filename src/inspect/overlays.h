#pragma once

#include "inspect/probes.h"

/// Each fills in the overlay of `result` and the figures that go with it. False if the budget stopped it.
namespace raytoy::inspect {

bool paintFaults(render::Renderer& renderer, const Probe& pixels, const render::SliceBudget& budget,
                 InspectResult& result);
bool paintCost(render::Renderer& renderer, const Probe& pixels, const OverlayChoice& choice,
               const render::SliceBudget& budget, InspectResult& result);
bool paintWatch(render::Renderer& renderer, const Probe& watch, const OverlayChoice& choice,
                const render::SliceBudget& budget, InspectResult& result);

}  // namespace raytoy::inspect
