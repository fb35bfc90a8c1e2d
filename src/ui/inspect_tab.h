#pragma once

#include <imgui.h>

#include <array>

#include "workspace/commands.h"

namespace raytoy::ui {

/// The contents of the Inspect tab: the pixel, the overlays, the watches and each pass's time.
class InspectTab {
public:
    void draw(const workspace::State& state, workspace::Commands& commands);

private:
    void drawWatchForm(const workspace::State& state, workspace::InspectRequest& request);

    /// The watch that is being typed.
    std::string file_;
    int line_ = 1;
    std::array<char, 256> expression_ = {};
};

/// Draws the pinned pixel's marker and the overlay's legend over the picture, whose corners on the screen
/// are given.
void drawInspectMarks(const workspace::State& state, ImDrawList& drawList, ImVec2 topLeft,
                      ImVec2 bottomRight);

}  // namespace raytoy::ui
