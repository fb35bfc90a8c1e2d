#include "glsl/instrument/loop_guard.h"

#include <fmt/core.h>

#include "glsl/analysis/loops.h"
#include "glsl/instrument/report.h"

namespace raytoy::glsl {
namespace {

/// The first value serves loops that run before `main`, in the initializers of globals. Where no loop burns
/// any, `max` lets the compiler see that the fuel lasts; up here no name of the user's can hide it.
constexpr std::string_view fuelDeclarations = R"(int raytoy_fuel = 65535;
void raytoy_refuel(int rounds) { raytoy_fuel = max(rounds, 0); }
bool raytoy_stopped();
bool raytoy_goesOn(bool condition) {
raytoy_fuel -= int(condition);
return bool(int(condition) & int(raytoy_fuel >= 0));
})";

/// Once llvmpipe has cut a loop, it ends every later one after a single round. This one takes three,
/// which the compiler cannot know. Two would not do: it counts the round that ends a loop afterwards.
constexpr std::string_view canaryLoop = R"(bool raytoy_driverCut() {
int rest = raytoy_showStopped | 0x40000000;
int rounds = 0;
do {
rest >>= 12;
rounds++;
} while (rest != 0);
return rounds < 3;
})";

constexpr std::string_view refuel = "raytoy_refuel(raytoy_loopLimit);";

/// A stopped vertex goes to its corner of the quad, so that there are pixels to carry the news. The
/// varying is a blended one, as a flat one would hear from just one corner of each triangle.
constexpr std::string_view vertexVerdict = R"(raytoy_vertexStopped = raytoy_stopped() ? 1.0 : 0.0;
if (raytoy_stopped()) gl_Position = vec4(2 * (gl_VertexID & 1) - 1, (gl_VertexID & 2) - 1, 0.0, 1.0);)";

/// A loop's run is measured at the start of each of its rounds. So a loop around the endless one scores
/// little, as it never gets to another round, and one inside it starts afresh each time.
constexpr std::string_view blameFunction = R"(int raytoy_allRounds = 0;
ivec2 raytoy_culprit = ivec2(0);
void raytoy_blame(int loop, int start) {
int run = ++raytoy_allRounds - start;
if (raytoy_fuel >= 0 && run > raytoy_culprit.y) raytoy_culprit = ivec2(loop, run);
})";

bool hasUserLoops(const Code& code) {
    return !userLoops(code, Outline(code)).empty();
}

void limitRounds(Edits& edits, const Code& code, const Outline& outline, bool driverCutsLoops) {
    for (const Statement* loop : userLoops(code, outline)) {
        if (driverCutsLoops && countsToAnEnd(code, outline, *loop)) continue;
        // A second way out slows a software renderer's loop, but leaves a constant count for unrolling.
        if (const std::optional<Range> condition = openCondition(code, outline, *loop)) {
            // With the choice, a condition that is no bool gets a message that says so.
            edits.surround(*condition, "raytoy_goesOn((", ") ? true : false)");
        } else {
            startEachRound(edits, code, *loop, "if (--raytoy_fuel < 0) break;");
        }
    }
}

/// The uniforms come last, so that the user's keep their places: moving those costs llvmpipe 5% of a frame.
void declareFuel(Edits& edits, bool withCanary, bool hearsVertex) {
    edits.prepend(fuelDeclarations);
    edits.append("uniform int raytoy_showStopped;\nuniform int raytoy_loopLimit;");
    if (withCanary) edits.append(canaryLoop);
    edits.append(fmt::format("bool raytoy_stopped() {{ return bool(int(raytoy_fuel < 0){}{}); }}",
                             hearsVertex ? " | int(raytoy_vertexStopped > 0.0)" : "",
                             withCanary ? " | int(raytoy_driverCut())" : ""));
}

Code guardVertex(const Code& code, bool driverCutsLoops) {
    const Outline outline(code);
    Edits edits(code);
    edits.prepend("out float raytoy_vertexStopped;");
    declareFuel(edits, driverCutsLoops, false);
    limitRounds(edits, code, outline, driverCutsLoops);
    edits.wrapMain("unguarded", refuel, vertexVerdict);
    return edits.apply();
}

Code guardFragment(const Code& code, const Outline& outline, bool driverCutsLoops, bool hearsVertex) {
    Edits edits(code);
    if (hearsVertex) edits.prepend("in float raytoy_vertexStopped;");
    declareFuel(edits, driverCutsLoops, hearsVertex);
    limitRounds(edits, code, outline, driverCutsLoops);
    for (const Statement& statement : outline.statements) {
        // A discarded pixel could not tell.
        if (code.has(statement.range.begin, "discard"))
            edits.surround(statement.range, "{ if (!raytoy_stopped())", "}");
    }
    edits.wrapMain("unguarded", refuel, "");
    return edits.apply();
}

Code measureRuns(const Code& code, std::vector<SourceLocation>& places, std::string_view varying,
                 std::string_view last) {
    const Outline outline(code);
    Edits edits(code);
    edits.prepend(fmt::format("{}\n{}", varying, blameFunction));
    for (const Statement* loop : userLoops(code, outline)) {
        places.push_back(code.locationOf(code.tokens[loop->range.begin]));
        edits.surround(loop->range, "{ int raytoy_start = raytoy_allRounds;", "}");
        startEachRound(edits, code, *loop, fmt::format("raytoy_blame({}, raytoy_start);", places.size()));
    }
    edits.wrapMain("unblamed", "", last);
    return edits.apply();
}

}  // namespace

bool guardLoops(Stages& stages, bool driverCutsLoops) {
    const Outline outline(stages.fragment);
    const bool inVertex = hasUserLoops(stages.vertex);
    if (!inVertex && userLoops(stages.fragment, outline).empty()) return false;
    if (inVertex) stages.vertex = guardVertex(stages.vertex, driverCutsLoops);
    stages.fragment = guardFragment(stages.fragment, outline, driverCutsLoops, inVertex);
    return true;
}

Code addLoopCheck(const Code& fragment, bool guarded) {
    Edits edits(fragment);
    if (!guarded) edits.append("uniform int raytoy_showStopped;");
    edits.wrapMain(
        "unchecked", "",
        fmt::format("if (raytoy_showStopped != {}) discard;", guarded ? "int(raytoy_stopped())" : "0"));
    return edits.apply();
}

std::vector<SourceLocation> blameLoops(Stages& stages, bool driverCutsLoops) {
    std::vector<SourceLocation> places;
    if (hasUserLoops(stages.vertex)) {
        // Dividing by the third number undoes the blending with the corners that were not stopped.
        stages.vertex =
            measureRuns(stages.vertex, places, "out vec3 raytoy_vertexCulprit;",
                        "raytoy_vertexCulprit = raytoy_stopped() ? vec3(raytoy_culprit, 1.0) : vec3(0.0);");
        stages.fragment =
            measureRuns(stages.fragment, places, "in vec3 raytoy_vertexCulprit;",
                        "if (raytoy_vertexCulprit.z > 0.0)\n"
                        "raytoy_culprit = ivec2(raytoy_vertexCulprit.xy / raytoy_vertexCulprit.z + 0.5);");
    } else {
        stages.fragment = measureRuns(stages.fragment, places, "", "");
    }
    guardLoops(stages, driverCutsLoops);
    stages.fragment =
        reportInstead(stages.fragment, "raytoy_stopped() ? uvec4(raytoy_culprit, 0, 0) : uvec4(0)");
    return places;
}

}  // namespace raytoy::glsl
