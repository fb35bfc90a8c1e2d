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

void Saver::saveScreenshot(const Frame& frame, const Build& build) {
    const State& state = desk_.state();
    const bool withSource = state.includeSource && !state.shownPass;
    const std::string remark = state.includeSource && !withSource ? ", a buffer, so without the source" : "";
    const Path wanted = toPath(loader::fileStemFor(state.path) + ".png");
    screenshots_.post([this, frame, build, withSource, remark, wanted] {
        Path written;
        const Diagnostics faults = attempt([&] {
            Image image;
            {
                render::BorrowedLane lane(desk_.lanes);
                lane.get();
                const Size size = frame.picture->size();
                image = frame.picture->read({0, 0, size.width, size.height}, 3, SampleType::Byte);
            }
            image.flipRows();
            const loader::SavedView view = {frame.inputs, frame.samples,
                                            build.pipeline->feedsBack() && frame.inputs.frame >= 0};
            const std::string record = withSource ? loader::makeRecord(*build.loaded, view) : "";
            written = std::filesystem::absolute(
                io::writeNewFile(wanted, io::encodeImage(image, io::ImageFormat::Png, record)));
            fmt::print(stderr, "saved {}\n", toUtf8(written));
        });
        desk_.send([this, faults, written, remark] {
            faults.empty() ? desk_.tell("Saved " + toUtf8(written) + remark) : desk_.complain(faults);
        });
    });
}

void Saver::startExport(const Build& build, const ExportRequest& request) {
    if (desk_.state().exportStatus.running) throw Error("an export is running already");
    if (request.output == "-") throw Error("only `raytoy render` writes to standard output");
    checkRequest(request);
    output::refuseToReplaceInputs(
        request.output, request.frames.value_or(FrameRange{request.inputs.frame, request.inputs.frame + 1}),
        *build.loaded);
    cancelled_ = false;
    desk_.edit().exportStatus = {.running = true};
    exporter_.post([this, build, request] {
        bool finished = false;
        const Diagnostics faults = attempt([&] { finished = runExportJob(build, request); });
        desk_.send([this, faults, finished, output = request.output] {
            desk_.edit().exportStatus = {};
            std::error_code ignored;
            desk_.tell(finished ? "Saved " + toUtf8(std::filesystem::absolute(toPath(output), ignored))
                                : "The export was cancelled");
            desk_.complain(faults);
        });
    });
}

bool Saver::runExportJob(const Build& build, const ExportRequest& request) {
    // The window's programs are busy in their own lanes, so the export compiles its own.
    render::BorrowedLane lane(desk_.lanes);
    const auto pipeline = render::buildPipeline(
        build.loaded->project, {.loopLimit = build.pipeline->loopLimit, .lane = [&] { return lane.get(); }});
    const Stopwatch sinceStart;
    Stopwatch sinceReport;
    const auto keepGoing = [&](double done) {
        if (sinceReport.seconds() > 0.1) {
            sinceReport.restart();
            desk_.send([this, done, seconds = sinceStart.seconds()] {
                desk_.edit().exportStatus = {true, done, seconds};
            });
        }
        return !cancelled_;
    };
    return output::runExport(*build.loaded, pipeline, request, render::Pace::besideWindow(keepGoing));
}

}  // namespace raytoy::workspace
