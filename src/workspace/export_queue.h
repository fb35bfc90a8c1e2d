#pragma once

#include "model/export_request.h"
#include "workspace/render_thread.h"
#include "workspace/shader_reloader.h"

namespace raytoy::workspace {

/// Writes screenshots and exports in the background, and says how each went.
class ExportQueue {
public:
    explicit ExportQueue(StateStore& store) : store_(store) {}

    /// Saves the very texture that is on screen, into the working directory.
    void saveScreenshot(const Frame& frame, const Build& build);
    void startExport(const Build& build, const ExportRequest& request);
    void cancelExport() { cancelled_ = true; }

    bool savingScreenshots() const { return screenshots_.busy(); }
    bool exporting() const { return exporter_.busy(); }

private:
    bool runExportJob(const Build& build, const ExportRequest& request);

    StateStore& store_;
    std::atomic<bool> cancelled_ = false;
    Worker screenshots_;
    Worker exporter_;
};

}  // namespace raytoy::workspace
