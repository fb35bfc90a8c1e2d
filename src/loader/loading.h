#pragma once

#include "io/disk_files.h"
#include "loader/media/media_decoding.h"
#include "project/frame_inputs.h"
#include "project/load_options.h"

namespace raytoy::loader {

/// How a saved PNG was drawn.
struct SavedView {
    FrameInputs inputs;
    int samples = 1;
    /// Whether playback ran up to the frame, as `--frame` does.
    bool played = false;
    double shutter = 0;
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
    /// What it was loaded from and with, the stored wiring included.
    Path path;
    LoadOptions options;
    /// What `raytoy.json` or the PNG says.
    Wiring storedWiring;
    /// The fragment shader or the export, as the project names it.
    Path main;
    /// For a saved PNG: where each texture that it names was found.
    std::map<Path, Path> texturesOnDisk;
    DecodedMedia decoded;
};

bool isSavedPicture(const Path& path);

/// Throws only a UsageError, for an option that is wrong whatever the files hold.
/// The wiring in `options` goes on top of the stored one, of which the choices in `dropped` are left out.
/// `drafts` stand in for the files of those names.
/// Images that `previous` decoded and that have not changed since are not decoded again.
Loaded loadShader(const Path& shader, const LoadOptions& options,
                  const std::map<Path, std::string>& drafts = {}, const Loaded* previous = nullptr,
                  const Wiring& dropped = {});

}  // namespace raytoy::loader
