#pragma once

#include "convert/conversion.h"

namespace raytoy::convert {

struct Written {
    /// The files that a single one needs beside it.
    std::vector<Path> beside;
    Diagnostics warnings;
};

/// Replaces the file `output`, or makes that folder. No other file is replaced, but the file's own entry in
/// `raytoy.json` is.
Written writeConversion(const Conversion& conversion, const Path& output);

}  // namespace raytoy::convert
