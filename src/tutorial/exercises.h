#pragma once

#include "compile/build.h"
#include "loader/resolved_path.h"
#include "model/lesson.h"

/// The tutorial's exercises. Each step has them in `exercises.md`, which docs/architecture.md describes.
namespace raytoy::tutorial {

/// Whole texts, by canonical path.
using Texts = std::map<Path, std::string>;

/// Throws an Error with a line for a text that is malformed.
Exercises parseExercises(const std::string& text, const ListEntry& step);

/// In teaching order. They are read once.
const Exercises& allExercises();
/// Null for an id that is no exercise's.
const Exercise* findExercise(std::string_view id);
/// The same for an argument that stands where a PATH can, so null too if such a path exists.
const Exercise* exerciseNamedBy(const std::string& argument);
/// Like loader::resolvePath, and an exercise's id gives its step with ResolvedPath::exercise set.
loader::ResolvedPath resolveLesson(const std::string& argument);

/// `texts` with the hunks applied. A file that it lacks is read from `folder`.
Texts patched(Texts texts, const std::vector<Hunk>& hunks, const Path& folder);
/// The files that differ from the step's.
Texts startOf(const Exercise& exercise);
Texts answerOf(const Exercise& exercise);

}  // namespace raytoy::tutorial
