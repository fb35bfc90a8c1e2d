#pragma once

#include "model/commands.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// Shows the compared picture left of a line that the user drags.
class Wipe {
public:
    void draw(const State& state, Box picture, Commands& commands);

private:
    /// From the left, within 0..1.
    float position_ = 0.5F;
};

}  // namespace raytoy::ui
