#pragma once

#include <string>
#include <vector>

#include "model/commands.h"
#include "ui/notes/typesetter.h"

namespace raytoy::ui {

/// Shows Markdown, wrapped to the window. It is laid out only when the text, the room, the fonts or the
/// controls change.
class NotesView {
public:
    /// Leaves out a first heading that only repeats the shader's title. Returns the place of a piece of code
    /// that was clicked.
    std::optional<SourceLocation> draw(const std::string& notes, const State& state, Commands& commands);

private:
    std::optional<SourceLocation> drawRun(size_t index, ImVec2 origin);

    /// What `page_` was laid out for: the text, the width, the fonts, and the controls' names and types.
    std::tuple<std::string, float, int, std::string> laidOut_;
    Page page_;
    /// By run: the line that a piece of code stands for, in this analysis.
    std::map<size_t, SourceLocation> places_;
    std::shared_ptr<const glsl::ShaderAnalysis> analysis_;
};

}  // namespace raytoy::ui
