#pragma once

#include "loader/loading.h"
#include "model/export_request.h"
#include "render/renderer.h"

namespace raytoy::output {

/// Draws and writes what `request` asks for, on this thread and encoder threads of its own.
/// `budget.keepGoing` is told how much of the whole is done. Returns false if that stopped it; throws an
/// Error if anything fails. Either way no file is left half-written. `warnings` gets what keeps the
/// shader from drawing as its author meant.
bool runExport(const loader::Loaded& shader, const std::shared_ptr<const render::Pipeline>& pipeline,
               const ExportRequest& request, const render::SliceBudget& budget,
               Diagnostics* warnings = nullptr);

}  // namespace raytoy::output
