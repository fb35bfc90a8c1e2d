#include <fmt/format.h>

#include "app/options.h"
#include "io/write_file.h"
#include "tutorial/exercises.h"

namespace raytoy::app {

int runSteps(const Options& options) {
    if (options.listsExercises) {
        for (const Exercise& each : tutorial::allExercises())
            io::writeStandardOutput(fmt::format("{:<26} {}: {}\n", each.id, each.kind, each.title));
        return 0;
    }
    for (const ListEntry& step : loader::tutorialSteps()) {
        io::writeStandardOutput(fmt::format("{:<24} {}\n", step.id, step.title));
    }
    return 0;
}

}  // namespace raytoy::app
