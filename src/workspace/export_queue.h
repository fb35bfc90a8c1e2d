#pragma once

#include "model/commands.h"
#include "platform/worker.h"
#include "playback/frame_job.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Writes screenshots and exports in the background, and says how each went. Writes ExportState.
class ExportQueue {
public:
    struct Export {
        Path shader;
        command::StartExport command;
    };

    explicit ExportQueue(StateStore& store) : store_(store) {}

    /// Saves the very texture that is on screen, into the working directory.
    void saveScreenshot(const playback::Frame& frame);
    void start(const compile::Build& build, const command::StartExport& command);
    void apply(const command::CancelExport& command);

    /// The export that is running, or that a reset of the driver has ended.
    const std::optional<Export>& unfinished() const { return unfinished_; }
    bool savingScreenshots() const { return screenshots_.busy(); }
    bool exporting() const { return exporter_.busy(); }

private:
    /// False if it was cancelled.
    bool runExport(const compile::Build& build, const ExportRequest& request, const Task& task);

    StateStore& store_;
    StatePart<ExportState> state_ = store_.part<ExportState>();
    std::optional<Export> unfinished_;
    Worker screenshots_;
    Worker exporter_;
    LatestTask export_{exporter_, store_.queue};
};

}  // namespace raytoy::workspace
