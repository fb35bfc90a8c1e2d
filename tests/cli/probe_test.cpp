#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/workbench.h"
#include "cpu-raytracer/tracer.h"

namespace raytoy::test {
namespace {

using Json = nlohmann::json;

class Probe : public Workbench {
protected:
    void SetUp() override {
        folder.write("a/half.glsl",
                     "float halve(float x) {\n"
                     "    float h = x / 2.;\n"
                     "    if (h < 1.) return h;\n"
                     "    return 1.;\n"
                     "}\n");
        folder.write(
            "a/fs.glsl",
            "#include \"half.glsl\"\n"
            "struct Hit { float t; ivec2 cell; };\n"
            "void mainImage(out vec4 o, vec2 p) {\n"
            "    float sum = 0.;\n"
            "    for (int i = 0; i < int(p.x); i++)\n"
            "        sum += halve(float(i));\n"
            "    Hit hit = Hit(sum, ivec2(p));\n"
            "    mat2 m = mat2(1, 2, 3, 4) * sum;\n"
            "    if (p.y < 1.) { o = vec4(sum, -2, 1. / iTime, iTime / iTime * 0. + log(-p.x)); return; }\n"
            "    o = vec4(m);\n"
            "}\n");
    }

    Json probe(const std::string& flags) const {
        const Outcome outcome = raytoy("probe " + flags);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return Json::parse(outcome.out);
    }

    Json valuesOf(const std::string& watch) const {
        return probe("a --pixel 3,0 --watch " + watch)["watches"][0]["values"];
    }
};

TEST_F(Probe, GivesTheUnclampedColourAndTheLoopRounds) {
    const Json report = probe("a --pixel 3,0");
    EXPECT_EQ(report["color"][0], 1.5);
    EXPECT_EQ(report["color"][1], -2);
    EXPECT_EQ(report["color"][2], "inf");
    EXPECT_EQ(report["loops"], 3);
    folder.write("nan.frag",
                 "#version 330\nout vec4 o; uniform float iTime; void main() { o = vec4(sqrt(iTime - 1.), "
                 "-1. / iTime, 0, 1); }");
    EXPECT_EQ(probe("nan.frag --pixel 0,0")["color"], Json::parse(R"(["nan", "-inf", 0, 1])"));
}

TEST_F(Probe, AWatchHasEveryValueInOrder) {
    EXPECT_EQ(valuesOf("fs.glsl:6:sum"), Json::parse("[[0], [0.5], [1.5]]"));
    EXPECT_EQ(valuesOf("half.glsl:2:vec2(x,h)"), Json::parse("[[0, 0], [1, 0.5], [2, 1]]"));
    EXPECT_EQ(valuesOf("half.glsl:4:x"), Json::parse("[[2]]"));
    EXPECT_EQ(valuesOf("fs.glsl:10:sum"), Json::array());
}

TEST_F(Probe, StructsMatricesAndConditionsCanBeWatched) {
    EXPECT_EQ(valuesOf("fs.glsl:7:hit"), Json::parse("[[1.5, 3, 0]]"));
    EXPECT_EQ(valuesOf("fs.glsl:7:hit.cell.x>2?1:0"), Json::parse("[[1]]"));
    EXPECT_EQ(valuesOf("fs.glsl:8:m"), Json::parse("[[1.5, 3, 4.5, 6]]"));
}

TEST_F(Probe, ValuesStopAtTheCap) {
    const Json watch = probe("a --pixel 1200,0 --watch fs.glsl:6:i")["watches"][0];
    EXPECT_EQ(watch["visits"], 1200);
    ASSERT_EQ(watch["values"].size(), 1024U);
    EXPECT_EQ(watch["values"][1023][0], 1023);
}

TEST_F(Probe, ABadWatchNamesItsLine) {
    for (const std::string expression : {"hit", "sum++", "sum=1.", "sum+", "sum.q"}) {
        expectRefusal("probe a --pixel 3,0 --watch fs.glsl:4:" + expression, 1, "fs.glsl:4");
    }
    expectRefusal("probe a --pixel 1280,0", 2, "1280");
}

TEST_F(Probe, AFeedbackBufferIsReadAsPlaybackLeftIt) {
    folder.write("count.glsl", countingShader());
    const Json report = probe(
        "count.glsl --pixel 0,0 --size 2x2 --frame 4 --watch count.glsl:3:o.r --watch count.glsl:3:o.r");
    EXPECT_NEAR(report["color"][0].get<double>(), 50.0 / 255, 1e-6);
    EXPECT_NEAR(report["watches"][1]["values"][0][0].get<double>(), 50.0 / 255, 1e-6);
}

TEST_F(Probe, TheBouncesAreThoseOfTheCpuTracer) {
    const std::string source = readFile(RAYTOY_SOURCE_DIR "/shaders/raytrace/10-emissive/fs.glsl");
    const auto line =
        std::count(source.begin(),
                   source.begin() + static_cast<std::ptrdiff_t>(source.find("float t = intersectScene")),
                   '\n') +
        1;
    const Json values =
        probe(fmt::format("raytrace/10-emissive --size 320x180 --pixel 160,80 --watch fs.glsl:{}:t",
                          line))["watches"][0]["values"];
    ASSERT_GE(values.size(), 2U);
    cpu_raytracer::Ray ray = cpu_raytracer::cameraRay({160, 80}, {320, 180});
    for (size_t bounce = 0; bounce < 2; ++bounce) {
        const cpu_raytracer::Hit hit = cpu_raytracer::nearestHit(ray).value();
        EXPECT_NEAR(values[bounce][0].get<double>(), hit.t, hit.t * 1e-3);
        const auto point = ray.origin + hit.t * ray.direction;
        const auto normal = glm::normalize(point - hit.sphere->center);
        ray = {point + cpu_raytracer::surfaceOffset * normal, glm::reflect(ray.direction, normal)};
    }
}

}  // namespace
}  // namespace raytoy::test
