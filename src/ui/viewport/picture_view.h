#pragma once

#include "model/commands.h"
#include "ui/ui_output.h"
#include "ui/viewport/wipe.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// PinOnClick leaves drags to the camera.
enum class PointerUse { Shader, Inspect, PinOnClick };

/// Shows the picture, and gives the pointer to the shader, the camera, the wipe or the inspector.
class PictureView {
public:
    ViewportBlit draw(const State& state, Box room, PointerUse use, Commands& commands);

private:
    /// The left button pins a pixel; without a pin, the inspector follows the pointer.
    void moveInspectedPixel(const State& state, Box picture, PointerUse use, Commands& commands);
    /// A pin keeps its place in the scene when the picture changes its size.
    void keepPin(const State& state, Commands& commands);
    void moveShaderPointer(const State& state, Box picture, Commands& commands);

    Wipe wipe_;
    /// Of the picture in which the pixel was pinned.
    Size pinnedSize_;
    std::optional<Pixel> pinBeforeClick_;
    bool isDoubleClick_ = false;
    command::MovePointer pointer_;
};

}  // namespace raytoy::ui
