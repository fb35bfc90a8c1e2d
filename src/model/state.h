#pragma once

#include "base/texture_view.h"
#include "model/inspection.h"
#include "model/settings.h"
#include "project/frame_inputs.h"
#include "project/listing.h"
#include "project/presets.h"
#include "project/project.h"
#include "project/wiring.h"

namespace raytoy {

struct InputView {
    std::string uniform;
    /// What is bound; empty if nothing is.
    std::string label;
    TextureView thumbnail;
};

struct PassView {
    std::string name;
    TextureView thumbnail;
    /// Those that the pass really reads.
    std::vector<InputView> inputs;
    /// How long its last exact drawings took, oldest first.
    std::vector<float> milliseconds;
};

/// A line that says how a command went.
struct Notice {
    std::string text;
    bool failed = false;
    /// Grows with each notice, so that a repeated one shows again.
    int serial = 0;
};

struct ExportStatus {
    bool running = false;
    double done = 0;
    double seconds = 0;
};

enum class Comparison { None, PreviousStep, Snapshot };

/// All that the panels show.
struct State {
    Path path;
    std::string title;
    Listing listing;
    /// Into `listing`, if the shader is in it.
    std::optional<size_t> listIndex;
    /// By index into `listing`; see WantThumbnails.
    std::map<size_t, TextureView> thumbnails;
    std::string notes;

    /// What runs, which after a broken save is the last good one. Null until something has built.
    std::shared_ptr<const Project> project;
    /// The newest text, broken or not. Null until the first load ends.
    std::shared_ptr<const glsl::Sources> sources;
    /// The text of the step before this one in its track, if there is one.
    std::shared_ptr<const glsl::Sources> previousStepSources;
    Diagnostics diagnostics;
    bool building = false;
    bool canUndoEdit = false;

    /// What `raytoy.json`, the flags and the panel say together, whether or not it builds.
    Wiring wiring;
    bool wiringUnsaved = false;
    /// Of what runs.
    HostSetup host;

    Controls controls;
    Values values;
    Presets presets;

    /// What `picture` was drawn with.
    FrameInputs shown;
    TextureView picture;
    bool paused = false;
    /// False if the picture does not depend on time.
    bool animated = false;
    double time = 0;
    double frameSeconds = 0;
    /// How far a slow frame has come, within 0..1; 1 otherwise.
    double frameDone = 1;
    double renderScale = 1;
    /// How many samples a still picture is refined to, and how many it has.
    int refineSamples = 1;
    int samplesShown = 1;

    std::vector<PassView> passes;
    /// Nothing for the picture itself.
    std::optional<size_t> shownPass;

    Comparison comparison = Comparison::None;
    TextureView comparedPicture;

    InspectRequest inspectRequest;
    InspectResult inspectResult;
    /// `inspectResult.overlay`, which unlike the others has alpha.
    TextureView overlay;

    bool includeSource = true;
    ExportStatus exportStatus;
    Notice notice;
    Settings settings;
};

}  // namespace raytoy
