#include "glsl/instrument/loop_guard.h"

#include <fmt/format.h>

#include "glsl/analysis/loops.h"
#include "glsl/instrument/report.h"

namespace raytoy::glsl {
namespace {

/// `raytoy_fuel` is the number of iterations left. Its initial value covers loops in the initializers of
/// globals, which run before `main`. If no loop is counted, `max` lets the compiler prove that it stays
/// positive. `max` is called above the user's code, where no name of theirs can hide it.
constexpr std::string_view fuelDeclarations = R"(int raytoy_fuel = 65535;
void raytoy_refuel(int rounds) { raytoy_fuel = max(rounds, 0); }
bool raytoy_stopped();
bool raytoy_goesOn(bool condition) {
raytoy_fuel -= int(condition);
return bool(int(condition) & int(raytoy_fuel >= 0));
})";

/// Detects that llvmpipe has cut a loop short, after which it ends every loop after one iteration. This loop
/// needs three, which the compiler cannot know. Two are too few: llvmpipe counts a loop's last iteration
/// late.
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

/// A vertex whose loop was stopped moves to its corner of the quad, so that some pixels can report it. The
/// varying is interpolated, because a flat one would come from just one corner of each triangle.
constexpr std::string_view vertexVerdict = R"(raytoy_vertexStopped = raytoy_stopped() ? 1.0 : 0.0;
if (raytoy_stopped()) gl_Position = vec4(2 * (gl_VertexID & 1) - 1, (gl_VertexID & 2) - 1, 0.0, 1.0);)";

/// Finds the endless loop by measuring each loop at the start of its iterations. An outer loop scores low as
/// it never starts another iteration, and an inner loop scores low as its count restarts each time.
constexpr std::string_view blameFunction = R"(int raytoy_allRounds = 0;
ivec2 raytoy_culprit = ivec2(0);
void raytoy_blame(int loop, int start) {
int run = ++raytoy_allRounds - start;
if (raytoy_fuel >= 0 && run > raytoy_culprit.y) raytoy_culprit = ivec2(loop, run);
})";

bool hasUserLoops(const Code& code) {
    return !userLoops(code, Outline(code)).empty();
}

bool holdsBarrier(const Code& code, Range range) {
    for (size_t index = range.begin; index < range.end; ++index) {
        if (code.has(index, "barrier")) return true;
    }
    return false;
}

void limitRounds(Edits& edits, const Code& code, const Outline& outline, bool driverCutsLoops) {
    for (const Statement* loop : userLoops(code, outline)) {
        if (driverCutsLoops && countsToAnEnd(code, outline, *loop)) continue;
        // A work group could wait forever at a barrier for an invocation that has left the loop.
        if (code.stage == Stage::Compute && holdsBarrier(code, loop->range)) continue;
        // An extra `break` slows a software renderer, so it is used only where it keeps a loop unrollable.
        if (const std::optional<Range> condition = openCondition(code, outline, *loop)) {
            // The `?:` makes the driver say so if the condition is not a bool.
            edits.surround(*condition, "raytoy_goesOn((", ") ? true : false)");
        } else {
            startEachRound(edits, code, *loop, "if (--raytoy_fuel < 0) break;");
        }
    }
}

/// These uniforms are declared last so that the user's keep their offsets: moving those slows llvmpipe by 5%.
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
        // A discarded pixel could not report, so `discard` is replaced.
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

/// A work group has one report, so the invocations that llvmpipe stops along with the culprit keep quiet.
Code storeCulprit(const Code& compute) {
    Edits edits(compute);
    edits.append(fmt::format("layout(rgba32ui) uniform writeonly uimage2D {};", blameImage));
    edits.wrapMain("unreported", "",
                   fmt::format(R"(if (raytoy_stopped() && raytoy_culprit.y > min(raytoy_loopLimit, 65535) / 8)
imageStore({}, ivec2(gl_WorkGroupID.xy * gl_WorkGroupSize.xy), uvec4(raytoy_culprit, 0, 0));)",
                               blameImage));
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

Code addStopFlag(const Code& code) {
    Edits edits(code);
    edits.append(fmt::format("layout(r32ui) uniform writeonly uimage2D {};", stopFlagImage));
    edits.wrapMain("unflagged", "",
                   fmt::format("if (raytoy_stopped()) imageStore({}, ivec2(0), uvec4(1));", stopFlagImage));
    return edits.apply();
}

std::vector<SourceLocation> blameLoops(Stages& stages, bool driverCutsLoops) {
    std::vector<SourceLocation> places;
    if (hasUserLoops(stages.vertex)) {
        // Dividing by the third component undoes the interpolation with the corners that were not stopped.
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
        stages.fragment.stage == Stage::Compute
            ? storeCulprit(stages.fragment)
            : reportInstead(stages.fragment, "raytoy_stopped() ? uvec4(raytoy_culprit, 0, 0) : uvec4(0)");
    return places;
}

}  // namespace raytoy::glsl
