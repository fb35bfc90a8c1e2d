#pragma once

#include <memory>

#include "base/diagnostic.h"
#include "base/text.h"
#include "sound/sound_source.h"

namespace raytoy::io {

/// Decodes the sound of any file that ffmpeg reads, a video too. The samples go into a temporary file, so a
/// long track takes no more memory than a short one. Throws an Error that names the file if it has no sound
/// to give.
std::shared_ptr<const sound::Track> decodeTrack(const Path& file, Diagnostics& warnings);

}  // namespace raytoy::io
