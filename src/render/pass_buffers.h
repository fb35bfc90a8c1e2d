#pragma once

#include "render/render_target.h"

namespace raytoy::render {

/// One pass's render targets and timings.
struct PassBuffers {
    std::string name;
    /// Whether some pass reads this one's previous frame.
    bool hasHistory = false;
    /// Whether it has history or a pass with history depends on it. Such a pass is never drawn as a preview.
    bool feedsHistory = false;

    RenderTarget current;
    /// The previous frame; allocated only with history.
    RenderTarget previous;
    /// The target for a preview or an extra sample, which must not overwrite `current`.
    RenderTarget scratch;
    bool showsScratch = false;
    /// The picture's row that `current` starts at.
    int bandStart = 0;

    /// The program has left a pixel unwritten before, so the target is cleared before each draw.
    bool leavesUnwritten = false;
    /// The shader leaves pixels unwritten by itself, so one does not imply that the loop guard fired.
    bool discardsByItself = false;
    /// Zero until it has been measured.
    double secondsPerPixel = 0;
    double seconds = 0;

    void forgetProgram() {
        leavesUnwritten = discardsByItself = false;
        secondsPerPixel = 0;
    }
    RenderTarget& shown() { return showsScratch ? scratch : current; }
};

using AllBuffers = std::vector<PassBuffers>;

}  // namespace raytoy::render
