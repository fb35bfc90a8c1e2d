#include "glsl/translate/translate.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "glsl/emit.h"
#include "glsl/preprocessing.h"

// What the translated code draws is tested in tests/render.
namespace raytoy::glsl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string translated(const std::string& text, bool browser = false, Stage stage = Stage::Fragment) {
    return EmittedText(translate(test::stageCode(text, stage), browser)).text();
}

std::string varyingFault(const std::string& vertex, const std::string& fragment) {
    return test::faultOf(
        [&] { checkVaryings(test::stageCode(vertex, Stage::Vertex), test::stageCode(fragment)); });
}

TEST(Translate, OldVersionsBecome330AndLaterOnesStay) {
    const std::pair<const char*, const char*> cases[] = {{"100", "330"},
                                                         {"120", "330"},
                                                         {"150", "330"},
                                                         {"300 es", "330"},
                                                         {"310 es", "430"},
                                                         {"410 core", "410"},
                                                         {"330 compatibility", "330"}};
    for (const auto& [written, compiled] : cases) {
        EXPECT_THAT(translated(fmt::format("#version {}\nvoid main() {{}}", written)),
                    StartsWith(fmt::format("#version {} core\n", compiled)));
    }
}

TEST(Translate, NativeCodeKeepsItsOwnMeaning) {
    EXPECT_THAT(
        translated("#version 330\nfloat f(out float a, int i) { float b[2], c; if (i > 0) return "
                   "pow(b[i], smoothstep(a, c, c)); }\n"
                   "void main() {}"),
        HasSubstr("float f(out float a, int i) { float b[2], c = float(0); if(i > 0) return pow(b[i], "
                  "smoothstep(a, c, c)); }"));
}

TEST(Translate, KeepsOnlyTheExtensionsThatADriverHasToKnow) {
    EXPECT_THAT(
        translated(
            "#extension GL_EXT_gpu_shader4 : require\n#extension GL_OES_standard_derivatives : enable\n"
            "#extension GL_ARB_gpu_shader5 : enable\nvoid main() {}"),
        AllOf(HasSubstr("#extension GL_ARB_gpu_shader5 : enable"), Not(HasSubstr("GL_EXT")),
              Not(HasSubstr("GL_OES"))));
}

TEST(Translate, RenamesOnlyWhatTheUserDeclared) {
    const std::string text =
        translated("#version 300 es\nflat in int n; uniform float buffer; void main() { round(buffer); }");
    EXPECT_THAT(text, AllOf(HasSubstr("flat in int n; uniform float raytoy_u_buffer;"),
                            HasSubstr("round(raytoy_u_buffer)")));
    EXPECT_EQ(userSpelling("raytoy_u_buffer[1].raytoy_u_sample"), "buffer[1].sample");
}

TEST(Translate, AStageWithoutMainIsNamed) {
    EXPECT_EQ(test::faultOf([] { translated("float x;", false, Stage::Vertex); }),
              "main.glsl: error: the vertex shader has no main function");
}

TEST(Translate, AMissingSemicolonBeforeMainIsLeftToTheDriver) {
    EXPECT_THAT(translated("uniform float x\nvoid main() {}"), HasSubstr("uniform float x\nvoid "));
    EXPECT_EQ(varyingFault("varying vec2 uv\nvoid main() { uv = vec2(0); }",
                           "varying vec2 uv; void main() { uv; }"),
              "no fault");
}

TEST(Translate, StructsThatMultiplyAreRefused) {
    std::string text = "struct S0 { float a; };\n";
    for (int level = 1; level < 40; ++level)
        text += fmt::format("struct S{} {{ S{} a, b; }};\n", level, level - 1);
    EXPECT_THAT(test::faultOf([&] { translated(text + "S39 s; void main() {}", true); }),
                HasSubstr("too many members"));
}

TEST(Varyings, OneThatIsReadAndNeverWrittenIsNamed) {
    const std::string reader = "varying vec3 a,\n b; void main() { gl_FragColor.rgb = a + b; }";
    const std::string fault =
        "main.glsl:2:2: error: the fragment shader reads 'b', which the vertex shader never writes";
    EXPECT_EQ(varyingFault("varying vec3 a; void main() { a = vec3(1); }", reader), fault);
    EXPECT_EQ(varyingFault("varying vec3 a, b; void main() { a = b; }", reader), fault);
    EXPECT_EQ(varyingFault("varying vec3 a, b; void main() { vec3 b; a = b = vec3(1); }", reader), fault);
    EXPECT_THAT(varyingFault("void main() {}", "void main() { gl_FragColor = gl_TexCoord[0]; }"),
                HasSubstr("'gl_TexCoord'"));
}

TEST(Varyings, AnyWayOfWritingCounts) {
    for (const char* statement : {"v.x = 1.;", "v[0] += 1.;", "set(v);", "if (true) set(v); else v = v;",
                                  "(v) = vec2(1);", "(v.xy).x = 1.;"}) {
        EXPECT_EQ(varyingFault(fmt::format("varying vec2 v; void set(out vec2 a) {{}} void main() {{ {} }}",
                                           statement),
                               "#version 330\nin vec2 v; void main() { v; }"),
                  "no fault")
            << statement;
    }
}

TEST(Varyings, OneThatIsNotReadNeedsNoWriter) {
    EXPECT_EQ(varyingFault("void main() {}",
                           "varying vec2 v; struct S { float u, v; }; void f(float v); void main() { S s; "
                           "s.v; float v; v; }"),
              "no fault");
}

TEST(Varyings, TypesMustAgree) {
    EXPECT_THAT(
        varyingFault("varying vec3 v; void main() { v = vec3(1); }", "varying vec2 v; void main() { v; }"),
        HasSubstr("'v' is a vec2 here, but a vec3 in the vertex shader"));
}

TEST(Varyings, LocationsPairDifferentNames) {
    EXPECT_EQ(varyingFault("#version 410\nlayout(location = 3) out vec2 a; void main() { a = vec2(1); }",
                           "#version 410\nlayout(location = 3) in vec2 b; void main() { b; }"),
              "no fault");
}

}  // namespace
}  // namespace raytoy::glsl
