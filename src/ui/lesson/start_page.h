#pragma once

#include "ui/ui_output.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// What lies over the opening scene: the ways on, and the gallery of samples.
class StartPage {
public:
    /// Returns the entries of State::listing whose thumbnails it shows.
    std::vector<size_t> draw(const State& state, UiOutput& out);

private:
    void drawChoices(const State& state, UiOutput& out);

    bool showsGallery_ = false;
};

}  // namespace raytoy::ui
