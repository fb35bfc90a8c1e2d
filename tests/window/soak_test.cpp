#include <fmt/format.h>
#include <malloc.h>

#include <random>

#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

struct Holdings {
    int glObjects = 0;
    std::ptrdiff_t descriptors = 0;
    double residentMebibytes = 0;
    /// What is really in use; the allocator keeps more.
    double heapMebibytes = 0;
    int contexts = 0;
};

double heapMebibytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

Holdings holdings(double leastHeap, int contexts) {
    Holdings now{.heapMebibytes = leastHeap, .contexts = contexts};
    for (GLuint name = 1; name < 200000; ++name) {
        now.glObjects +=
            glIsTexture(name) + glIsProgram(name) + glIsShader(name) + glIsBuffer(name) + glIsSampler(name);
    }
    now.descriptors = std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    now.residentMebibytes = pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
    return now;
}

using Soak = DrivenWorkspace;

/// RAYTOY_SOAK_ROUNDS=5000 makes this the long form.
TEST_F(Soak, ReloadsLeaveNothingBehind) {
    const char* asked = std::getenv("RAYTOY_SOAK_ROUNDS");
    const int rounds = asked ? parseInteger(asked).value() : 200;
    // With the shaders of an earlier run in its cache, the driver is still warming up half-way through.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    testing::internal::CaptureStderr();
    const std::array<std::string, 2> files = {"list/a.glsl", "list/b.glsl"};
    for (const std::string& file : files) folder.write(file, painting(red));
    open("list");
    std::mt19937 random(1);
    size_t step = 0;
    std::vector<Holdings> quarters;
    // The least of a quarter, as a compile that is under way holds memory for a while.
    double leastHeap = HUGE_VAL;
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
        if (random() % 5 == 0) {
            folder.write(files.at(step), "broken " + std::to_string(round));
            EXPECT_TRUE(until([&] { return !state().diagnostics.empty(); }));
        }
        if (random() % 7 == 0) apply(command::Resize{{16 + round % 200, 16 + round % 90}});
        if (random() % 11 == 0) apply(command::OpenEntry{step = 1 - step});
        const Rgb color = {round * 37 % 256, round * 101 % 256, 7};
        folder.write(files.at(step), painting(color, fmt::format("o.a = p.x * float({});", round / 2)));
        EXPECT_TRUE(shows(color)) << "round " << round;
        if (random() % 13 == 0) apply(command::Screenshot{});
        leastHeap = std::min(leastHeap, heapMebibytes());
        if ((round + 1) % std::max(1, rounds / 4) == 0)
            quarters.push_back(holdings(std::exchange(leastHeap, HUGE_VAL), contextsMade));
    }
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::Not(testing::HasSubstr("GL_INVALID")));
    for (const Holdings& each : quarters) {
        EXPECT_LE(each.glObjects, quarters.front().glObjects + 30);
        EXPECT_LE(each.descriptors, quarters.front().descriptors + 4);
        // The first quarter fills the driver's caches. After it, the driver keeps about 1 KiB for each
        // program and about 5 MiB for each further context, of which one spare may not have been used yet.
        const Holdings& warm = quarters.at(1);
        const double allowance =
            1.5 + rounds * 0.004 + 6 * (1 + std::max(0, each.contexts - quarters.front().contexts));
        EXPECT_LE(each.heapMebibytes, warm.heapMebibytes + allowance);
        fmt::print("{} GL objects, {} descriptors, {:.0f} MiB resident, {:.1f} MiB of heap\n", each.glObjects,
                   each.descriptors, each.residentMebibytes, each.heapMebibytes);
    }
}

}  // namespace
}  // namespace raytoy::test
