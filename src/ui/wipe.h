#pragma once

#include "ui/area.h"
#include "workspace/commands.h"

namespace raytoy::ui {

/// Shows the compared picture left of a line that the user drags.
class Wipe {
public:
    void draw(const workspace::State& state, Box picture, workspace::Commands& commands);

private:
    /// From the left, within 0..1.
    float position_ = 0.5F;
};

}  // namespace raytoy::ui
