#pragma once

#include "ui/source/open_files.h"

namespace raytoy::ui {

/// What is shown on and after a line besides its text.
struct LineNote {
    /// The first error, or else warning, and the bytes of the buffer that it is about.
    const Diagnostic* fault = nullptr;
    editing::Selection marked;
    /// What the line computed at the picked pixel.
    std::string values;
    /// The last of those that can be read as a colour.
    std::optional<ImVec4> color;
    bool isWatched = false;
};

/// By line of the buffer, from 0. What was reported for a line that has changed since is left out.
using LineNotes = std::map<size_t, LineNote>;
LineNotes notesOn(const OpenFile& file, const State& state);

/// `(1, 0.5, -2)`, with how often it was computed if that is more than once.
std::string describe(const LineValue& value);

}  // namespace raytoy::ui
