#include "workspace/export_queue.h"

#include <fmt/core.h>

#include "base/attempt.h"
#include "base/stopwatch.h"
#include "io/image_writer.h"
#include "io/write_file.h"
#include "loader/bundle/png_metadata.h"
#include "loader/resolved_path.h"
#include "model/output_name.h"
#include "output/export_job.h"
#include "output/output_guard.h"
#include "render/context_lease.h"

namespace raytoy::workspace {

void ExportQueue::saveScreenshot(const Frame& frame, const Build& build) {
    const State& state = store_.state();
    const bool withSource = state.includeSource && !state.shownPass;
    const std::string remark = state.includeSource && !withSource ? ", a buffer, so without the source" : "";
    const Path wanted = toPath(loader::fileStemFor(state.path) + ".png");
    screenshots_.post([this, frame, build, withSource, remark, wanted] {
        Path written;
        const Diagnostics faults = attempt([&] {
            Image image;
            {
                render::ContextLease context(store_.contexts);
                context.get();
                const Size size = frame.picture->size();
                image = frame.picture->read({0, 0, size.width, size.height}, 3, SampleType::Byte);
            }
            image.flipRows();
            const loader::SavedView view = {frame.inputs, frame.samples,
                                            build.pipeline->feedsBack() && frame.inputs.frame >= 0};
            const std::string record = withSource ? loader::encodePngMetadata(*build.loaded, view) : "";
            written = std::filesystem::absolute(
                io::writeNewFile(wanted, io::encodeImage(image, io::ImageFormat::Png, record)));
            fmt::print(stderr, "saved {}\n", toUtf8(written));
        });
        store_.post([this, faults, written, remark] {
            faults.empty() ? store_.notify("Saved " + toUtf8(written) + remark) : store_.reportError(faults);
        });
    });
}

void ExportQueue::startExport(const Build& build, const ExportRequest& request) {
    if (store_.state().exportStatus.running) throw Error("an export is running already");
    if (request.output == "-") throw Error("only `raytoy render` writes to standard output");
    checkRequest(request);
    output::refuseToReplaceInputs(
        request.output, request.frames.value_or(FrameRange{request.inputs.frame, request.inputs.frame + 1}),
        *build.loaded);
    cancelled_ = false;
    store_.edit().exportStatus = {.running = true};
    exporter_.post([this, build, request] {
        bool finished = false;
        const Diagnostics faults = attempt([&] { finished = runExportJob(build, request); });
        store_.post([this, faults, finished, output = request.output] {
            store_.edit().exportStatus = {};
            std::error_code ignored;
            store_.notify(finished ? "Saved " + toUtf8(std::filesystem::absolute(toPath(output), ignored))
                                   : "The export was cancelled");
            store_.reportError(faults);
        });
    });
}

bool ExportQueue::runExportJob(const Build& build, const ExportRequest& request) {
    // The window's programs are busy in their own contexts, so the export compiles its own.
    render::ContextLease context(store_.contexts);
    const auto pipeline = render::buildPipeline(
        build.loaded->project,
        {.loopLimit = build.pipeline->loopLimit, .context = [&] { return context.get(); }});
    const Stopwatch sinceStart;
    Stopwatch sinceReport;
    const auto keepGoing = [&](double done) {
        if (sinceReport.seconds() > 0.1) {
            sinceReport.restart();
            store_.post([this, done, seconds = sinceStart.seconds()] {
                store_.edit().exportStatus = {true, done, seconds};
            });
        }
        return !cancelled_;
    };
    return output::runExport(*build.loaded, pipeline, request, render::SliceBudget::besideWindow(keepGoing));
}

}  // namespace raytoy::workspace
