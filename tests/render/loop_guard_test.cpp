#include "render/drawn.h"
#include "render/frame_drawing.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(LoopGuard, AnEndlessLoopIsStoppedAndNamed) {
    for (const char* loop :
         {"for (float i = 0.; i < 1.; i + .01) o.r += .1;", "while (p.x > 0.) o.r += .1;",
          "do { o.r += .1; } while (p.x > 0.);", "for (;;) { o.r += p.x; if (o.r < 0.) break; }",
          "for (int j; j < 1000000 + iFrame; j++) o.r = sin(o.r + p.x);"}) {
        TestShader shader({{"a.glsl", toy(std::string("for (int i; i < 9; i++) o.g += .1;\n") + loop)}},
                          {.loopLimit = 3000});
        try {
            render::playTo(shader.renderer, {shader.inputs}, 0);
            ADD_FAILURE() << loop;
        } catch (const Error& error) {
            EXPECT_EQ(error.diagnostics().at(0).place.line, 4) << loop;
        }
    }
}

TEST(LoopGuard, OneEndlessPixelIsFoundAmongDiscardedOnes) {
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

TEST(LoopGuard, PixelsThatAShaderStopsWritingKeepNothingOfEarlierFrames) {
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

TEST(LoopGuard, EachKindOfLoopMayMakeJustTheRoundsOfTheLimit) {
    for (const char* loop :
         {"while (o.r < 100. + iTime) o += 1.;", "while (bool more = o.r < 100. + iTime) o += 1.;",
          "for (float x; x += 1., x < 101. + iTime;) o += 1.;", "do o += 1.; while (o.r < 100. + iTime);"}) {
        const Files files = {{"a.glsl", toy(loop)}};
        EXPECT_THAT(firstPixel(files, {.loopLimit = 100}), isGrey(100)) << loop;
        EXPECT_THAT(faultOf(files, {.loopLimit = 99}), HasSubstr("endless")) << loop;
    }
}

TEST(LoopGuard, ALoopThatTurnsEndlessInPlaybackIsReportedInThatFrame) {
    TestShader shader({{"a.glsl", toy("while (iTime > p.x) o += .1;")}}, {.loopLimit = 300});
    shader.renderer.draw(shader.inputs);
    shader.inputs.time = 2;
    EXPECT_THROW(shader.renderer.draw(shader.inputs), Error);
}

TEST(LoopGuard, APixelThatNeedsMoreIterationsLaterGetsThemAndMayStillDiscard) {
    const std::string counts =
        "o = vec4(0); while (o.r < iTime * p.x) o += 1.; if (p.y > 4. && iTime > 1.) discard;";
    // A buffer that feeds back keeps its old pixels where the shader discards.
    for (const bool feedsBack : {false, true}) {
        TestShader shader({{"a.glsl", feedsBack ? toy(counts + "o.b = texelFetch(iChannel0, ivec2(0), 0).b;",
                                                      "#iChannel0 \"self\"")
                                                : toy(counts)}});
        shader.inputs.time = 1;
        shader.draw();
        shader.draw();
        shader.inputs.time = 2000;
        shader.draw();
        EXPECT_EQ(shader.at(7, 0)[0], 15000);
        EXPECT_EQ(shader.at(7, 7)[0], feedsBack ? 8 : 0);
    }
}

TEST(LoopGuard, EarlyFragmentTestsDoNotHideAStoppedLoop) {
    EXPECT_THAT(faultOf({{"a.frag",
                          "#version 420\nlayout(early_fragment_tests) in; out vec4 o;\n"
                          "void main() { while (gl_FragCoord.x > 0.) o += .1; }"}},
                        {.loopLimit = 300}),
                StartsWith("a.frag:3:"));
}

TEST(LoopGuard, TheUsersNamesDoNotReachIt) {
    EXPECT_THAT(
        firstPixel({{"a.glsl", toy("while (o.r < max) o += .25;", "const float max = .5, min = 0.;")}}),
        isGrey(0.5F));
}

TEST(LoopGuard, AnEndlessLoopAtOneCornerIsTheVertexShadersOwn) {
    const Files files = {{"vs.glsl",
                          "varying float x; void main() { gl_Position = gl_Vertex; x = 0.;\n"
                          "while (gl_Vertex.x + gl_Vertex.y > 1.) x += 1.; }"},
                         {"fs.glsl", "varying float x; void main() { gl_FragColor = vec4(x); }"}};
    EXPECT_THAT(faultOf(files, {.loopLimit = 3000}), StartsWith("vs.glsl:2:"));
}

TEST(LoopGuard, ALoopIsNamedFromACoarsePictureAndFromABand) {
    TestShader shader({{"a.glsl", toy("o.r = 1.;\nwhile (p.x > 40. && p.y > 90.) o.g += .1;")}},
                      {.loopLimit = 300});
    shader.inputs.size = {100, 120};
    for (const render::DrawOptions& options :
         {render::DrawOptions{.previewSeconds = 1e-9}, render::DrawOptions{.band = Rect{0, 80, 100, 40}}}) {
        EXPECT_THAT([&] { shader.renderer.draw(shader.inputs, options); },
                    testing::ThrowsMessage<Error>(HasSubstr("a.glsl:4:")));
    }
}

}  // namespace
}  // namespace raytoy::test
