#pragma once

#include "model/lesson.h"

/// `tutorial.json` in the user's settings folder. Both functions throw an Error that names it.
namespace raytoy::storage {

TutorialProgress readProgress();
/// Stores the last lesson and the lessons that `changed` holds, and leaves the others as they are.
void saveProgress(const TutorialProgress& changed);

}  // namespace raytoy::storage
