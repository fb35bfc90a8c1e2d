#pragma once

#include "ui/literal_edit.h"
#include "workspace/commands.h"

namespace raytoy::ui {

/// What the pointer is on in the source pane.
struct SourceSpot {
    int line = 0;
    std::optional<size_t> token;
};

/// Clicks and drags in the source pane, which is ImGui's last item.
class SourceGestures {
public:
    /// Returns whether a watch was added.
    bool take(const workspace::State& state, const glsl::SourceFile& file, std::optional<SourceSpot> spot,
              workspace::Commands& commands);

private:
    void press(const glsl::SourceFile& file, SourceSpot spot);
    void drag(const glsl::SourceFile& file, workspace::Commands& commands);
    void drawPicker(const glsl::SourceFile& file, workspace::Commands& commands);
    bool drawLineMenu(const workspace::State& state, workspace::Commands& commands);
    void draft(const glsl::SourceFile& file, std::string text, workspace::Commands& commands);

    Place place_;
    std::optional<LiteralEdit> number_;
    std::optional<LiteralEdit> color_;
    std::array<double, 3> picked_{};
    bool dragging_ = false;
    /// What the file should hold when the next draft begins, and during a draft its newest text.
    std::string expected_;
    bool drafting_ = false;
    std::string variable_;
    std::string typed_;
};

}  // namespace raytoy::ui
