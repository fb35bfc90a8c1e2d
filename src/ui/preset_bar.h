#pragma once

#include "workspace/commands.h"

namespace raytoy::ui {

/// Chooses, saves and deletes presets, and resets all controls.
class PresetBar {
public:
    void draw(const workspace::State& state, workspace::Commands& commands);

private:
    std::string caption(const workspace::State& state) const;
    void drawSaveDialog(const workspace::State& state, workspace::Commands& commands);
    void drawDeleteDialog(workspace::Commands& commands);

    Path shader_;
    /// The preset that was last applied or saved.
    std::string chosen_;
    std::string typed_;
    bool askingToReplace_ = false;
};

}  // namespace raytoy::ui
