#pragma once

#include "compile/build.h"
#include "platform/worker.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Judges each new text of the open exercise in the background, and draws its target and the difference.
/// Writes VerdictState.
class ExerciseChecker {
public:
    ExerciseChecker(StateStore& store, std::function<void()> solved)
        : store_(store), solved_(std::move(solved)) {}

    /// Null if no exercise is open.
    void open(const Exercise* exercise);
    /// Call it with each build of the learner's text.
    void take(const compile::Build& build);
    /// Draws the difference again, if it is shown and the picture has changed.
    void update();
    bool busy() const { return worker_.busy(); }

private:
    /// The checker's own programs. Only its worker touches them.
    struct Programs {
        std::shared_ptr<const render::Pipeline> answer;
        std::shared_ptr<const render::Pipeline> learner;
    };

    StateStore& store_;
    StatePart<VerdictState> state_ = store_.part<VerdictState>();
    std::function<void()> solved_;
    const Exercise* exercise_ = nullptr;
    std::shared_ptr<Programs> programs_;
    /// The learner's newest text that builds, and the one and the inputs that the difference was drawn for.
    std::shared_ptr<const Project> project_;
    std::pair<std::shared_ptr<const Project>, FrameInputs> differed_;
    bool isDiffering_ = false;
    Worker worker_;
    LatestTask opening_{worker_, store_.queue};
    LatestTask judging_{worker_, store_.queue};
    LatestTask differing_{worker_, store_.queue};
};

}  // namespace raytoy::workspace
