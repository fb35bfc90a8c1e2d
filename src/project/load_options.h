#pragma once

#include "glsl/preprocess/preprocessor.h"
#include "project/wiring.h"

namespace raytoy {

struct LoadOptions {
    Wiring wiring;
    /// Where to look for Shadertoy's stock media, besides the export's own folder.
    std::vector<Path> mediaFolders;
    glsl::DriverMacros driverMacros;
    /// The user has switched these on, so an input with no file needs no warning.
    bool hasMicrophone = false;
    bool hasCamera = false;
};

}  // namespace raytoy
