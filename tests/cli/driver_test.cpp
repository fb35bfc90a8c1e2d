#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/workbench.h"
#include "support/faulty_driver.h"

namespace raytoy::test {
namespace {

class OtherDriver : public Workbench {
protected:
    std::vector<std::string> failedChecks() const {
        const Outcome outcome = raytoy("doctor --json");
        const auto report = nlohmann::json::parse(outcome.out);
        std::vector<std::string> names;
        for (const auto& check : report.at("checks")) {
            if (!check.at("ok")) names.push_back(check.at("name"));
        }
        EXPECT_EQ(report.at("ok"), names.empty());
        EXPECT_EQ(outcome.status, names.empty() ? 0 : 1);
        return names;
    }
};

TEST_F(OtherDriver, TheDoctorPassesASoundDriverOfEachKind) {
    EXPECT_THAT(raytoy("doctor").out, AllOf(HasSubstr("llvmpipe"), HasSubstr("ok      loop guard"),
                                            HasSubstr("All checks passed")));
    for (const Environment& each : {withFaults({{"QUEUES", "1"}}), cappedAt("3.3"), cappedAt("4.1")}) {
        environment = each;
        EXPECT_THAT(failedChecks(), testing::IsEmpty()) << raytoy("doctor").out;
    }
}

TEST_F(OtherDriver, TheDoctorNamesWhatADriverGetsWrong) {
    environment = withFaults({{"MOST_CONTEXTS", "1"}, {"LOG_FORMAT", "unknown"}});
    EXPECT_THAT(failedChecks(), testing::ElementsAre("shared contexts", "error lines"));
    environment = withFaults({{"WRONG_PIXELS", "1"}});
    EXPECT_THAT(failedChecks(), testing::Contains("read-back"));
    environment = {{"MESA_GL_VERSION_OVERRIDE", "2.1"}};
    EXPECT_THAT(failedChecks(), testing::ElementsAre("context"));
}

TEST_F(OtherDriver, EachVendorsLogGivesTheUsersLine) {
    folder.write("a.glsl", "#include \"b.glsl\"\n" + toy("o = f();"));
    folder.write("b.glsl", "// A comment.\n\nvec4 f() {\n    return missing;\n}\n");
    for (const char* vendor : {"nvidia", "amd", "intel", "apple"}) {
        environment = withFaults({{"LOG_FORMAT", vendor}});
        expectRefusal("check a.glsl", 1, "b.glsl:4: error: ");
    }
}

TEST_F(OtherDriver, ALoopThatTurnsEndlessNeverGetsALongDraw) {
    folder.write("a.glsl", toy("for (float x = 0.; x < 1.; x += iFrame < 5 ? .5 : 0.) o += .25;"));
    environment = withFaults({{"LOG_DRAWS", "1"}});
    const Outcome outcome = raytoy("render a.glsl --size 640x360 --loop-limit 60000 --frames 0:6 -o %d.ppm");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("a.glsl:3:"));
    EXPECT_TRUE(exists(folder / "4.ppm"));
    double mostIterations = 0;
    for (const std::string_view line : splitLines(outcome.err)) {
        double pixels = 0;
        double limit = 0;
        std::string word;
        if (std::istringstream(std::string(line)) >> word >> word >> pixels >> limit)
            mostIterations = std::max(mostIterations, pixels * limit);
    }
    // The whole picture at the limit would be 1.4e10, and at the first thousand iterations 2.4e8.
    EXPECT_THAT(mostIterations, AllOf(testing::Gt(256 * 60000 - 1), testing::Lt(1e9)));
}

TEST_F(OtherDriver, APixelThatIsTooSlowForTheWatchdogIsStoppedEarly) {
    folder.write("a.glsl", toy("while (p.x > iTime) o += .25;"));
    environment = withFaults({{"ITERATION_NS", "30000"}});
    expectRefusal(
        "render a.glsl --size 64x64 -o a.png", 1,
        "a.glsl:3:1: error: this loop may be endless and was stopped: one pixel takes so long over 16384");
}

TEST_F(OtherDriver, AResetEndsAnExportWithAnErrorAndNoFile) {
    folder.write("a.glsl", toy("o = vec4(1);"));
    environment = withFaults({{"RESET_FILE", toUtf8(folder.write("reset", ""))}});
    expectRefusal("render a.glsl -o a.png", 1, "the graphics driver was reset");
    EXPECT_FALSE(exists(folder / "a.png"));
}

TEST_F(OtherDriver, ComputeNamesTheVersionThatItNeeds) {
    environment = cappedAt("4.1");
    folder.write("a.comp",
                 "#version 430\nlayout(local_size_x = 8) in; writeonly uniform image2D image;\n"
                 "void main() { imageStore(image, ivec2(0), vec4(1)); }");
    expectRefusal("render a.comp -o a.png", 1,
                  "a.comp:2:8: error: a compute shader needs OpenGL 4.3, and this driver has 4.1");
}

TEST_F(OtherDriver, ALaterVersionIsLoweredUnlessItsFeaturesAreUsed) {
    const std::string start =
        "#version 450 core\n#extension GL_ARB_shading_language_420pack : require\n"
        "layout(binding = 0, r32ui) uniform coherent uimage2D[3] computeTex;\n"
        "layout(location = 3) uniform float level = .5; out vec4 o;\n"
        "void add(ivec2 at) { imageAtomicAdd(computeTex[0], at, 1u); }\n"
        "double unused(double); float one() { return 1.; } highp float two() { return one(); }\n"
        "struct Hit { float dmat; }; layout(std430) readonly buffer Unread { float data[]; };\n"
        "void main() { float parts[2] = {level, .2}; o = vec4(unpackHalf2x16(packHalf2x16(vec2(1, 0))), "
        "parts[1], 1);\n";
    folder.write("a.frag", start + "}");
    folder.write("image.frag", start + "add(ivec2(0)); }");
    folder.write("buffer.frag",
                 "#version 430\nbuffer Scene { vec4 color; };\nout vec4 o; void main() { o = color; }");
    folder.write("bits.frag", start + "o.r = float(bitCount(3)); }");
    for (const char* version : {"4.1", "3.3"}) {
        environment = cappedAt(version);
        succeed("render a.frag --size 4x4 -o a.png");
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{255, 0, 51}));
        expectRefusal("check image.frag", 1,
                      "image.frag:5:22: error: 'imageAtomicAdd' needs image load and store from GLSL 4.20");
        expectRefusal("check buffer.frag", 1, "needs storage buffers from GLSL 4.30");
    }
    expectRefusal("check bits.frag", 1,
                  "needs bit field functions from GLSL 4.00, and this graphics driver ends at 3.30");
    environment = cappedAt("4.1");
    succeed("check bits.frag");
}

TEST_F(OtherDriver, ConstantsGiveTheSameFilesInAnySplitAndWhenReopened) {
    // The hash magnifies the difference between a folded and a computed sine.
    folder.write("a.glsl", toy("o = vec4(fract(sin(seed) * 43758.5 + iTime), level, p.x / 8., 1);",
                               "uniform float seed = 1234.5, level = 0.;"));
    succeed("render a.glsl --size 8x8 --set level=0.4 --frames 0:4 -o whole%d.png");
    succeed("render a.glsl --size 8x8 --set level=0.4 --frames 2:3 -o part%d.png");
    succeed("render a.glsl --size 8x8 --set level=0.4 --frame 2 -o one.png");
    succeed("render whole2.png -o again.png");
    for (const char* name : {"part2.png", "one.png", "again.png"})
        EXPECT_EQ(bytes(name), bytes("whole2.png")) << name;
    EXPECT_EQ(rgbAt(picture("one.png"), 0, 0)[1], 102);
}

}  // namespace
}  // namespace raytoy::test
