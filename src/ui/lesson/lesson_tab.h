#pragma once

#include "ui/notes/notes_view.h"
#include "ui/ui_output.h"

namespace raytoy::ui {

/// The open step's notes, or an exercise with its target, hints and answer.
class LessonTab {
public:
    /// The row that chooses between the step and its exercises.
    static void drawPages(const State& state, Commands& commands);
    /// Returns the entries of State::listing whose thumbnails it shows.
    std::vector<size_t> draw(const State& state, UiOutput& out);

private:
    void drawNotes(size_t view, const std::string& text, const State& state, UiOutput& out);
    void drawExercise(const State& state, const Exercise& exercise, UiOutput& out);
    void drawHelp(const State& state, const Exercise& exercise, UiOutput& out);

    std::string lesson_;
    bool showsAnswer_ = false;
    /// The notes, the task, the hints and the answer.
    std::array<NotesView, 4> views_;
};

}  // namespace raytoy::ui
