#pragma once

#include "glsl/line_diff.h"
#include "ui/source/source_gestures.h"

namespace raytoy::ui {

/// The shader's files, with their errors and the lines that this step adds.
class SourceTab {
public:
    /// Returns whether a watch was added.
    bool draw(const State& state, Commands& commands);

private:
    void follow(const State& state);
    void show(const glsl::SourceFile& file);
    void drawFileBar(const State& state, Commands& commands);
    bool drawLines(const State& state, Commands& commands);
    /// Returns the token under the pointer.
    std::optional<size_t> drawLine(const State& state, int number, float gutter);

    Path shader_;
    /// These keep `file_` and `lines_` alive.
    std::shared_ptr<const glsl::Sources> sources_;
    std::shared_ptr<const glsl::Sources> previousStep_;
    const glsl::SourceFile* file_ = nullptr;
    std::vector<std::string_view> lines_;
    size_t longestLine_ = 0;
    std::optional<glsl::LineDiff> diff_;
    SourceLocation lastError_;
    std::optional<int> scrollToLine_;
    SourceGestures gestures_;
};

}  // namespace raytoy::ui
