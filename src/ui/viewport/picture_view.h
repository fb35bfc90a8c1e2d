#pragma once

#include "model/commands.h"
#include "ui/ui_output.h"
#include "ui/viewport/wipe.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// Shows the picture, and gives the pointer to the shader, the camera, the wipe or the inspector.
class PictureView {
public:
    ViewportBlit draw(const State& state, Box room, bool inspecting, Commands& commands);

private:
    void moveShaderPointer(const State& state, Box picture, Commands& commands);

    Wipe wipe_;
    command::MovePointer pointer_;
};

}  // namespace raytoy::ui
