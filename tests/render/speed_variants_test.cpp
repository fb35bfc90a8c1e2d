#include "render/drawn.h"
#include "render/specialization.h"

namespace raytoy::test {
namespace {

std::shared_ptr<const render::Pipeline> specialized(const TestShader& shader) {
    return render::specialize(shader.ready.pipeline, shader.inputs.values, {},
                              [] { return headless().context(); });
}

TEST(Specialization, ControlsBecomeConstantsAndFeedsStay) {
    TestShader shader(
        {{"a.glsl", toy("o = vec4(f(2.) + level, vec2(turn[1][0], iTime) + shift, on ? float(count) : 0.);",
                        "uniform float level = -.25; uniform vec2 shift; uniform mat2 turn; uniform int "
                        "count; uniform bool on;"
                        "struct S { float level; }; float f(float level) { return S(level).level; }")}},
        {.settings = {"shift=1,2", "turn=1,2,3,4", "count=-2147483648", "on=true"}});
    const auto variant = specialized(shader);
    for (const render::ActiveUniform& uniform : variant->passes[0].program->uniforms)
        EXPECT_THAT(uniform.name, testing::AnyOf("iTime", testing::StartsWith("raytoy_")));
    shader.renderer.setPipeline(variant);
    shader.inputs.time = 5;
    shader.draw();
    EXPECT_EQ(shader.at(), (Color{1.75, 4, 7, -2147483648.F}));
}

TEST(Specialization, FeedbackAndWhatWouldNotCompileStayGeneral) {
    const TestShader feedback(
        {{"a.glsl", toy("o = texture(iChannel0, p) + level;", "#iChannel0 \"self\"\nuniform float level;")}});
    EXPECT_EQ(specialized(feedback), feedback.ready.pipeline);
    const TestShader pastTheEnd(Files{{"a.frag",
                                       "#version 330\nuniform int at = 5; out vec4 o;\n"
                                       "void main() { o = gl_FragCoord; if (o.x < 0.) o.x = o[at]; }"}});
    EXPECT_EQ(specialized(pastTheEnd), pastTheEnd.ready.pipeline);
}

TEST(ScaledDrawing, ThePictureKeepsItsCoordinatesAndFeedbackAndDataKeepTheirSize) {
    TestShader shader(
        {{"BufferA.glsl",
          toy("o = vec4(p, texelFetch(iChannel0, ivec2(p), 0).b + 1., 0);", "#iChannel0 \"self\"")},
         {"BufferB.glsl", toy("o = vec4(ivec2(p) == ivec2(5, 2) ? 9. : 0.);")},
         {"Image.glsl", toy("o = vec4(p.x / iResolution.x, texelFetch(iChannel0, ivec2(3, 0), 0).rb / 10., "
                            "texelFetch(iChannel1, ivec2(5, 2), 0).x / 10.);",
                            "#iChannel0 \"file://BufferA.glsl\"\n#iChannel1 \"file://BufferB.glsl\"")}});
    shader.draw();
    EXPECT_EQ(shader.renderer.draw(shader.inputs, {.scale = 0.25}), render::Drawn::Scaled);
    EXPECT_EQ(shader.renderer.drawnSizeOf(shader.renderer.picturePass()), (Size{2, 2}));
    EXPECT_THAT(shader.at(1, 0), isColor(0.75, 0.35F, 0.2F, 0.003F));
    EXPECT_NEAR(shader.at(1, 0)[3], 0.9, 0.003);
}

}  // namespace
}  // namespace raytoy::test
