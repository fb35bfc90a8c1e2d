#pragma once

#include "render/render_target.h"

namespace raytoy::render {

constexpr int fewestIterations = 1024;

/// The textures of one storage image, which serve as those of a pass do.
struct ImageTargets {
    RenderTarget current;
    RenderTarget previous;
    RenderTarget scratch;
};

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
    std::vector<ImageTargets> images;
    /// See glsl::stopFlagImage.
    RenderTarget stopFlag;
    /// The picture's row that `current` starts at.
    int bandStart = 0;

    /// The program has left a pixel unwritten before, so the target is cleared before each draw.
    bool leavesUnwritten = false;
    /// The loop iterations that a pixel gets in one draw. It rises as pixels turn out to need more, so a loop
    /// that turns endless makes a draw only a few times longer.
    int iterations = fewestIterations;
    /// Zero until it has been measured.
    double secondsPerPixel = 0;
    double seconds = 0;

    void forgetProgram() {
        leavesUnwritten = false;
        iterations = fewestIterations;
        secondsPerPixel = 0;
    }
    RenderTarget& shown() { return showsScratch ? scratch : current; }
};

using AllBuffers = std::vector<PassBuffers>;

}  // namespace raytoy::render
