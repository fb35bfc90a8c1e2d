#pragma once

#include "glsl/assist/shader_analysis.h"
#include "io/disk_files.h"
#include "loader/media/media_decoding.h"
#include "project/frame_inputs.h"
#include "project/load_options.h"

namespace raytoy::loader {

/// The inputs and sampling with which a saved PNG was drawn.
struct SavedView {
    FrameInputs inputs;
    int samples = 1;
    /// Whether playback ran up to the frame, as `--frame` does.
    bool played = false;
    double shutter = 0;
    /// Whether the controls were compiled in as constants, which rounds differently.
    bool specialized = false;
};

/// Where a source file is on the disk.
struct FileOrigin {
    /// Canonical.
    Path path;
    /// It belongs to the tutorial, a sample or a sketch.
    bool isRaytoys = false;
    /// Whether a draft took its place, and what the file then held, if it could be read.
    bool isDraft = false;
    std::optional<std::string> underDraft;
};

struct Loaded {
    /// Null if `diagnostics` has an error. Its media are decoded.
    std::shared_ptr<const Project> project;
    /// The files read before the load finished or failed; never null.
    std::shared_ptr<const glsl::Sources> sources;
    /// Errors and warnings, with their source lines.
    Diagnostics diagnostics;
    /// The files to watch for changes, even if the load failed.
    io::Dependencies dependencies;
    /// The README beside the shader, if any.
    std::string notes;
    std::optional<SavedView> savedView;
    /// The path and options of the load. `options` includes the stored wiring.
    Path path;
    LoadOptions options;
    /// What is stored in `raytoy.json` or in the PNG.
    Wiring storedWiring;
    SharedAnimation storedAnimation = noAnimation();
    /// The fragment shader or the export, as the project names it.
    Path main;
    /// For a saved PNG: where each texture that it names was found.
    std::map<Path, Path> texturesOnDisk;
    DecodedMedia decoded;
    /// By the names of the sources that are files of their own.
    std::map<std::string, FileOrigin> origins;
};

bool isSavedPicture(const Path& path);

/// Loads a shader. Errors go into `diagnostics`; only an invalid option throws, as a UsageError. The wiring
/// in `options` overrides the stored wiring, from which the choices in `dropped` are removed first. `drafts`
/// are unsaved texts that replace the files of those names. Unchanged images are reused from `previous`.
Loaded loadShader(const Path& shader, const LoadOptions& options,
                  const std::map<Path, std::string>& drafts = {}, const Loaded* previous = nullptr,
                  const Wiring& dropped = {});

/// Analyses the shader as `loadShader` would read it, however broken it is. It needs no driver.
std::shared_ptr<const glsl::ShaderAnalysis> analyzeShader(const Path& shader, const LoadOptions& options,
                                                          const std::map<Path, std::string>& drafts = {},
                                                          const Wiring& dropped = {});

}  // namespace raytoy::loader
