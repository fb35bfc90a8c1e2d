#pragma once

#include "render/render_target.h"

namespace raytoy::render {

/// What one pass has drawn, and what it cost.
struct PassBuffers {
    std::string name;
    /// Some pass reads its last frame.
    bool hasHistory = false;
    /// It has history, or a pass with history depends on it, so it must be drawn exactly.
    bool feedsHistory = false;

    RenderTarget current;
    /// The last frame; only with history.
    RenderTarget previous;
    /// A coarse picture or a further sample, which must not replace `current`.
    RenderTarget scratch;
    bool showsScratch = false;
    /// The picture's row that `current` starts at.
    int bandStart = 0;

    /// Its program has left a pixel unwritten before, so its target needs clearing.
    bool leavesUnwritten = false;
    /// A check has found gaps that were no stopped loops.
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
