#pragma once

#include "model/commands.h"
#include "ui/source/literal_edit.h"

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
    bool take(const State& state, const glsl::SourceFile& file, std::optional<SourceSpot> spot,
              Commands& commands);

private:
    void press(const glsl::SourceFile& file, SourceSpot spot);
    void drag(const glsl::SourceFile& file, Commands& commands);
    void drawPicker(const glsl::SourceFile& file, Commands& commands);
    bool drawLineMenu(const State& state, Commands& commands);
    void draft(const glsl::SourceFile& file, std::string text, Commands& commands);

    SourceLocation place_;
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
