#pragma once

#include "io/disk_files.h"
#include "project/frame_inputs.h"
#include "project/listing.h"
#include "project/load_options.h"
#include "project/project.h"

namespace raytoy::workspace {

/// What a PATH on the command line stands for.
struct Target {
    /// The shader to open first.
    Path shader;
    /// It and its siblings. For a list that was asked for itself, `shader` is the first entry.
    Listing listing;
    bool isList = false;
};

/// PATH is a folder, a shader, an export, a saved PNG or, where there is no such path, a step id.
/// Empty is the tutorial. Throws an Error if it is none of them. Finding siblings costs a look at the
/// folders around, so it is done only when asked.
Target resolveTarget(const std::string& argument, bool withSiblings);

/// The tutorial's steps, in teaching order.
Listing tutorialSteps();

/// How a saved PNG was drawn.
struct SavedView {
    FrameInputs inputs;
    int samples = 1;
    /// Whether playback ran up to the frame, as `--frame` does.
    bool played = false;
};

struct Loaded {
    /// Null if `diagnostics` has an error. Its media are decoded.
    std::shared_ptr<const Project> project;
    /// As far as the load came; never null.
    std::shared_ptr<const glsl::Sources> sources;
    /// With their source lines.
    Diagnostics diagnostics;
    /// What to watch, after a failure too.
    io::Dependencies dependencies;
    /// The README beside the shader, if any.
    std::string notes;
    std::optional<SavedView> savedView;
    /// What it was loaded from and with, a saved PNG's own options included.
    Path path;
    LoadOptions options;
};

/// Never throws for a fault of the user's files. `drafts` stand in for the files of those names.
/// Images that `previous` decoded and that have not changed since are not decoded again.
Loaded loadShader(const Path& shader, const LoadOptions& options, const std::map<Path, std::string>& drafts = {},
                  const Loaded* previous = nullptr);

}  // namespace raytoy::workspace
