#pragma once

#include <set>

#include "base/stopwatch.h"
#include "workspace/documents.h"
#include "workspace/exercise_checker.h"
#include "workspace/shader_location.h"

namespace raytoy::workspace {

/// Keeps the learner's texts, values and progress for each lesson. Writes LessonState.
class Lessons {
public:
    /// Reads the stored progress, and so waits for the disk.
    Lessons(StateStore& store, Executor& files);

    void resume(const TutorialProgress& progress) { state_.edit().progress = progress; }
    /// Returns the texts that the lesson has in the place of the installed ones, which the editor then
    /// changes.
    Documents::Overlay open(const ShaderLocation& location);
    const Values& storedValues() const { return state_->progress.of(state_->lesson).values; }
    void forgetTexts() { work().files.clear(); }
    void built(const compile::Build& build) { checker_.take(build); }
    /// Call it after commands and events. It stores what has changed, a few times a second at most.
    void update();
    void close();
    bool busy() const { return checker_.busy(); }

    void apply(const command::ShowHint& command);

private:
    LessonWork& work();
    void keep(const Path& file, const std::string& text, const std::string& installed);
    void save();

    StateStore& store_;
    StatePart<LessonState> state_ = store_.part<LessonState>();
    Executor& files_;
    Path tutorialFolder_;
    std::map<Path, std::string> start_;
    std::set<std::string> changed_;
    Stopwatch sinceSave_;
    bool hasFailed_ = false;
    ExerciseChecker checker_{store_, [this] { work().solved = true; }};
};

}  // namespace raytoy::workspace
