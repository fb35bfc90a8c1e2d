#include "glsl/analysis/uniforms.h"

#include <gmock/gmock.h>

#include "glsl/preprocessing.h"

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;

TEST(Uniforms, ComeInSourceOrderWithTheirMembers) {
    const Code code = test::stageCode(
        "struct Light { vec3 color; float power[2]; };\n"
        "// uniform float commented;\n"
        "uniform highp float b, a[3];\nfloat plain;\n"
        "layout(location = 2) uniform Light lights[2];");
    std::vector<std::string> seen;
    for (const Uniform& uniform : declaredUniforms(code)) seen.push_back(uniform.type + " " + uniform.name);
    EXPECT_THAT(seen,
                ElementsAre("float b", "float a", "Light lights", "vec3 lights.color", "float lights.power"));
}

TEST(Uniforms, TakeTheCommentThatEndsTheirOwnLine) {
    const Code code = test::preprocessText(
                          "// above\n/* before */ uniform float a;\n"
                          "uniform float b, // first\n c; // second\n"
                          "uniform vec2 d = vec2(1,\n 2); // last line\n#include \"lib\"",
                          {}, {{"lib", "uniform int e; // included"}})
                          .code;
    const std::vector<Uniform> uniforms = declaredUniforms(code);
    std::vector<std::string> tooltips;
    tooltips.reserve(uniforms.size());
    for (const Uniform& uniform : uniforms) tooltips.push_back(uniform.annotation.tooltip);
    EXPECT_THAT(tooltips, ElementsAre("", "first", "second", "last line", "included"));
    EXPECT_EQ(uniforms.back().place, (SourceLocation{"lib", 1, 13}));
}

TEST(Uniforms, PlainDefaultsLeaveTheCode) {
    UniformDefaults defaults;
    const Code code = takeUniformDefaults(
        test::stageCode(
            "uniform float a = -1.5, b = 2; uniform vec3 c = vec3(.5); uniform ivec2 d = ivec2(1, -2);"
            "uniform bool e = true;"),
        defaults);
    EXPECT_EQ(test::spelled(code),
              "uniform float a , b ; uniform vec3 c ; uniform ivec2 d ; uniform bool e ;");
    EXPECT_EQ(defaults, (UniformDefaults{
                            {"a", {-1.5}}, {"b", {2}}, {"c", {0.5, 0.5, 0.5}}, {"d", {1, -2}}, {"e", {1}}}));
}

TEST(Uniforms, OtherDefaultsStayForTheDriver) {
    const Code before = test::stageCode(
        "uniform float a = 1. / 3.; uniform int b = 1.5; uniform vec2 c = vec2(1) * 2.; uniform mat2 d = "
        "mat2(1);"
        "uniform vec3 e = vec3(1, 2); uniform float f[1] = float[](1.); uniform uint g = -1; float h = 1.;");
    UniformDefaults defaults;
    EXPECT_EQ(test::spelled(takeUniformDefaults(before, defaults)), test::spelled(before));
    EXPECT_TRUE(defaults.empty());
}

}  // namespace
}  // namespace raytoy::glsl
