#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// Shows from the side what the picked pixel's ray did. A drag turns the view, and the wheel zooms in near
/// the first hit.
class RayDiagram {
public:
    /// Takes the width of the present window, and this height with its line of text.
    void draw(const State& state, float height, Commands& commands);
    /// Call once a frame, so that the inspector follows the ray only while the diagram is in sight.
    void endFrame(const State& state, Commands& commands);

private:
    void takePointer();
    void resetView();

    /// How far the user has turned the view, in radians, and zoomed it.
    double yaw_ = 0;
    double pitch_ = 0;
    double zoom_ = 1;
    bool wasDrawn_ = false;
    std::optional<SlicePlane> plane_;
    std::shared_ptr<const RayPath> shown_;
    std::shared_ptr<const FieldSlice> slice_;
};

}  // namespace raytoy::ui
