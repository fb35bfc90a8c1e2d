#pragma once

#include "io/write_file.h"
#include "model/export_request.h"
#include "render/renderer.h"

namespace raytoy::output {

/// Appends a WAV of the time that the request's frames cover: the shader's sound pass, if it has one, and
/// `tracks`. Returns false if `budget` stopped it.
bool writeSound(io::PendingFile& file, const render::Pipeline& pipeline, const sound::Tracks& tracks,
                const ExportRequest& request, const render::SliceBudget& budget);

}  // namespace raytoy::output
