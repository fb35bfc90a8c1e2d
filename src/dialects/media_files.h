#pragma once

#include "dialects/load.h"

/// Finds the files of textures. Nothing here reads them.
namespace raytoy::dialects {

/// The image, cube or volume at `path`. A cube's faces are those that `{}` in the name stands for, or
/// `NAME` and `NAME_1` to `NAME_5`, or else the one image six times. A name with `%d` may be a sequence.
/// Throws an Error at `place` if an image is missing. A missing sound or video gets a warning.
Media fileMedia(Load& load, const Path& path, TextureKind kind, const SourceLocation& place);

/// The same for a name that `token`'s file spells. `spelling` is a view into that file's text.
Media referencedMedia(Load& load, const glsl::Token& token, std::string_view spelling, TextureKind kind);

/// What `spelling` in `token`'s file names.
Path referencedPath(Load& load, const glsl::Token& token, std::string_view spelling);

/// A texture that comes with another tool, known by the last part of `address`. It is looked for beside the
/// shader and in the media folders; failing that a placeholder is used, with a warning that starts with
/// `reader`: the sampler, and its pass where there may be several.
Media stockMedia(Load& load, std::string_view address, TextureKind kind, std::string_view reader);

/// The track or the microphone, and the camera. A line holds Bonzomatic's spectrum.
Media soundInput(TextureKind kind = TextureKind::Plane);
Media cameraInput();

/// How a sampler reads the media unless the shader or the user says otherwise.
Sampling usualSampling(const Media& media);

}  // namespace raytoy::dialects
