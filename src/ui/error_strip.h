#pragma once

#include "ui/area.h"
#include "workspace/commands.h"

namespace raytoy::ui {

/// The shader's errors and warnings, along the top of the picture. Warnings alone can be dismissed.
class ErrorStrip {
public:
    void draw(const workspace::State& state, Box room, workspace::Commands& commands);

private:
    Diagnostics dismissed_;
};

}  // namespace raytoy::ui
