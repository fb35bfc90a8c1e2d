#include "workspace/lessons.h"

#include "base/attempt.h"
#include "storage/progress_file.h"
#include "tutorial/exercises.h"

namespace raytoy::workspace {

Lessons::Lessons(StateStore& store, Executor& files) : store_(store), files_(files) {
    store_.reportError(attempt([&] { state_.edit().progress = storage::readProgress(); }));
}

LessonWork& Lessons::work() {
    changed_.insert(state_->lesson);
    return state_.edit().progress.lessons[state_->lesson];
}

Documents::Overlay Lessons::open(const ShaderLocation& location) {
    LessonState& state = state_.edit();
    state.isStartPage = location.isStartPage;
    if (!location.steps.empty()) {
        state.steps = location.steps;
        state.exercises = &tutorial::allExercises();
    }
    state.step = location.step;
    state.exercise = location.exercise;
    state.lesson = location.exercise ? location.exercise->id : location.step;
    checker_.open(location.exercise);
    if (state.lesson.empty()) return {};
    state.progress.last = state.lesson;
    tutorialFolder_ = location.identity.parent_path().parent_path();
    start_ = location.start;
    Documents::Overlay overlay{state.lesson, start_, [this](auto&... texts) { keep(texts...); }};
    for (const auto& [name, text] : work().files) overlay.texts[tutorialFolder_ / toPath(name)] = text;
    return overlay;
}

void Lessons::keep(const Path& file, const std::string& text, const std::string& installed) {
    const std::u8string relative = file.lexically_relative(tutorialFolder_).generic_u8string();
    const std::string name(relative.begin(), relative.end());
    if (text == (start_.contains(file) ? start_[file] : installed)) {
        work().files.erase(name);
    } else {
        work().files[name] = text;
    }
}

void Lessons::apply(const command::ShowHint& /*command*/) {
    if (state_->exercise) ++work().hintsShown;
}

void Lessons::update() {
    constexpr double pause = 0.2;
    const State& state = store_.state();
    if (!state.lesson.empty() && state.project && state.values != storedValues())
        work().values = state.values;
    if (sinceSave_.seconds() > pause) save();
    checker_.update();
}

void Lessons::close() {
    checker_.open(nullptr);
    update();
    save();
}

void Lessons::save() {
    if (changed_.empty()) return;
    sinceSave_.restart();
    TutorialProgress changed{state_->progress.last};
    for (const std::string& lesson : std::exchange(changed_, {}))
        changed.lessons[lesson] = state_->progress.of(lesson);
    Task(store_.queue)
        .run(
            files_, [changed](const Task&) { storage::saveProgress(changed); },
            [this](const Diagnostics& faults) {
                if (faults.empty() || std::exchange(hasFailed_, true)) return;
                store_.reportError(
                    {errorAt(faults.front().place,
                             "your work in the tutorial is not being kept: " + faults.front().message)});
            });
}

}  // namespace raytoy::workspace
