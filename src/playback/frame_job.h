#pragma once

#include "compile/build.h"
#include "model/state.h"
#include "render/frame_texture.h"

/// What the scheduler asks of the render thread, and what that answers.
namespace raytoy::playback {

/// The steps run in the order of the members.
struct FrameJob {
    compile::Build build;
    /// If set, it draws in place of the build's pipeline; see render::specialize.
    std::shared_ptr<const render::Pipeline> variant;
    FrameInputs inputs;
    /// See DrawOptions::scale.
    double scale = 1;
    size_t shownPass = 0;
    double waitSeconds = 0;
    bool rewinds = false;
    /// Draws the frames before this one, where a pass feeds back.
    bool replays = false;
    bool draws = false;
    bool advances = false;
    /// A coarse picture will do if the exact one is slow. That ends the job.
    bool previews = false;
    bool wantsThumbnails = false;
    /// Looks for what keeps the shader from drawing as its author meant.
    bool diagnoses = false;
    std::optional<InspectRequest> inspection;
    int samples = 1;
    /// The part of a frame's time that the samples are spread over.
    double shutter = 0;
};

/// Each level also stops what the levels before it stop.
enum class Interrupt { None, Refining, ExactWork, All };

struct Frame {
    render::FrameTexture texture;
    compile::Build build;
    FrameInputs inputs;
    bool coarse = false;
    int samples = 1;
    double shutter = 0;
    /// Both are empty for a further sample. The passes' `milliseconds` hold just this frame's.
    std::optional<double> seconds;
    std::vector<PassView> passes;
    /// Below 1 if some pass was drawn smaller, to hold the frame rate.
    double scale = 1;
    /// See Renderer::scalableSeconds.
    double scalableSeconds = 0;
    bool specialized = false;
    /// See Renderer::streamWarnings.
    Diagnostics warnings;

    bool hasFullSize() const { return texture && !coarse && scale == 1; }
};

// clang-format off
struct Progress { double done = 0; };
struct Inspected { InspectResult result; TextureView overlay; };
struct Diagnosed { Diagnostics warnings; };
/// The inspector has compiled a probe, and so has more to tell.
struct ProbeReady {};
struct JobEnded { Diagnostics faults; };
// clang-format on

using RenderEvent = std::variant<Frame, Progress, Inspected, Diagnosed, ProbeReady, JobEnded>;

}  // namespace raytoy::playback
