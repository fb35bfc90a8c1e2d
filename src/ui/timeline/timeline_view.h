#pragma once

#include "ui/timeline/lanes.h"
#include "ui/timeline/ruler.h"
#include "ui/ui_output.h"
#include "ui/widgets/area.h"

namespace raytoy::ui {

/// The timeline under the picture.
class TimelineView {
public:
    /// Zero while it is hidden.
    float height(const State& state) const;
    /// Call once a frame. It shows itself for a shader with sound or keyframes, until the user decides.
    void follow(const State& state, bool isToggled);
    void draw(const State& state, Box box, UiOutput& out);

private:
    void chooseRange(const State& state);
    void zoom(const TimeAxis& axis);

    bool shown_ = false;
    bool wasToggled_ = false;
    Path shader_;
    TimeRange range_ = {0, 10};
    /// The range is the user's, and no longer fits itself to what the timeline holds.
    bool isZoomed_ = false;
    Ruler ruler_;
    Lanes lanes_;
};

}  // namespace raytoy::ui
