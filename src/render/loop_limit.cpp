#include "render/loop_limit.h"

#include <fmt/format.h>

#include "base/stopwatch.h"
#include "gl/driver.h"
#include "render/slicer.h"

namespace raytoy::render {
namespace {

constexpr int driversLimit = 65535;

struct Culprit {
    /// The loop's number, counted from 1; zero for none.
    uint32_t loop = 0;
    uint32_t rounds = 0;
};

/// llvmpipe stops a group of pixels together, even those whose loops end, so the longest run names the loop.
Culprit longestRun(const Image& reports) {
    Culprit worst;
    const auto* report = reports.at<uint32_t>();
    for (size_t pixel = 0; pixel < reports.size().area(); ++pixel, report += 4) {
        if (report[1] > worst.rounds) worst = {report[0], report[1]};
    }
    return worst;
}

/// Draws the area in small pieces, because each of its pixels may run up to the limit.
Culprit findCulprit(Renderer& renderer, const LoopLimitExceeded& exceeded, const BuiltPass& variant,
                    const SliceBudget& budget) {
    Culprit culprit;
    for (Slicer slicer(exceeded.area, budget.sliceSeconds, 0, fewestLoopingPixels);
         !slicer.finished() && culprit.loop == 0;) {
        const Stopwatch stopwatch;
        const std::optional<Image> reports = renderer.drawVariant(
            {exceeded.pass,
             &variant,
             slicer.next(),
             {{std::string(glsl::loopLimitUniform), {static_cast<double>(exceeded.iterations)}}}},
            budget);
        if (!reports) break;
        culprit = longestRun(*reports);
        slicer.took(stopwatch.seconds());
    }
    return culprit;
}

std::string describeLoopLimit(int loopLimit, int reached) {
    if (reached < loopLimit) {
        return fmt::format(
            "one pixel takes so long over {} iterations that more could make the system reset the GPU; "
            "--loop-limit 0 takes that risk",
            reached);
    }
    if (gl::driver().cutsLoops && loopLimit >= driversLimit) {
        return fmt::format(
            "the software renderer ends a pixel's loops after {} iterations in total, whatever --loop-limit "
            "says; --loop-limit 0 shows what it draws then",
            driversLimit);
    }
    return fmt::format("a pixel's loops may run {} iterations in total; --loop-limit N raises that",
                       loopLimit);
}

}  // namespace

Error explainLoopLimit(Renderer& renderer, const LoopLimitExceeded& exceeded, const SliceBudget& budget) {
    const Pipeline& pipeline = *renderer.pipeline();
    glsl::UniformDefaults defaults;
    glsl::Stages stages = translateStages(pipeline.project->passes[exceeded.pass], defaults);
    const std::vector<SourceLocation> loops = glsl::blameLoops(stages, gl::driver().cutsLoops);
    BuiltPass variant{finishText(stages, defaults, true)};
    variant.program = compileProgram(variant.text, pipeline.passes[exceeded.pass].program->context);

    const size_t loop = findCulprit(renderer, exceeded, variant, budget).loop;
    const bool named = loop >= 1 && loop <= loops.size();
    Diagnostics diagnostics = {
        errorAt(named ? loops[loop - 1] : variant.text.fragment.wholeFile(),
                fmt::format("{} loop may be endless and was stopped: {}", named ? "this" : "a",
                            describeLoopLimit(pipeline.loopLimit, exceeded.iterations)))};
    pipeline.project->sources->addSourceLines(diagnostics);
    return Error(std::move(diagnostics));
}

Diagnostics warnOfCutLoops(const Pass& pass) {
    if (!gl::driver().cutsLoops) return {};
    for (const glsl::Code* stage : {&pass.fragment, &pass.vertex}) {
        if (const std::optional<SourceLocation> loop = glsl::loopThatMayPass(*stage, driversLimit)) {
            return {warningAt(
                *loop,
                fmt::format("this loop may be cut short: the software renderer ends a pixel's loops "
                            "after {} iterations in total, and under --loop-limit 0 nothing checks for that",
                            driversLimit))};
        }
    }
    return {};
}

}  // namespace raytoy::render
