#pragma once

#include "ui/source/text_view.h"

namespace raytoy::ui {

/// Asks the inspector for the values of the lines in sight, and for a selection as a picture.
class PixelValues {
public:
    /// Whether the pointer picks a pixel in the picture.
    bool isPicking() const { return isPicking_; }
    void togglePicking(const State& state, Commands& commands);
    /// Starts or ends showing the selection. Throws an Error if the picture is not of the present text.
    void toggleExpression(const State& state, OpenFile& file, Commands& commands);

    /// Call once a frame, with null while the editor is out of sight.
    void update(const State& state, const OpenFile* file, const TextView& view, Commands& commands);
    /// A line about what is shown, and whether it is a complaint; empty if nothing is.
    std::pair<std::string, bool> status(const State& state) const;

private:
    void showSelection(const OpenFile& file, InspectRequest& request);

    bool isPicking_ = false;
    /// The file and the revision whose selection is shown, and its text.
    std::pair<const OpenFile*, int> shown_;
    std::string expression_;
};

}  // namespace raytoy::ui
