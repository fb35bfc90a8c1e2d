#include <fmt/format.h>

#include "app/options.h"
#include "io/write_file.h"
#include "loader/resolved_path.h"

namespace raytoy::app {

int runSteps(const Options& /*options*/) {
    for (const ListEntry& step : loader::tutorialSteps()) {
        io::writeStandardOutput(fmt::format("{:<24} {}\n", step.id, step.title));
    }
    return 0;
}

}  // namespace raytoy::app
