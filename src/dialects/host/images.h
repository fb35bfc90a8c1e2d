#pragma once

#include "dialects/load.h"

/// The images that shaders write with `imageStore`, which their host programs would have made.
namespace raytoy::dialects {

constexpr std::string_view computePassName = "Compute";

/// Whether code that may run reads or writes this image uniform.
bool usesImage(const glsl::Code& code, std::string_view name);

/// Makes the images that a compute stage only reads into samplers, so that they take any input, and lets a
/// stage that counts its invocations along one line reach every pixel.
void prepareComputePass(Pass& pass);

/// Gives each pass the images that it writes, and lets the last one read those of a compute pass. If there is
/// no such last pass, it adds one. Throws an Error for a compute shader that writes no image.
void connectImages(Load& load, Project& project);

}  // namespace raytoy::dialects
