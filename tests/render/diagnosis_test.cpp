#include "render/diagnosis.h"

#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// All warnings about the first frame, a line each.
std::string warningsOf(const std::string& declarations, const std::string& statements,
                       const loader::ShaderOptions& options = {}, Files files = {}) {
    files["fs.glsl"] = "#version 430\nuniform vec3 iResolution; uniform float iTime; out vec4 o;\n" +
                       declarations + "\nvoid main() { vec2 uv = gl_FragCoord.xy / iResolution.xy; " +
                       statements + " }";
    TestShader shader(files, options);
    shader.renderer.draw(shader.inputs);
    const bool flat =
        render::isFlat(shader.renderer.read(shader.renderer.picturePass(), 3, SampleType::Byte));
    Diagnostics warnings = shader.ready.warnings;
    addUnique(warnings, render::diagnose(shader.ready.pipeline, shader.inputs, flat));
    std::string text;
    for (const Diagnostic& warning : warnings)
        text += std::to_string(warning.place.line) + ": " + warning.message + "\n";
    return text;
}

TEST(Diagnosis, NamesTheControlThatIsLeftAtZero) {
    EXPECT_THAT(warningsOf("uniform float shift, gain;", "o = vec4(uv + shift, 0, 1) * gain;"),
                AllOf(HasSubstr("3: the picture is black because gain is left at zero"),
                      HasSubstr("--set gain=1"), Not(HasSubstr("shift"))));
    EXPECT_THAT(warningsOf("uniform float a, b, c;", "o = vec4(uv + c, 0, 1) * a * b;"),
                HasSubstr("because a, b are left at zero"));
    EXPECT_THAT(warningsOf("uniform int steps;", "o = vec4(.5); for (int i = 0; i < steps; i++) o.xy *= uv;"),
                HasSubstr("one flat colour because steps"));
    EXPECT_THAT(warningsOf("uniform float spread;", "o = vec4(uv.x * spread + iTime * .05);"),
                HasSubstr("because spread"));
    EXPECT_THAT(warningsOf("uniform vec3 axis;", "o = vec4(normalize(axis) * uv.x, 1);"),
                HasSubstr("every pixel is NaN because axis"));
}

TEST(Diagnosis, NamesAQuadThatCoversNothing) {
    const auto withVertex = [](const std::string& position) {
        return warningsOf(
            "", "o = vec4(uv, 0, 1);", {},
            {{"vs.glsl", "#version 330\nin vec2 p; uniform float size;\nvoid main() { gl_Position = " +
                             position + "; }"}});
    };
    EXPECT_THAT(withVertex("vec4(p * size, 0, 1)"), HasSubstr("the quad covers no pixel because size"));
    EXPECT_THAT(withVertex("vec4(p + 3., 0, 1)"),
                HasSubstr("the quad that this vertex shader makes covers no pixel"));
    EXPECT_THAT(withVertex("vec4(p, 2, 1)"), HasSubstr("covers no pixel"));
}

TEST(Diagnosis, NamesDataThatOnlyTheHostHas) {
    EXPECT_THAT(warningsOf("layout(std430, binding = 0) readonly buffer Scene { vec4 balls[]; };",
                           "o = uv.x < 0. ? balls[0] : vec4(0);"),
                HasSubstr("'balls' is in the storage buffer Scene"));
    EXPECT_THAT(warningsOf("uniform samplerBuffer nodes;", "o = texelFetch(nodes, 0);"),
                HasSubstr("'nodes' is a samplerBuffer"));
    EXPECT_THAT(warningsOf("struct Ball { vec3 at; }; uniform Ball balls[2]; uniform float uTime, zoom;",
                           "o = vec4(uv * zoom, balls[1].at.x, uTime);"),
                HasSubstr("raytoy guesses zoom=1 and leaves balls at zero"));
    EXPECT_THAT(
        warningsOf("uniform float uTime, zoom;", "o = vec4(uv * zoom, 0, uTime);", {.settings = {"zoom=2"}}),
        IsEmpty());
}

TEST(Diagnosis, NamesTheCameraThePointerAndPlainNaN) {
    EXPECT_THAT(warningsOf("uniform vec3 camPos;", "o = vec4(step(99., camPos.x + uv.x));"),
                HasSubstr("the camera in camPos is a guess"));
    EXPECT_THAT(warningsOf("uniform vec2 uMouse;", "o = vec4(uv * (uMouse / iResolution.xy), 0, 1);"),
                HasSubstr("until the pointer feeds uMouse"));
    EXPECT_THAT(warningsOf("", "o = vec4(sqrt(-uv.x));"), HasSubstr("every pixel is NaN; look for"));
}

TEST(Diagnosis, NamesAlphaThePointerOfADialectAndAGuess) {
    EXPECT_THAT(warningsOf("", "o = vec4(.3, .3, .3, step(.5, uv.x));"), HasSubstr("draws only into alpha"));
    EXPECT_THAT(warningsOf("uniform vec4 iMouse;", "o = vec4(step(uv, iMouse.xy / iResolution.xy), 0, 1);"),
                HasSubstr("until the pointer feeds iMouse"));
    EXPECT_THAT(warningsOf("uniform vec4 iMouse;", "o = vec4(iMouse.xy / iResolution.xy, 0, 1);"), IsEmpty());
    EXPECT_THAT(
        warningsOf("uniform float uTime, level;", "o = vec4(uv * step(9., level + uTime * 0.), 0, 1);"),
        HasSubstr("perhaps because of a guessed value"));
}

TEST(Diagnosis, ARayTracerIsNeverSilentlyBlack) {
    const std::string march =
        "vec3 ray = normalize(vec3(uv, 1)); float t = 0.; for (int i = 0; i < 4; i++) t += ray.z; o = "
        "vec4(step(far, t));";
    EXPECT_THAT(warningsOf("uniform float far = 9.;", march), HasSubstr("the picture is black; look for"));
    EXPECT_THAT(warningsOf("uniform float far = 3.;", march, {.settings = {"far=9"}}), IsEmpty());
}

TEST(Diagnosis, APictureThatIsMeantToBeFlatGetsNoWarning) {
    EXPECT_THAT(warningsOf("", "o = vec4(0, 0, 0, 1);"), IsEmpty());
    EXPECT_THAT(warningsOf("uniform float gain = 0.;", "o = vec4(uv, 0, 1) * gain;"), IsEmpty());
    EXPECT_THAT(warningsOf("uniform float gain;", "o = vec4(uv, 0, 1) * gain;", {.settings = {"gain=0"}}),
                IsEmpty());
    EXPECT_THAT(warningsOf("uniform float blue;", "o = vec4(1, 0, blue, 1);"), IsEmpty());
    EXPECT_THAT(warningsOf("uniform float head;", "o = vec4(iTime + head);"), IsEmpty());
    EXPECT_THAT(warningsOf("uniform float head;", "o = vec4(uv, 0, 1) * (iTime + head);"), IsEmpty());
}

TEST(Diagnosis, NamesTheSizeInTheText) {
    TestShader shader(
        Files{{"a.frag",
               "const float w = 1920.; void main() { gl_FragColor = vec4(gl_FragCoord.xy / vec2(w, "
               "800), 0, 1); }"}});
    EXPECT_THAT(render::diagnose(shader.ready.pipeline, {}, false).at(0).message,
                HasSubstr("use --size 1920x800"));
    EXPECT_THAT(render::diagnose(shader.ready.pipeline, {.size = {1920, 800}}, false), IsEmpty());
}

}  // namespace
}  // namespace raytoy::test
