// Checks the analysis against glslang on the shaders that are named: analysis_survey PATH...
// Only passes that glslang accepts as GLSL ES 3.00 count. See docs/compatibility.md.
#include "loader/loading.h"
#include "support/type_check.h"

namespace {

using namespace raytoy;

struct Tally {
    size_t shaders = 0;
    size_t passes = 0;
    size_t expressions = 0;
    size_t unknown = 0;
    size_t passesWithWrongTypes = 0;
    size_t shadersWithFalseProblems = 0;
};

void survey(const Path& path, Tally& tally) {
    const loader::Loaded loaded = loader::loadShader(path, {});
    const auto isValid = [](const Pass& pass) { return test::validateAsEs(pass.fragment).status == 0; };
    if (!loaded.project || !std::ranges::all_of(loaded.project->passes, isValid)) return;
    ++tally.shaders;
    for (const Pass& pass : loaded.project->passes) {
        const test::TypeChecks checks = test::withTypeChecks(pass.fragment);
        ++tally.passes;
        tally.expressions += checks.checked;
        tally.unknown += checks.unknown;
        if (checks.unknown > 0) fmt::print("{}: {}: {} unknown\n", toUtf8(path), pass.name, checks.unknown);
        const test::Outcome outcome = test::validateAsEs(checks.code);
        if (outcome.status == 0) continue;
        ++tally.passesWithWrongTypes;
        fmt::print("{}: {}: {}\n", toUtf8(path), pass.name, outcome.out.substr(0, 400));
    }
    const Diagnostics problems = loader::analyzeShader(path, {})->problems();
    if (problems.empty()) return;
    ++tally.shadersWithFalseProblems;
    fmt::print("{}\n", describe(problems.front()));
}

}  // namespace

int main(int count, char** paths) try {
    Tally tally;
    for (const char* path : std::span(paths, static_cast<size_t>(count)).subspan(1))
        survey(toPath(path), tally);
    fmt::print("{} shaders, {} passes, {} expressions checked, {} of unknown type\n", tally.shaders,
               tally.passes, tally.expressions, tally.unknown);
    fmt::print("{} passes with a wrong type, {} shaders with a false problem\n", tally.passesWithWrongTypes,
               tally.shadersWithFalseProblems);
    return 0;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    return 1;
}
