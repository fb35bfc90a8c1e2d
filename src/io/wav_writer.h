#pragma once

#include "io/write_file.h"
#include "sound/sound_source.h"

/// Writes 16-bit stereo at 44,100 Hz.
namespace raytoy::io {

/// Throws an Error that names `target` if a WAV cannot hold so many.
void appendWavHeader(PendingFile& file, int64_t sampleCount, const Path& target);

/// Clamps them, writes NaN as 0, and rounds as Shadertoy does.
void appendWavSamples(PendingFile& file, std::span<const sound::Sample> samples);

}  // namespace raytoy::io
