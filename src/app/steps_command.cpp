#include <fmt/core.h>

#include "app/options.h"
#include "io/write_file.h"
#include "workspace/target.h"

namespace raytoy::app {

int runSteps(const Options& /*options*/) {
    for (const ListEntry& step : workspace::tutorialSteps()) {
        io::writeStandardOutput(fmt::format("{:<24} {}\n", step.id, step.title));
    }
    return 0;
}

}  // namespace raytoy::app
