#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "app/chosen_frame.h"
#include "app/progress_line.h"
#include "model/output_name.h"
#include "output/export_job.h"
#include "platform/interrupt_deadline.h"
#include "platform/system.h"

namespace raytoy::app {
namespace {

constexpr const char* interruptedMessage =
    "raytoy: interrupted; the files that were finished are whole, and no other is left\n";
/// What a shell reports for a program that Ctrl+C has ended.
constexpr int interruptedStatus = 130;

/// Replaces --duration, and the --time that it starts at, with the --frames and --fps that mean the same.
Options withDurationAsFrames(Options options) {
    if (!options.duration) return options;
    const double start = options.frame.time.value_or(0);
    if (start < 0) throw UsageError("with --duration, --time must be 0 or more");
    const bool isGif = outputFormatOf(options.output).is(VideoFormat::Gif);
    const double rate = options.frame.framesPerSecond.value_or(isGif ? defaultGifRate : 60);
    options.frames = framesOfClip(start, *options.duration, rate);
    options.frame.framesPerSecond = rate;
    options.frame.time.reset();
    return options;
}

/// Draws the same span of time at a rate that a GIF can hold. Dropping frames instead would make motion jerk.
void retimeGif(ExportRequest& request, const Options& options) {
    const auto [begin, end] = request.frameRange();
    if (!outputFormatOf(request.output).is(VideoFormat::Gif) || end - begin == 1) return;
    const double asked = request.framesPerSecond;
    const double rate = options.frame.framesPerSecond ? nearestGifRate(asked) : defaultGifRate;
    if (rate == asked) return;
    request.frames = framesOfClip(begin / asked, (end - begin) / asked, rate);
    request.framesPerSecond = rate;
    // Not a warning, because the clip has the length that was asked for and --strict should pass.
    std::cerr << fmt::format(
        "{}: note: these {:.4g} s are drawn at {:.4g} frames a second instead of {:.4g}; a GIF holds only "
        "rates such as 50, 25, 20 and 10, which --fps chooses\n",
        request.output, (end - begin) / asked, rate, asked);
}

Diagnostics warnOfMissingLength(const Options& options) {
    const MediaKind kind = outputFormatOf(options.output).kind;
    if (options.frames || options.output == "-" || kind == MediaKind::Still) return {};
    return {warningAt({options.output},
                      fmt::format("the {} one frame; give its length with --duration SECONDS or --frames A:B",
                                  kind == MediaKind::Sound ? "sound lasts only" : "video has only"))};
}

/// The part of the request that needs no shader, so that wrong usage is reported before a compile.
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
    request.quality = options.quality;
    request.depth = options.depth;
    return request;
}

void completeRequest(ExportRequest& request, const Options& options, const compile::ReadyShader& shader) {
    const ChosenFrame chosen = chooseFrame(options.frame, shader);
    request.inputs = chosen.inputs;
    request.framesPerSecond = chosen.framesPerSecond;
    if (options.frames || options.frame.frame) {
        request.specialized = true;
    } else if (shader.loaded.savedView) {
        request.specialized = shader.loaded.savedView->specialized;
    }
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

int renderFrames(const Options& options) {
    ExportRequest request = requestFrom(options);
    checkRequest(request);
    compile::Headless headless;
    const compile::ReadyShader shader = openShader(headless, options);
    completeRequest(request, options, shader);
    retimeGif(request, options);
    Diagnostics warnings = warnOfMissingLength(options);
    if (exportWithProgress(shader, request, warnings)) {
        printDiagnostics(warnings);
        return options.strict && !(shader.warnings.empty() && warnings.empty()) ? 1 : 0;
    }
    std::cerr << interruptedMessage;
    return interruptedStatus;
}

}  // namespace

int runRender(const Options& options) {
    return renderFrames(withDurationAsFrames(options));
}

}  // namespace raytoy::app
