#pragma once

#include "ui/notes/figure.h"

namespace raytoy::ui {

/// Reads the lines of a `drawing` block, which docs/shaders.md describes, and fits it into `width`. A line
/// that it does not understand is shown as its text.
Figure layOutDrawing(const std::vector<std::string>& lines, float width);

}  // namespace raytoy::ui
