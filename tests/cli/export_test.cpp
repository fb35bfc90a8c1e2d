#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/exported_page.h"

namespace raytoy::test {
namespace {

using testing::Not;

class Export : public Workbench {
protected:
    /// Each form of the shader must draw these colours at the time 2, in a row of that many pixels.
    void expectEveryForm(const std::string& shader, const std::vector<Rgb>& colors, bool withPage = true) {
        const std::string size = fmt::format("{}x1", colors.size());
        const auto expectColors = [&](const std::function<Rgb(size_t)>& found) {
            for (size_t index = 0; index < colors.size(); ++index)
                EXPECT_LE(difference(found(index), colors[index]), 1)
                    << index << testing::PrintToString(found(index));
        };
        for (const std::string name : {"shadertoy.json", "glsl.glsl", "min.glsl"}) {
            SCOPED_TRACE(name);
            std::filesystem::remove_all(folder / "out");
            const Outcome outcome = raytoy(
                fmt::format("export {} --to {} -o out/{}", shader, name.substr(0, name.find('.')), name));
            ASSERT_EQ(outcome.status, 0) << outcome;
            EXPECT_THAT(outcome.err, Not(HasSubstr("differently")));
            succeed(fmt::format("render out/{} --time 2 --size {} -o a.png", name, size));
            expectColors([&](size_t index) { return rgbAt(picture("a.png"), static_cast<int>(index), 0); });
        }
        if (!withPage) return;
        succeed(fmt::format("export {} --to html -o a.html", shader));
        const std::string answer = answerOfPage(folder / "a.html", "?time=2&size=" + size,
                                                "await until(() => document.title === 'done'); return "
                                                "[...Array(canvas.width).keys()].map(x => pixel(x, 0));");
        SCOPED_TRACE("html: " + answer);
        const auto pixels = nlohmann::json::parse(answer).get<std::vector<Rgb>>();
        expectColors([&](size_t index) { return pixels.at(index); });
    }

    std::string printed(const std::string& line) const {
        const Outcome outcome = raytoy("export " + line + " -o -");
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.out;
    }
};

TEST_F(Export, DesktopGlslDrawsTheSameInEveryForm) {
    folder.write("lib.glsl", "float half_of(float x) { return x / 2; }\n");
    folder.write("a.frag", R"(#version 330
#include "lib.glsl"
struct Hit { float t; };
uniform Hit hits[2] = Hit[](Hit(1), Hit(2));
uniform float u_time, sample = 1;
uniform vec2 u_resolution;
uniform int count = 1;
float early = u_time / 10;
out vec4 color;
float min(float a, float b, float c) { return a < b ? a : c; }
void main() {
    Hit hit = gl_FragCoord.x < u_resolution.x / 2 ? hits[0] : hits[1];
    color += vec4(early * hit.t, half_of(sample), min(count, 9, 0) / 5, 1);
})");
    expectEveryForm("a.frag --set count=3 --set sample=0.4 --set hits[1].t=4",
                    {{51, 51, 153}, {204, 51, 153}});
}

TEST_F(Export, AVertexStageKeepsItsInterpolation) {
    // The corners' squares are 1 at both ends, and the last vertex of each triangle is at the top.
    folder.write("s/vs.glsl", R"(#version 330
in vec2 corner;
out Data { float square; float across; } data;
flat out float height;
const float scale = 0.6;
void main() { data.square = scale * corner.x * corner.x; data.across = corner.x; height = corner.y; gl_Position = vec4(corner, 0, 1); })");
    folder.write("s/fs.glsl", R"(#version 330
in Data { float square; float across; } given;
flat in float height;
const float scale = 0.2;
out vec4 color;
void main() { color = vec4(given.square, given.across + 0.5, height * scale, 1); })");
    expectEveryForm("s", {{153, 0, 51}, {153, 255, 51}});
}

TEST_F(Export, TexturesAndBuffersKeepTheirSampling) {
    folder.write("t.png", pngOf({2, 1}, {{200, 0, 0}, {40, 0, 0}}));
    folder.write("b.glsl", toy("o = texture(iChannel0, vec2(p.x / 2. + 1., .5)) * 4.;",
                               "#iChannel0 \"file://t.png\"\n#iChannel0::WrapMode "
                               "\"Mirror\"\n#iChannel0::MinFilter \"Nearest\""));
    folder.write(
        "a.glsl",
        toy("o = vec4(texelFetch(iChannel1, ivec2(p), 0).r / 4., iChannelResolution[1].x / 10., 0, 1);",
            "#iChannel1 \"file://b.glsl\""));
    expectEveryForm("a.glsl", {{40, 51, 0}, {200, 51, 0}});
}

TEST_F(Export, AnIsfBufferKeepsItsSizeAndItsBytes) {
    folder.write(
        "a.fs",
        R"(/*{"INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 3}], "PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH / 2"}, {}]}*/
void main() {
    if (PASSINDEX == 0) gl_FragColor = vec4(floor(gl_FragCoord.x) * gain, 0, 0, 1);
    else gl_FragColor = vec4(IMG_THIS_PIXEL(small).r, 1.0 / IMG_SIZE(small).x * 0.8, 0, 1);
})");
    expectEveryForm("a.fs", {{0, 102, 0}, {64, 102, 0}, {191, 102, 0}, {255, 102, 0}});
}

TEST_F(Export, AHeaderOfSettingsIsLeftOutAndOtherCommentsStay) {
    for (const std::string header : {R"({"INPUTS": []})", R"({"pixelRatio": 1})", "{ pixelRatio: 1 }"}) {
        folder.write("a.frag", "/*" + header + R"(*/
uniform float time;
/* { x = a ? b : c; } */
void main() { gl_FragColor = vec4(time); })");
        EXPECT_THAT(printed("a.frag --to glsl"),
                    testing::AllOf(testing::Not(HasSubstr(header)), HasSubstr("{ x = a ? b : c; }")));
    }
}

TEST_F(Export, ATrackGoesWithAFileAndIsRefusedByAPage) {
    ASSERT_EQ(
        runProgram({"ffmpeg", "-f", "lavfi", "-i", "aevalsrc=0.5:d=3", "t.wav"}, {folder.path()}).status, 0);
    folder.write("a.fs", R"(/*{"INPUTS": [{"NAME": "wave", "TYPE": "audio", "MAX": 4}]}*/
void main() { gl_FragColor = vec4(IMG_NORM_PIXEL(wave, vec2(0.5)).r, IMG_SIZE(wave) / 5.0, 1); })");
    succeed("export a.fs --audio t.wav --to min -o out/a.glsl");
    succeed("render out/a.glsl --time 2 --size 1x1 -o a.png");
    EXPECT_LE(difference(rgbAt(picture("a.png"), 0, 0), {191, 204, 51}), 1);
    expectRefusal("export a.fs --audio t.wav --to html -o a.html", 1,
                  "a.fs:2:50: error: 'wave' reads a sound");
}

TEST_F(Export, KeyframesAndTheCameraMove) {
    folder.write("a.frag", R"(#version 330
uniform mat4 iCamera; // @eye 0 0 1 @target 0 0 0
uniform float level;
out vec4 color;
void main() { color = vec4((iCamera * vec4(0, 0, 1, 1)).xy, level, 1); })");
    // At 2 seconds the eye is 30 degrees round and 30 up: (sin 30 cos 30, sin 30).
    expectEveryForm(
        "a.frag --key iCamera@0=0,0,0,0,0 --key iCamera@4=60,60,0,0,0 --key level@1=0 --key level@6=1",
        {{110, 128, 51}});
    expectEveryForm("a.frag --set iCamera=30,30,0,0,0", {{110, 128, 0}}, false);
}

TEST_F(Export, AHostsCameraIsTheSameInEveryForm) {
    folder.write("a.frag", R"(#version 330
uniform vec3 eye; // @feed camera-position @eye 0 0 1 @target 0 0 0
uniform mat4 lens; // @feed projection
out vec4 color;
void main() { color = vec4(eye.x, lens[0][0] / lens[1][1], eye.y, 1); })");
    expectEveryForm("a.frag --set iCamera=30,0,0,0,0", {{128, 128, 0}, {128, 128, 0}});
}

TEST_F(Export, OurOwnShadersDrawTheSame) {
    for (const std::string shader : {"raytrace/09-bounces", RAYTOY_SOURCE_DIR "/samples/keyboard-life",
                                     RAYTOY_SOURCE_DIR "/samples/compute"}) {
        succeed(fmt::format("render {} --frame 3 --size 64x36 -o wanted.png", shader));
        for (const std::string name : {"min.glsl", "glsl.glsl", "shadertoy.json"}) {
            if (shader.ends_with("compute") && name == "shadertoy.json") continue;
            std::filesystem::remove_all(folder / "out");
            succeed(fmt::format("export {} --to {} -o out/{}", shader, name.substr(0, name.find('.')), name));
            succeed(fmt::format("render out/{} --frame 3 --size 64x36 -o a.png", name));
            EXPECT_GT(likeness(picture("a.png"), picture("wanted.png"), 2), 0.98) << shader << " " << name;
        }
    }
}

TEST_F(Export, AShadertoyTabIsStrictGlslEs) {
    const auto tabs = nlohmann::json::parse(printed("lighting/07-finish --to shadertoy"))["renderpass"];
    const std::string code = tabs[0]["code"];
    EXPECT_THAT(code, AllOf(HasSubstr("// The light that comes from the sky"), Not(HasSubstr("uniform")),
                            Not(HasSubstr("raytoy_"))));
    folder.write(
        "a.frag",
        "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;\nuniform float iTime;\n" + code +
            "out vec4 siteColor;\nvoid main() { mainImage(siteColor, gl_FragCoord.xy); }\n");
    const Outcome outcome = runProgram({"glslangValidator", toUtf8(folder / "a.frag")});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST_F(Export, MinKeepsUniformsAndCredits) {
    folder.write("a.frag", R"(// Waves by Ada Example
// It draws a licence plate slowly.

// Copyright 2020. Use it freely,
// and keep this note.
#version 330
uniform float u_time, gain = 0.50; // @range 0 1
out vec4 longName;
void main() { longName = vec4(u_time * gain); })");
    const std::string credits =
        "//Waves by Ada Example\n//Copyright 2020. Use it freely,\n//and keep this note.\n";
    EXPECT_THAT(printed("a.frag --to min"),
                testing::MatchesRegex(
                    "#version 330\n" + credits +
                    R"(uniform float u_time,gain=\.5;out vec4 .;void main\(\)\{.=vec4\(u_time\*gain\);\})"));
    for (const std::string form : {"html", "shadertoy", "glsl", "min"}) {
        EXPECT_THAT(printed("a.frag --to " + form),
                    AllOf(HasSubstr("Ada Example"), HasSubstr("keep this note")));
        EXPECT_THAT(printed("a.frag --no-credits --to " + form),
                    Not(testing::AnyOf(HasSubstr("Ada"), HasSubstr("Copyright"))));
    }
}

TEST_F(Export, WhatAFormCannotExpressIsRefusedByNameAndLine) {
    folder.write("a.frag",
                 "#version 400\nout vec4 c;\nvoid main() {\nc = vec4(bitCount(int(gl_FragCoord.x)));\n}");
    folder.write("b.frag",
                 "#version 330\nuniform sampler2D a, b, c, d,\ne;\nout vec4 o;\n#define T(s) texture(s, "
                 "vec2(0))\nvoid main() { o = T(a) + T(b) + T(c) + T(d) + T(e); }");
    for (const std::string form : {"html", "shadertoy"}) {
        expectRefusal("export a.frag -o out --to " + form, 1,
                      "a.frag:4:10: error: WebGL 2 has no 'bitCount'");
        expectRefusal("export " RAYTOY_SOURCE_DIR "/samples/compute -o out --to " + form, 1,
                      "no compute shaders");
    }
    expectRefusal("export b.frag -o out --to shadertoy", 1, "b.frag:3:1: error: 'e' is a fifth sampler");
    expectRefusal("export a.frag -o out --to glsl --strict", 1, "needs more than GLSL 3.30");
    expectRefusal("export a.frag -o out --to wasm", 2, "html, shadertoy, glsl or min");
}

TEST_F(Export, ItReplacesOnlyTheFileThatIsNamed) {
    folder.write("a.frag",
                 "#version 330\nuniform sampler2D s; // @texture t.png\nout vec4 c;\nvoid main() { c = "
                 "texture(s, vec2(0)); }");
    folder.write("t.png", pngOf({1, 1}, {{9, 8, 7}}));
    expectRefusal("export a.frag --to min -o ./a.frag", 2, "would replace");
    expectRefusal("export a.frag --to min -o t.png", 2, "would replace");
    folder.write("full/notes.txt", "mine");
    expectRefusal("export raytrace/02-sphere --to glsl -o full", 1, "not an empty folder");
    for (int round = 0; round < 2; ++round) succeed("export a.frag --to glsl -o full/b.glsl");
    EXPECT_THAT(filesIn("full"),
                testing::ElementsAre("b.glsl", "notes.txt", testing::MatchesRegex("t-.*png")));
}

TEST_F(Export, AFoldersOwnFileIsNeitherReplacedNorHalfUsed) {
    folder.write("s/fs.glsl", countingShader());
    folder.write("s/raytoy.json", R"({"version": 1})");
    expectRefusal("export s --to shadertoy -o s/raytoy.json", 2, "would replace");
    folder.write("other/raytoy.json", "damaged");
    expectRefusal("export s --to shadertoy -o other/raytoy.json", 1, "choose another");
    expectRefusal("export s --to min -o other/a.glsl", 1, "raytoy.json");
    EXPECT_THAT(filesIn("other"), testing::ElementsAre("raytoy.json"));
}

TEST_F(Export, AFileIsNotPairedWithAVertexShaderThatLiesThere) {
    folder.write("a/a.frag",
                 "#version 330\nin vec2 vUv;\nout vec4 c;\nvoid main() { c = vec4(vUv * 0.4, 0, 1); }");
    folder.write("b/vs.glsl",
                 "#version 330\nin vec4 p;\nout vec2 vUv;\nvoid main() { gl_Position = p; vUv = vec2(1); }");
    succeed("export a/a.frag --to glsl -o b/fs.glsl");
    succeed("render b/fs.glsl --size 1x1 -o a.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 51, 0}));
}

TEST_F(Export, WhatRaytoyForgivesIsMadeStrict) {
    folder.write("a.frag", R"(#version 330
uniform int pick = -1;
const vec4 colors[2] = vec4[](vec4(1), vec4(0));
out vec4 c;
void main() { uint u = 3; c = vec4(u); if (pick >= int(gl_FragCoord.x)) c = colors[pick]; })");
    folder.write("flat.frag", printed("a.frag --to glsl"));
    const std::string tab = nlohmann::json::parse(printed("a.frag --to shadertoy"))["renderpass"][0]["code"];
    folder.write("tab.frag", "#version 300 es\nprecision highp float;\n" + tab + "void main() {}");
    for (const std::string name : {"flat.frag", "tab.frag"})
        EXPECT_EQ(runProgram({"glslangValidator", toUtf8(folder / name)}).status, 0) << bytes(name);
}

TEST_F(Export, WhatFeedbackDiscardsKeepsItsColour) {
    folder.write("a.frag",
                 "uniform sampler2D backbuffer; uniform float time;\n"
                 "void main() { if (time > 0.1) discard; gl_FragColor = vec4(0.4, texture2D(backbuffer, "
                 "vec2(0)).gb, 1); }");
    succeed("export a.frag --to shadertoy -o a.json");
    for (const std::string name : {"a.frag", "a.json"}) {
        succeed("render " + name + " --frame 30 --size 1x1 -o a.png");
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{102, 0, 0})) << name;
    }
}

TEST_F(Export, FeedbackThatIsSeededEarlyIsCompared) {
    // Shadertoy has no random uniform, so the export starts from another colour, which the buffer then keeps.
    folder.write("a.frag", R"(#version 330
uniform sampler2D backbuffer;
uniform float time;
uniform float seed; // @feed random
out vec4 c;
void main() { c = time < 0.1 ? fract(seed * vec4(1, 7, 31, 1)) : texelFetch(backbuffer, ivec2(0), 0); })");
    EXPECT_THAT(raytoy("export a.frag --to shadertoy -o a.json").err, HasSubstr("pixels differently"));
}

TEST_F(Export, AnExportThatFeedsBackSurvivesAPngAndACopy) {
    folder.write("a.glsl", countingShader());
    succeed("export a.glsl --to glsl -o out/flat.glsl");
    succeed("render out/flat.glsl --frame 2 --size 1x1 -o a.png");
    succeed("new copy --from a.png");
    succeed("render copy --frame 4 --size 1x1 -o b.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{30, 0, 0}));
    EXPECT_EQ(rgbAt(picture("b.png"), 0, 0), (Rgb{50, 0, 0}));
}

TEST_F(Export, ThePageKeepsTextAsTextAndTakesInput) {
    const std::string hostile = "</script><img src=x onerror=window.ran=1><!--<script>";
    folder.write("s/README.md", "# " + hostile);
    folder.write("s/fs.glsl", fmt::format(R"(#version 330
#iChannel0 "keyboard"
// By A {0}
uniform float level = 0.2; // @range 0 1  {0}
uniform mat4 iCamera; // @flat
out vec4 color;
void main() {{ color = vec4(level, texelFetch(iChannel0, ivec2(65, 0), 0).r, iCamera[0][0] * 0.8, 1); }})",
                                          hostile));
    succeed("export s --to html -o a.html");
    EXPECT_THAT(bytes("a.html"), Not(HasSubstr("http:")));
    EXPECT_EQ(answerOfPage(folder / "a.html", "", R"(
await until(() => document.querySelector('input'));
await frames(2);
const seen = [pixel(9, 9)], slider = document.querySelector('[type=range]');
slider.value = 0.6;
slider.dispatchEvent(new Event('input'));
document.body.dispatchEvent(new KeyboardEvent('keydown', {keyCode: 65, bubbles: true}));
canvas.setPointerCapture = () => {};
for (const [type, pointerId, clientX] of [['pointerdown', 1, 100], ['pointerdown', 2, 150], ['pointermove', 2, 200]])
  canvas.dispatchEvent(new PointerEvent(type, {pointerId, clientX, clientY: 90, pointerType: 'touch'}));
await frames(2);
const texts = [document.title, ...[...document.querySelectorAll('summary, small')].map(each => each.textContent)];
return [...seen, pixel(9, 9), texts.filter(text => text.includes('<img')).length, document.images.length];)"),
              "[[51,0,204],[153,255,102],4,0]");
}

}  // namespace
}  // namespace raytoy::test
