#pragma once

#include "ui/ui_output.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// The shader's errors and warnings, along the top of the picture. Warnings alone can be dismissed.
class ErrorStrip {
public:
    void draw(const State& state, Box room, UiOutput& out);

private:
    Diagnostics dismissed_;
};

}  // namespace raytoy::ui
