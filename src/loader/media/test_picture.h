#pragma once

#include "base/image.h"

/// Pictures for filters that were given none. Both have four byte channels, top row first.
namespace raytoy::loader {

/// Colour bars, a grey ramp, a shaded ball, a grid and words, so that any filter shows what it does.
Image drawTestPicture();

/// A few lines of a shell on a dark ground.
Image drawTerminalPicture();

}  // namespace raytoy::loader
