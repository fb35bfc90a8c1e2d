#pragma once

#include "ui/area.h"
#include "ui/wipe.h"
#include "ui/wishes.h"
#include "workspace/commands.h"

namespace raytoy::ui {

/// Shows the picture, and gives the pointer to the shader, the camera, the wipe or the inspector.
class PictureView {
public:
    Underlay draw(const workspace::State& state, Box room, bool inspecting, workspace::Commands& commands);

private:
    void moveShaderPointer(const workspace::State& state, Box picture, workspace::Commands& commands);

    Wipe wipe_;
    workspace::command::MovePointer pointer_;
};

}  // namespace raytoy::ui
