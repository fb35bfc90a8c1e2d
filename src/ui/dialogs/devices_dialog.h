#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The inside of the dialog that switches on the microphone, the camera, MIDI, OSC and the second window.
class DevicesDialog {
public:
    DevicesDialog();
    void draw(const State& state, Commands& commands);

private:
    std::string camera_;
    std::string oscAddress_ = "9000";
};

}  // namespace raytoy::ui
