#pragma once

#include <string>

namespace raytoy::io {

/// Waits for so many bytes of binary data. It returns fewer only at the end of the input.
std::string readStandardInput(size_t count);

}  // namespace raytoy::io
