#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// Chooses, saves and deletes presets, and resets all controls.
class PresetBar {
public:
    void draw(const State& state, Commands& commands);

private:
    /// Chooses the preset that the values match, however they came about.
    void followValues(const State& state);
    std::string caption(const State& state) const;
    void drawSaveDialog(const State& state, Commands& commands);
    void drawDeleteDialog(Commands& commands);

    Path shader_;
    /// The preset that was last applied, saved or matched.
    std::string chosen_;
    std::string typed_;
    bool askingToReplace_ = false;
};

}  // namespace raytoy::ui
