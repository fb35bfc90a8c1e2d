#pragma once

#include "model/state.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// Shows State::notice for a while, or until it is clicked.
class NoticeBox {
public:
    /// Zero when there is nothing to show.
    float height(const State& state, float width);
    void draw(const State& state, float width);
    /// For when the panel is hidden: at the bottom left of `room`.
    void drawFloating(const State& state, Box room);

private:
    int serial_ = 0;
    double shownUntil_ = 0;
};

}  // namespace raytoy::ui
