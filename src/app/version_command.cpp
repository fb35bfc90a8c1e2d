#include <fmt/format.h>

#include "app/options.h"
#include "compile/headless.h"
#include "gl/driver.h"
#include "io/write_file.h"

namespace raytoy::app {

int runVersion(const Options&) {
    io::writeStandardOutput("raytoy " RAYTOY_VERSION "\n");
    try {
        const compile::Headless headless;
        io::writeStandardOutput(
            fmt::format("OpenGL {} on {}\n", gl::driver().version, gl::driver().renderer));
    } catch (const Error& error) {
        io::writeStandardOutput(fmt::format("OpenGL: {}\n", error.diagnostics().front().message));
    }
    return 0;
}

}  // namespace raytoy::app
