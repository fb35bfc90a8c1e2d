#include <fmt/core.h>

#include <random>

#include "render/drawn.h"
#include "render/replay.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Faults, AnErrorPlantedOnAnyLineIsReportedThere) {
    const std::vector<std::string> lines = {"float a;",
                                            "vec2 b = p * TWICE(.5);",
                                            "for (int i; i < 3; i++)",
                                            "    a += pow(b.x, 2.);",
                                            "/* a comment",
                                            "of two lines */ a += 1.;",
                                            "if (a > 1.) {",
                                            "    o.r = a; \\",
                                            "o.g = a;",
                                            "}"};
    for (size_t planted = 0; planted < lines.size(); ++planted) {
        if (planted == 5) continue;
        std::string included;
        for (size_t line = 0; line < lines.size(); ++line)
            included += (line == planted ? "o = nonsense; " : "") + lines[line] + "\r\n";
        EXPECT_THAT(
            faultOf({{"fs.glsl", toy("#include \"parts/body.glsl\"", "#define TWICE(x) \\\n (x + x)")},
                     {"parts/body.glsl", included}}),
            StartsWith(fmt::format("body.glsl:{}:", planted + 1)));
    }
}

TEST(Faults, TheVertexShadersAreItsOwn) {
    EXPECT_THAT(faultOf({{"vs.glsl", "void main() {\n\ngl_Position = nonsense; }"},
                         {"fs.glsl", "void main() { gl_FragColor = vec4(1); }"}}),
                StartsWith("vs.glsl:3:"));
}

TEST(Faults, AMissingSemicolonBetweenFunctionsIsASyntaxError) {
    EXPECT_THAT(faultOf({{"fs.glsl", "#version 330\nout vec4 o\nvoid main() { o = vec4(1); }"}}),
                StartsWith("fs.glsl:3:1: error: syntax"));
}

TEST(Faults, AnEndlessLoopIsStoppedAndNamed) {
    for (const char* loop :
         {"for (float i = 0.; i < 1.; i + .01) o.r += .1;", "while (p.x > 0.) o.r += .1;",
          "do { o.r += .1; } while (p.x > 0.);", "for (;;) { o.r += p.x; if (o.r < 0.) break; }",
          "for (int j; j < 1000000 + iFrame; j++) o.r = sin(o.r + p.x);"}) {
        TestShader shader({{"a.glsl", toy(std::string("for (int i; i < 9; i++) o.g += .1;\n") + loop)}},
                          {.loopLimit = 3000});
        try {
            render::playTo(shader.renderer, shader.inputs, 0, 60);
            ADD_FAILURE() << loop;
        } catch (const Error& error) {
            EXPECT_EQ(error.diagnostics().at(0).place.line, 4) << loop;
        }
    }
}

TEST(Faults, OneEndlessPixelIsFoundAmongDiscardedOnes) {
    const std::string discarding = "for (int i; i < 3 + iFrame; i++) o += .25; if (p.x < 4.) discard;\n";
    EXPECT_THAT(firstPixel({{"a.glsl", toy(discarding)}}), isGrey(0));
    // The second never ends, and then discards.
    for (const char* loop : {"while (p == vec2(6.5, 2.5)) o += .1;",
                             "while (p == vec2(6.5, 2.5)) o += .1; if (p.y < 4.) discard;"}) {
        EXPECT_THAT(faultOf({{"a.glsl", toy(discarding + loop)}}, {.loopLimit = 3000}),
                    StartsWith("a.glsl:4:"))
            << loop;
    }
}

TEST(Faults, PixelsThatAShaderStopsWritingKeepNothingOfEarlierFrames) {
    const Files discards = {{"a.glsl", toy("o = vec4(1); if (iTime > 0. && p.x < 4.) discard;")}};
    const Files shrinks = {
        {"vs.glsl", "uniform float iTime; void main() { gl_Position = gl_Vertex; gl_Position.x += iTime; }"},
        {"fs.glsl", "void main() { gl_FragColor = vec4(1); }"}};
    for (const Files& files : {discards, shrinks}) {
        TestShader shader(files);
        for (const int time : {0, 1, 0, 1}) {
            shader.inputs.time = time;
            shader.draw();
            EXPECT_EQ(shader.at(3, 0)[0], time == 0 ? 1 : 0);
            EXPECT_EQ(shader.at(4, 0)[0], 1);
        }
    }
}

TEST(Faults, EachKindOfLoopMayMakeJustTheRoundsOfTheLimit) {
    for (const char* loop :
         {"while (o.r < 100. + iTime) o += 1.;", "while (bool more = o.r < 100. + iTime) o += 1.;",
          "for (float x; x += 1., x < 101. + iTime;) o += 1.;", "do o += 1.; while (o.r < 100. + iTime);"}) {
        const Files files = {{"a.glsl", toy(loop)}};
        EXPECT_THAT(firstPixel(files, {.loopLimit = 100}), isGrey(100)) << loop;
        EXPECT_THAT(faultOf(files, {.loopLimit = 99}), HasSubstr("endless")) << loop;
    }
}

TEST(OrdinaryFiles, CommentsAndSpacingNeverChangeThePicture) {
    const std::vector<std::string_view> words = split(
        "float f ( float x , out float y ) { y += x ; return pow ( x , 2. ) ; } void mainImage ( out vec4 o "
        ", vec2 p ) "
        "{ float a , b ; for ( int i ; i < 2 ; i ++ ) a += f ( - .5 , b ) ; o = vec4 ( a , - b , p . x , 1 ) "
        "; }",
        ' ');
    const std::vector<std::string> gaps = {" ",
                                           "\t",
                                           "\n",
                                           "\r\n",
                                           "/**/",
                                           "/* main u_time */",
                                           "// \x95\x5C\n",
                                           "// caf\xE9\r\n",
                                           "\xC2\xA0",
                                           "\xE3\x80\x80",
                                           " \\\n"};
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::string text = round % 2 == 0 ? "\xEF\xBB\xBF" : "";
        for (const std::string_view word : words) text.append(gaps[random() % gaps.size()]).append(word);
        EXPECT_THAT(firstPixel({{"影 shader.GLSL", text}}), isGrey(0.5F)) << text;
    }
}

}  // namespace
}  // namespace raytoy::test
