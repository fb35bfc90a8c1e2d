#include "render/drawn.h"

namespace raytoy::test {
namespace {

TEST(Browser, EveryQuirkDrawsHalfGrey) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(RAYTOY_SOURCE_DIR "/tests/data/quirks")) {
        EXPECT_THAT(firstPixel({{toUtf8(entry.path().filename()), readFile(entry.path())}}),
                    isGrey(0.5F, 0.003F))
            << entry.path();
        ++count;
    }
    EXPECT_EQ(count, 13);
}

TEST(Browser, AVariableDeclaredInALoopStartsAtZeroEachRound) {
    EXPECT_THAT(
        firstPixel({{"a.glsl", toy("for (int i; i < 4 + iFrame; i++) { float x; x += .125; o += x; }")}}),
        isGrey(0.5F));
}

TEST(Browser, ZeroingReachesEveryDeclaratorAndMatrix) {
    EXPECT_THAT(firstPixel({{"a.glsl", toy("vec3 a, b = a + .25, c[2]; mat2 m; ivec2 n; bool t;\n"
                                           "o.rgb = a + b + c[1] + m[1].x + float(n.y) + float(t) + .25;")}}),
                isGrey(0.5F));
}

TEST(Browser, WrappedBuiltInsStayConstantExpressions) {
    EXPECT_THAT(
        firstPixel({{"a.glsl", toy("float a[int(pow(2., 2.))]; o = vec4(quarter + float(a.length()) / 16.);",
                                   "const float quarter = pow(.5, 2.) * smoothstep(0., 1., 2.);")}}),
        isGrey(0.5F));
}

TEST(Browser, AUsersOverloadStandsBesideTheBuiltIn) {
    EXPECT_THAT(firstPixel({{"a.frag",
                             "precision highp float; uniform float time;\n"
                             "float round(float x) { return .25; } float inverse(float x) { return x; }\n"
                             "void main() { gl_FragColor = vec4(round(time) + inverse(.25)); }"}}),
                isGrey(0.5F, 0.003F));
}

TEST(Browser, AUsersMixOfMatricesLeavesTheBuiltInOne) {
    EXPECT_THAT(
        firstPixel({{"a.glsl", toy("o = mix(vec4(0), vec4(1), mix(mat2(1), mat2(0), .5)[0].x);",
                                   "mat2 mix(mat2 a, mat2 b, float t) { return a + (b - a) * t; }")}}),
        isGrey(0.5F));
}

TEST(Browser, AnIndexPastTheEndReadsTheLastElement) {
    EXPECT_THAT(firstPixel({{"a.glsl", toy("float a[2] = float[](0., .5); o = vec4(a[iFrame + 9]);")}}),
                isGrey(0.5F));
}

TEST(Browser, TheUsersMacrosDoNotReachTheHeader) {
    EXPECT_THAT(
        firstPixel(
            {{"a.glsl",
              "#define main broken\n#define color 1\n#define IMAGE void mainImage(out vec4 o, vec2 p)\n"
              "IMAGE { o = vec4(.5); }"}}),
        isGrey(0.5F));
}

TEST(Browser, OldShadertoyNamesWork) {
    TestShader shader({{"a.glsl", toy("o = iGlobalTime * texture2D(iChannel0, p).aaaa;")}});
    shader.inputs.time = 0.5;
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.5F));
}

TEST(Browser, DesktopGlslKeepsItsOwnMacros) {
    EXPECT_THAT(
        firstPixel(
            {{"fs.glsl",
              "// First a comment.\n#version 330\nout vec4 o;\nvoid main() {\n"
              "#if defined(GL_ES) || __VERSION__ != 330\no = vec4(1);\n#else\no = vec4(.5);\n#endif\n}"}}),
        isGrey(0.5F));
}

}  // namespace
}  // namespace raytoy::test
