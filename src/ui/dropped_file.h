#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// A sound becomes the track, a video or an image goes to the channel that most needs one, and anything else
/// is opened.
Command commandForDrop(const Path& path, const State& state);

Command choiceOfTrack(const Path& file, const State& state);

}  // namespace raytoy::ui
