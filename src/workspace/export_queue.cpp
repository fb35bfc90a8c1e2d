#include "workspace/export_queue.h"

#include <fmt/format.h>

#include "base/stopwatch.h"
#include "gl/driver.h"
#include "io/image_writer.h"
#include "io/write_file.h"
#include "loader/bundle/png_metadata.h"
#include "output/export_job.h"
#include "render/context_lease.h"

namespace raytoy::workspace {

void ExportQueue::saveScreenshot(const playback::Frame& frame) {
    const State& state = store_.state();
    const bool withSource = state.settings.includeSource && !state.shownPass;
    const std::string remark =
        state.settings.includeSource && !withSource ? ", a buffer, so without the source" : "";
    store_.run(screenshots_, [this, frame, withSource, remark,
                              wanted = toPath(state.fileStem + ".png")](const Task& task) {
        Image image;
        {
            render::ContextLease lease(store_.contexts);
            lease.get();
            const Size size = frame.texture->size();
            image = frame.texture->read({0, 0, size.width, size.height}, 3, SampleType::Byte);
        }
        image.flipRows();
        const loader::SavedView view = {frame.inputs, frame.samples,
                                        frame.build.pipeline->feedsBack() && frame.inputs.frame >= 0,
                                        frame.shutter, frame.specialized};
        const std::string metadata = withSource ? loader::encodePngMetadata(*frame.build.loaded, view) : "";
        const Path written = std::filesystem::absolute(
            io::writeNewFile(wanted, io::encodeImage(image, io::ImageFormat::Png, metadata)));
        fmt::print(stderr, "saved {}\n", toUtf8(written));
        task.deliver([this, written, remark] { store_.notify("Saved " + toUtf8(written) + remark); });
    });
}

void ExportQueue::start(const compile::Build& build, const command::StartExport& command) {
    if (!build.pipeline) throw Error("there is no picture to export");
    if (state_->exportStatus.running) throw Error("an export is running already");
    if (command.request.output == "-") throw Error("only `raytoy render` writes to standard output");
    checkRequest(command.request);
    state_.edit().exportStatus = {.running = true};
    unfinished_ = {build.loaded->path, command};
    export_.start(
        [this, build, command](const Task& task) {
            const std::optional<Path> existing =
                command.replaces ? std::nullopt : firstExistingOutput(command.request);
            if (!existing && !runExport(build, command.request, task)) return;
            task.deliver([this, existing, path = std::filesystem::absolute(toPath(command.request.output))] {
                state_.edit().exportStatus = {.existing = existing};
                if (!existing) store_.notify("Saved " + toUtf8(path));
            });
        },
        [this](const Diagnostics& faults) {
            if (!faults.empty()) state_.edit().exportStatus = {};
            if (faults.empty() || !gl::wasReset()) unfinished_.reset();
            store_.reportError(faults);
        });
}

void ExportQueue::apply(const command::CancelExport& /*command*/) {
    export_.cancel();
    unfinished_.reset();
    if (state_->exportStatus.running) store_.notify("The export was cancelled");
    state_.edit().exportStatus = {};
}

bool ExportQueue::runExport(const compile::Build& build, const ExportRequest& request, const Task& task) {
    // The window's programs are busy in their own contexts, so the export compiles its own.
    render::ContextLease lease(store_.contexts);
    const auto pipeline = render::buildPipeline(
        build.loaded->project, {.loopLimit = build.pipeline->loopLimit, .context = lease.source()});
    const Stopwatch sinceStart;
    Stopwatch sinceReport;
    const auto keepGoing = [&](double done) {
        if (sinceReport.seconds() > 0.1) {
            sinceReport.restart();
            task.deliver([this, done, seconds = sinceStart.seconds()] {
                state_.edit().exportStatus = {true, done, seconds};
            });
        }
        return !task.cancelled();
    };
    return !task.cancelled() &&
           output::runExport(*build.loaded, pipeline, request, render::SliceBudget::besideWindow(keepGoing));
}

}  // namespace raytoy::workspace
