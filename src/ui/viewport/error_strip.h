#pragma once

#include "model/commands.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// The shader's errors and warnings, along the top of the picture. Warnings alone can be dismissed.
class ErrorStrip {
public:
    void draw(const State& state, Box room, Commands& commands);

private:
    Diagnostics dismissed_;
};

}  // namespace raytoy::ui
