#include <fmt/format.h>

#include <random>

#include "render/drawn.h"

namespace raytoy::test {
namespace {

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

TEST(Faults, AnExportInUtf16IsNamedAsSuch) {
    using namespace std::string_literals;
    for (const std::string& text : {"\xFF\xFE{\0}\0"s, "\xFE\xFF\0{\0}"s, "{\0}\0"s})
        EXPECT_THAT(faultOf({{"a.json", text}}, {}, "a.json"), testing::HasSubstr("UTF-16"));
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
