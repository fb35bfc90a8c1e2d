#pragma once

#include "base/text.h"
#include "project/frame_inputs.h"

/// A lesson is a step of the tutorial, or one of its exercises.
namespace raytoy {

/// A change to one of a step's files. `before` occurs in it exactly once.
struct Hunk {
    /// Relative to the step's folder.
    Path file;
    std::string before;
    std::string after;
};

struct Exercise {
    /// The step's id and a number from 1: `raytrace/02-sphere/1`.
    std::string id;
    std::string stepId;
    Path folder;
    /// "Fill the gap", "Find the bug" or "Extend the scene".
    std::string kind;
    std::string title;
    /// These three are Markdown.
    std::string task;
    std::vector<std::string> hints;
    std::string explanation;
    /// From the step to the start, and from the start to the answer.
    std::vector<Hunk> start;
    std::vector<Hunk> answer;
    /// Each `NAME=VALUE` is a further case that a solution must get right.
    std::vector<std::string> settings;
};

using Exercises = std::vector<Exercise>;

/// What the learner has done in one lesson.
struct LessonWork {
    /// The texts that differ from the lesson's own, by their paths from the tutorial's folder.
    std::map<std::string, std::string> files;
    Values values;
    int hintsShown = 0;
    bool solved = false;

    bool operator==(const LessonWork&) const = default;
};

struct TutorialProgress {
    /// The lesson that was open last; empty if none has been.
    std::string last;
    std::map<std::string, LessonWork> lessons;

    const LessonWork& of(const std::string& lesson) const {
        static const LessonWork none;
        const auto found = lessons.find(lesson);
        return found == lessons.end() ? none : found->second;
    }
};

/// How a picture compares with an exercise's target.
struct Verdict {
    bool solved = false;
    /// A sentence that says where they differ, and the values with which they do.
    std::string difference;
    Values values;
};

}  // namespace raytoy
