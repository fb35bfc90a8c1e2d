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

    Surface current;
    /// The last frame; only with history.
    Surface previous;
    /// A coarse picture or a further sample, which must not replace `current`.
    Surface aside;
    bool showsAside = false;
    /// The picture's row that `current` starts at.
    int bandStart = 0;

    /// Its program has left a pixel unwritten before, so its target needs clearing.
    bool leavesGaps = false;
    /// A check has found gaps that were no stopped loops.
    bool hasGapsOfItsOwn = false;
    /// Zero until it has been measured.
    double secondsPerPixel = 0;
    double seconds = 0;

    void forgetProgram() {
        leavesGaps = hasGapsOfItsOwn = false;
        secondsPerPixel = 0;
    }
    Surface& shown() { return showsAside ? aside : current; }
};

using AllBuffers = std::vector<PassBuffers>;

}  // namespace raytoy::render
