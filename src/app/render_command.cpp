#include <iostream>

#include "app/chosen_frame.h"
#include "app/progress_line.h"
#include "output/export_job.h"
#include "platform/interrupt_deadline.h"
#include "platform/system.h"

namespace raytoy::app {
namespace {

constexpr const char* interruptedMessage =
    "raytoy: interrupted; the files that were finished are whole, and no other is left\n";
/// What a shell reports for a program that Ctrl+C has ended.
constexpr int interruptedStatus = 130;

/// As far as the options alone decide it.
ExportRequest requestFrom(const Options& options) {
    ExportRequest request;
    request.output = options.output;
    request.inputs.size = options.frame.size.value_or(request.inputs.size);
    request.frames = options.frames;
    request.samples = options.samples.value_or(1);
    request.shutter = options.shutter;
    request.alpha = options.alpha;
    request.includeSource = !options.noSource;
    request.skipExisting = options.skipExisting;
    return request;
}

void completeRequest(ExportRequest& request, const Options& options, const compile::ReadyShader& shader) {
    const ChosenFrame chosen = chooseFrame(options.frame, shader);
    request.inputs = chosen.inputs;
    request.framesPerSecond = chosen.framesPerSecond;
    if (!request.frames && chosen.played) request.frames = {*chosen.played, *chosen.played + 1};
    if (const auto& saved = shader.loaded.savedView; saved && !options.samples) {
        request.samples = saved->samples;
        if (options.shutter == 0) request.shutter = saved->shutter;
    }
}

/// False if it was interrupted, however late.
bool exportWithProgress(const compile::ReadyShader& shader, const ExportRequest& request,
                        Diagnostics& warnings) {
    const std::atomic<bool>& interrupted = platform::catchInterrupts();
    const platform::InterruptDeadline deadline(interruptedMessage, interruptedStatus);
    ProgressLine progress;
    render::SliceBudget budget;
    budget.keepGoing = [&](double done) {
        progress.show(done);
        return !interrupted;
    };
    return output::runExport(shader.loaded, shader.pipeline, request, budget, &warnings) && !interrupted;
}

}  // namespace

int runRender(const Options& options) {
    ExportRequest request = requestFrom(options);
    checkRequest(request);
    compile::Headless headless;
    const compile::ReadyShader shader = openShader(headless, options);
    completeRequest(request, options, shader);
    Diagnostics warnings;
    if (exportWithProgress(shader, request, warnings)) {
        printDiagnostics(warnings);
        return options.strict && !(shader.warnings.empty() && warnings.empty()) ? 1 : 0;
    }
    std::cerr << interruptedMessage;
    return interruptedStatus;
}

}  // namespace raytoy::app
