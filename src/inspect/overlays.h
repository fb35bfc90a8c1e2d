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

/// A vector's first three components are red, green and blue. A number is grey if it stays within 0..1, and
/// else in false colours.
bool paintExpression(render::Renderer& renderer, const Probe& expression, const render::SliceBudget& budget,
                     InspectResult& result);

}  // namespace raytoy::inspect
