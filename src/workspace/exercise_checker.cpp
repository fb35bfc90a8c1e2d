#include "workspace/exercise_checker.h"

#include <algorithm>

#include "loader/shader_options.h"
#include "platform/system.h"
#include "render/frame_texture.h"
#include "tutorial/exercises.h"
#include "tutorial/judge.h"

namespace raytoy::workspace {
namespace {

render::SliceBudget budgetOf(const Task& task) {
    return render::SliceBudget::besideWindow([task](double) { return !task.cancelled(); });
}

/// The window's own programs are being drawn with, so the checker compiles the text for itself.
void compileOnce(const std::shared_ptr<const Project>& project, render::ContextLease& lease,
                 std::shared_ptr<const render::Pipeline>& pipeline) {
    if (!pipeline || pipeline->project != project)
        pipeline = render::buildPipeline(project,
                                         {loader::ShaderOptions().loopLimit, 0, {pipeline}, lease.source()});
}

}  // namespace

void ExerciseChecker::open(const Exercise* exercise) {
    opening_.cancel();
    judging_.cancel();
    differing_.cancel();
    isDiffering_ = false;
    exercise_ = exercise;
    project_ = nullptr;
    programs_ = std::make_shared<Programs>();
    state_.edit() = {};
    if (!exercise) return;
    const auto buildAnswer = [this, exercise, programs = programs_](const Task& task) {
        constexpr Size size = {384, 230};
        platform::lowerThreadPriority();
        render::ContextLease lease(store_.contexts);
        programs->answer =
            compile::buildShader({exercise->folder, {}, tutorial::answerOf(*exercise)}, lease.source())
                .checked()
                .pipeline;
        render::Renderer renderer;
        renderer.setPipeline(programs->answer);
        if (renderer.draw({.size = size}, {.budget = budgetOf(task)}) == render::Drawn::Stopped) return;
        task.deliver([this, view = viewOf(render::FrameTexturePool().ofPass(
                                renderer, renderer.picturePass(), size))] { state_.edit().target = view; });
    };
    opening_.start(buildAnswer, [this](const Diagnostics& faults) { store_.reportError(faults); });
}

void ExerciseChecker::take(const compile::Build& build) {
    if (!exercise_) return;
    judging_.cancel();
    state_.edit().verdict.reset();
    if (!build.pipeline) return;
    project_ = build.pipeline->project;
    const auto judge = [this, exercise = exercise_, programs = programs_,
                        project = project_](const Task& task) {
        constexpr std::chrono::milliseconds pause(250);
        if (!programs->answer || task.cancelled(pause)) return;
        render::ContextLease lease(store_.contexts);
        compileOnce(project, lease, programs->learner);
        task.deliver([this, verdict = tutorial::Judge(programs->learner, programs->answer, budgetOf(task))
                                          .verdict(*exercise)] {
            state_.edit().verdict = verdict;
            if (verdict && verdict->solved) solved_();
        });
    };
    judging_.start(judge, [this](const Diagnostics& faults) {
        if (!faults.empty()) state_.edit().verdict = Verdict{false, faults.front().message};
    });
}

void ExerciseChecker::update() {
    const State& state = store_.state();
    if (state.comparison != Comparison::Difference || !project_ || isDiffering_ ||
        state.shown.size.area() == 0)
        return;
    const std::pair wanted(project_, state.shown);
    if (std::exchange(differed_, wanted) == wanted) return;
    isDiffering_ = true;
    const auto draw = [this, programs = programs_, wanted](const Task& task) {
        constexpr Size largest = {640, 480};
        if (!programs->answer) return;
        render::ContextLease lease(store_.contexts);
        compileOnce(wanted.first, lease, programs->learner);
        FrameInputs inputs = wanted.second;
        if (inputs.size.area() > largest.area()) inputs.size = render::fitInto(inputs.size, largest);
        tutorial::Judge judge(programs->learner, programs->answer, budgetOf(task));
        if (const std::optional<Image> image = judge.difference(inputs))
            task.deliver([this, view = viewOf(render::FrameTexturePool().ofImage(*image))] {
                state_.edit().difference = view;
            });
    };
    // A loop that does not end is reported by the picture itself.
    differing_.start(draw, [this](const Diagnostics& /*faults*/) { isDiffering_ = false; });
}

}  // namespace raytoy::workspace
