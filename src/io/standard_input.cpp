#include "io/standard_input.h"

#include "io/native_file.h"

namespace raytoy::io {

std::string readStandardInput(size_t count) {
    prepareStandardStreams();
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, stdin));
    return bytes;
}

}  // namespace raytoy::io
