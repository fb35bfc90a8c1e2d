#include "render/drawn.h"
#include "support/shadertoy_export.h"

namespace raytoy::test {
namespace {

/// Draws at time 0.25 in a picture of 8x8, and checks the dialect and the pixel (2, 6).
void expectDialect(const Files& files, const std::string& dialect, Color expected,
                   const std::string& entry = {}) {
    TestShader shader(files, {}, entry);
    shader.inputs.time = 0.25;
    shader.draw();
    EXPECT_EQ(shader.ready.pipeline->project->dialect, dialect);
    EXPECT_THAT(shader.at(2, 6), isColor(expected[0], expected[1], expected[2], 0.003F));
}

constexpr Color placeAndTime = {2.5F / 8, 6.5F / 8, 0.25F};

TEST(Dialects, Shadertoy) {
    expectDialect({{"a.glsl", toy("o = vec4(p / iResolution.xy, iTime, 0);")}}, "shadertoy", placeAndTime);
}

TEST(Dialects, ShadertoysAssertPaintsAFailingPixel) {
    const auto failing = [](const std::string& asserts) {
        return firstPixel({{"a.glsl", toy("o = vec4(.5);" + asserts)}});
    };
    EXPECT_THAT(failing("st_assert(p.x < 1.);"), isGrey(0.5));
    EXPECT_THAT(failing("st_assert(p.x > 1.);"), isColor(1, 0, 0));
    EXPECT_THAT(failing("st_assert(false, 2); st_assert(false, 1);"), isColor(0, 0, 1));
    EXPECT_THAT(failing("st_assert(false, 3);"), isColor(1, 1, 0));
}

TEST(Dialects, ShadertoysChannelsAreAlsoStructs) {
    EXPECT_THAT(
        firstPixel(
            {{"a.glsl",
              toy("o = vec4(texture(iCh1.sampler, p).g, iCh1.size.x, float(iCh1.loaded) + iCh1.time, 1);",
                  "#iChannel1 \"file://a.png\"")},
             {"a.png", pngOf({2, 1}, {{0, 51, 0}, {0, 51, 0}})}},
            {}, "a.glsl"),
        isColor(0.2F, 2, 1));
}

TEST(Dialects, AFlippedCubeOfAnExportIsUpsideDown) {
    const std::string reads =
        "o = vec4(texture(iChannel0, vec3(0, 1, 0)).r, texture(iChannel0, vec3(1, .5, 0)).rg, 1);";
    Files files = {
        {"a.json", exportOf({tab("image", toy(reads), {channel(0, "cubemap", "sky.png")})}).dump()}};
    // Red is the face's number, and green marks the top row of its file.
    for (int face = 0; face < 6; ++face) {
        const Rgb top = {51 * face, 255, 0};
        const Rgb bottom = {51 * face, 0, 0};
        files[face == 0 ? "sky.png" : "sky_" + std::to_string(face) + ".png"] =
            pngOf({2, 2}, {top, top, bottom, bottom});
    }
    EXPECT_THAT(firstPixel(files, {}, "a.json"), isColor(0.6F, 0, 0));
}

TEST(Dialects, BonzomaticReadsImagesAsSrgb) {
    const Files files = {
        {"a.glsl",
         "#version 410 core\nuniform float fGlobalTime; uniform sampler2D texTex1; // @texture grey.png\n"
         "out vec4 o; void main() { o = texture(texTex1, vec2(fGlobalTime)); }"},
        {"grey.png", pngOf({1, 1}, {{128, 128, 128}})}};
    EXPECT_THAT(firstPixel(files, {}, "a.glsl"), isGrey(0.2159F, 0.002F));
}

TEST(Dialects, TwiglsBackBufferIsFiltered) {
    TestShader shader(Files{{"a.glsl", "o = t < 1. ? vec4(step(4., FC.x)) : texture(b, vec2(4, 4) / r);"}});
    shader.draw();
    shader.inputs.time = 2;
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.5, 0.01F));
}

TEST(Dialects, Sandbox) {
    expectDialect({{"a.frag",
                    "precision mediump float; uniform float time; uniform vec2 mouse, resolution;\n"
                    "varying vec2 surfacePosition;\n"
                    "void main() { gl_FragColor = vec4(gl_FragCoord.x / resolution.x, surfacePosition.y + "
                    "mouse.y, time, 1); }"}},
                  "sandbox", placeAndTime);
}

TEST(Dialects, BookOfShaders) {
    expectDialect(
        {{"a.frag",
          "uniform float u_time; uniform vec2 u_resolution; varying vec2 v_texcoord;\n"
          "void main() { gl_FragColor = vec4(gl_FragCoord.x / u_resolution.x, v_texcoord.y, u_time, 1); }"}},
        "bookofshaders", placeAndTime);
}

TEST(Dialects, GlslViewersBuffers) {
    TestShader shader(
        Files{{"a.frag",
               "uniform vec2 u_resolution; uniform sampler2D u_buffer0, u_doubleBuffer0;\n"
               "void main() { vec2 uv = gl_FragCoord.xy / u_resolution;\n"
               "#if defined(BUFFER_0)\n gl_FragColor = vec4(2);\n"
               "#elif defined(DOUBLE_BUFFER_0)\n gl_FragColor = texture2D(u_doubleBuffer0, uv) + "
               "texture2D(u_buffer0, uv);\n"
               "#else\n gl_FragColor = texture2D(u_doubleBuffer0, uv) / 8.;\n#endif\n}"}});
    for (int frame = 0; frame < 3; ++frame) shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.75F));
}

TEST(Dialects, Bonzomatic) {
    expectDialect({{"a.glsl",
                    "#version 410 core\nuniform float fGlobalTime; uniform vec2 v2Resolution; uniform "
                    "sampler1D texFFT;\n"
                    "in vec2 out_texcoord; layout(location = 0) out vec4 out_color;\n"
                    "void main() { out_color = vec4(gl_FragCoord.x / v2Resolution.x, out_texcoord.y, "
                    "fGlobalTime + texture(texFFT, .1).r, 0); }"}},
                  "bonzomatic", placeAndTime);
}

TEST(Dialects, TwiglsModes) {
    expectDialect({{"a.frag",
                    "precision highp float; uniform vec2 r; uniform float t;\nvoid main() { gl_FragColor = "
                    "vec4(gl_FragCoord.xy / r, t, 1); }"}},
                  "twigl", placeAndTime);
    expectDialect({{"a.frag", "void main() { o = vec4(gl_FragCoord.xy / r, t, 1); }"}}, "twigl",
                  placeAndTime);
    expectDialect({{"a.frag", "o.xy += FC.xy / r * rotate2D(PI2); o.z = t * f;"}}, "twigl", placeAndTime);
}

TEST(Dialects, VsCodeDirectives) {
    expectDialect(
        {{"image.glsl", toy("o = vec4(texelFetch(iChannel0, ivec2(p), 0).xy, gain, 1);",
                            "#iChannel0 \"file://place.glsl\"\n#iUniform float gain = 0.25 in { 0, 4 }")},
         {"place.glsl", toy("o.xy = p / iResolution.xy;")}},
        "vscode", placeAndTime, "image.glsl");
}

TEST(Dialects, ALegacyPair) {
    expectDialect(
        {{"vs.glsl",
          "varying vec2 a, b;\nvoid main() { gl_Position = ftransform(); a = gl_Vertex.xy; b = vec2(1); }"},
         {"fs.glsl",
          "varying vec2 a, b; uniform float iTime;\nvoid main() { gl_FragColor = vec4((a + b) / 2, iTime * "
          "1, 1); }"}},
        "native", placeAndTime);
}

TEST(Dialects, StagesOfDifferentVersionsWorkTogether) {
    expectDialect(
        {{"A.VERT",
          "attribute vec4 corner; varying vec2 uv;\nvoid main() { gl_Position = corner; uv = corner.xy * .5 "
          "+ .5; }"},
         {"a.frag", "#version 330 core\nin vec2 uv; out vec4 o;\nvoid main() { o = vec4(uv, .25, 1); }"}},
        "native", placeAndTime);
}

TEST(Dialects, CommentsAndUsersVariablesDecideNothing) {
    expectDialect({{"fs.glsl",
                    "#version 330\n// mainImage u_time fGlobalTime\nout vec4 o; float time = .5;\n"
                    "void main() { float r = .125; o = vec4(time, r, 0, 1); }"}},
                  "native", {0.5F, 0.125F, 0});
}

TEST(Dialects, TheFlagOverridesWhatTheCodeSuggests) {
    TestShader shader({{"a.frag", "uniform float time = .75;\nvoid main() { gl_FragColor = vec4(time); }"}},
                      {.load = {{.dialect = "native"}}});
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.75F));
}

TEST(Dialects, ShadertoysMouse) {
    TestShader shader({{"a.glsl", toy("o.rgb = iMouse.xzw;")}});
    shader.inputs.mouse = {.dragged = {5, 6}, .pressed = {2, 3}, .down = true, .clicked = true};
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(5, 2, 3));
    shader.inputs.mouse.clicked = false;
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(5, 2, -3));
    shader.inputs.mouse.down = false;
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(5, -2, -3));
}

}  // namespace
}  // namespace raytoy::test
