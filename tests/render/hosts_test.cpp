#include <fmt/format.h>

#include <cmath>

#include "loader/resolved_path.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;

/// Red rises to the right and green upwards, and blue is a quarter of the time.
void expectGradient(render::Renderer& renderer, const Values& values = {}) {
    renderer.draw({.size = {8, 4}, .time = 2, .values = values}, {.floatPicture = true});
    const Image picture = renderer.read(renderer.picturePass(), 4, SampleType::Float);
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 8; ++x) {
            const auto* pixel = picture.at<float>(x, 3 - y);
            ASSERT_THAT((Color{pixel[0], pixel[1], pixel[2], 1}),
                        isColor((x + 0.5F) / 8, (y + 0.5F) / 4, 0.5F))
                << x << "," << y;
        }
    }
}

void expectGradient(const Files& files, const loader::ShaderOptions& options = {},
                    const std::string& entry = {}) {
    SCOPED_TRACE(files.begin()->second + "\n" + files.rbegin()->second);
    TestShader shader(files, options, entry);
    expectGradient(shader.renderer, shader.ready.values);
}

std::string hostedShader(const std::string& declarations, const std::string& color) {
    return fmt::format("#version 330 core\n{}\nout vec4 result;\nvoid main() {{ result = vec4({}, 1); }}\n",
                       declarations, color);
}

const std::string readsUv = hostedShader("in vec2 place; uniform float iTime;", "place, iTime / 4.");

class Host : public testing::TestWithParam<std::string> {};

TEST_P(Host, DrawsWithNoOptionsAndNoWarning) {
    Bundled shader(GetParam());
    EXPECT_THAT(shader.ready.warnings, testing::IsEmpty());
    expectGradient(shader.renderer);
}

INSTANTIATE_TEST_SUITE_P(Hosts, Host, testing::ValuesIn(foldersIn({"tests/data/hosts"})), testNameOf);

TEST(HostUniforms, AnArrayOfObjectsStartsAsARowWithItsCount) {
    const std::string scene =
        "struct Ball { vec3 center; float radius; vec3 albedo; }; uniform Ball u_balls[8];\n"
        "struct Light { vec3 position; vec3 color; }; uniform Light lights[2];\n"
        "uniform int numBalls, lightCount; uniform float uTime;\n"
        "vec3 sums() { vec3 sum = vec3(uTime);\n"
        "for (int i = 0; i < numBalls; i++) sum.xy += vec2(abs(u_balls[i].center.x), u_balls[i].radius);\n"
        "for (int i = 0; i < lightCount; i++) sum.z += lights[i].position.y * lights[i].color.r;\n"
        "return sum; }";
    EXPECT_THAT(firstPixel({{"a.frag", hostedShader(scene, "sums()")}}), isColor(2 * 1.7F, 3 * 0.7F, 4));
    EXPECT_THAT(firstPixel({{"a.frag", hostedShader(scene, "sums()")}},
                           {.settings = {"numBalls=4", "u_balls[3].radius=1"}}),
                isColor(2 * 1.7F, 3 * 0.7F + 1, 4));
    EXPECT_THAT(
        firstPixel(
            {{"a.frag",
              hostedShader("struct Scene { float radius[4]; }; uniform Scene scene; uniform float uTime;",
                           "scene.radius[2], scene.radius[3], uTime")}}),
        isColor(0.7F, 0, 0));
    // With no sign of a host, the user's own array stays at zero.
    EXPECT_THAT(firstPixel({{"a.frag", hostedShader("uniform vec3 centers[3];", "centers[1]")}}), isGrey(0));
}

TEST(HostUniforms, ACopyOrAParameterShowsWhatAUniformIsFor) {
    const auto redOf = [](const std::string& declarations, const std::string& red) {
        return firstPixel(
            {{"a.frag", hostedShader("uniform float uTime;" + declarations, red + ", uTime, 0")}})[0];
    };
    EXPECT_EQ(redOf("uniform float q; float f() { float d = q; return 3. / d + q; }", "f()"), 4);
    const std::string lens =
        "uniform float slider1, fov;\nvec3 ray(vec2 p, float fieldOfView) { "
        "return normalize(vec3(p, 1. / tan(radians(fieldOfView)))); }";
    EXPECT_GT(redOf(lens, "slider1 + ray(vec2(0), slider1).x"), 10);
}

TEST(HostUniforms, AMouseThatIsSubtractedFromTheSizeIsInPixels) {
    TestShader shader(Files{{"a.frag", hostedShader("uniform vec2 uResolution, uMouse;",
                                                    "uMouse.x, uResolution.y - uMouse.y, 0")}});
    shader.inputs.mouse.pointer = Point{3, 2};
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(3, 6, 0));
}

TEST(HostUniforms, AStructIsFedWhenItsUniformSaysStructAgain) {
    expectGradient(
        {{"a.frag",
          hostedShader("struct Camera { vec2 resolution; float time; }; uniform struct Camera camera;",
                       "gl_FragCoord.xy / camera.resolution, camera.time / 4.")}});
}

TEST(HostLeniency, AVariableWithNoInitializerStartsAsZero) {
    const std::string sum =
        "float f() { float sum; for (int i = 0; i < 3; i++) sum += gl_FragCoord.x; return sum; }";
    EXPECT_THAT(firstPixel({{"a.frag", hostedShader(sum, "vec3(f())")}}), isGrey(1.5));
}

TEST(HostUniforms, TimeAndSizeComeUnderTheirUsualNames) {
    for (const char* time :
         {"time", "uTime", "u_Time", "utime", "fTime", "elapsedTime", "g_time", "TIME", "timePassed"}) {
        for (const char* size : {"uResolution", "windowSize", "screen", "SCREEN_SIZE", "res", "anything"}) {
            expectGradient(
                {{"a.frag", hostedShader(fmt::format("uniform float {}; uniform vec2 {};", time, size),
                                         fmt::format("gl_FragCoord.xy / {}, {} / 4.", size, time))}});
        }
    }
}

TEST(HostUniforms, TypeAndUseDecideTheUnit) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"uniform ivec2 screenSize; uniform int ticks;", "gl_FragCoord.xy / vec2(screenSize), ticks / 4000."},
        {"uniform int width, height, m;", "gl_FragCoord.x / width, gl_FragCoord.y / height, m / 44100. / 4."},
        {"uniform vec2 texelSize; uniform float uTime;", "gl_FragCoord.xy * texelSize, (uTime * .001) / 4."},
        {"uniform vec2 r; uniform float t;", "gl_FragCoord.xy / r, t / 4."},
        {"layout(std140) uniform Frame { vec2 resolution; float time; } ubo;",
         "gl_FragCoord.xy / ubo.resolution, ubo.time / 4."},
        {"uniform Frame { vec2 viewportSize; float appTime; };",
         "gl_FragCoord.xy / viewportSize, appTime / 4."},
        {"uniform vec2 a;  // @feed resolution\nuniform float b;  // @feed time",
         "gl_FragCoord.xy * (1. / a), b / 4."}};
    for (const auto& [declarations, color] : cases)
        expectGradient({{"a.frag", hostedShader(declarations, color)}});
}

TEST(HostUniforms, AnIntrosClockRidesInItsColour) {
    expectGradient({{"a.frag",
                     "void main() { gl_FragColor = vec4(gl_FragCoord.xy / vec2(8, 4), (gl_Color.x * 256.) / "
                     "4., 1); }"}});
}

TEST(HostUniforms, TheMouseIsInPixelsIfTheShaderDividesItByTheSize) {
    for (const char* color : {"uMouse / uSize, 0", "uMouse + gl_FragCoord.xy / uSize * 0., 0"}) {
        TestShader shader(
            {{"a.frag",
              hostedShader("uniform vec2 uMouse;\nuniform vec2 uSize;  // @feed resolution", color)}});
        shader.inputs.mouse.pointer = Point{2, 6};
        shader.draw();
        EXPECT_THAT(shader.at(), isColor(0.25F, 0.75F, 0)) << color;
    }
}

TEST(HostUniforms, TheUsersWordBeatsAGuess) {
    const auto redAtThree = [](const std::string& declaration, const loader::ShaderOptions& options) {
        TestShader shader(Files{{"a.frag", hostedShader(declaration, "vec3(uTime)")}}, options);
        shader.inputs.time = 3;
        shader.inputs.frame = 7;
        shader.draw();
        return shader.at()[0];
    };
    EXPECT_EQ(redAtThree("uniform float uTime;", {}), 3);
    EXPECT_EQ(redAtThree("uniform float uTime;", {.settings = {"uTime=5"}}), 5);
    EXPECT_EQ(redAtThree("uniform float uTime = 2.;", {}), 2);
    EXPECT_EQ(redAtThree("uniform float uTime;  // @range 0 1", {}), 0);
    EXPECT_EQ(redAtThree("uniform float uTime;  // @feed none", {}), 0);
    EXPECT_EQ(redAtThree("uniform float uTime;  // @feed none", {.load = {{.feeds = {{"uTime", "frame"}}}}}),
              7);
    EXPECT_THAT(faultOf({{"a.frag", hostedShader("uniform mat3 m;  // @feed time", "m[0]")}}),
                HasSubstr("a.frag:2:14: error: 'm' cannot be fed \"time\"; it takes identity"));
}

TEST(HostUniforms, AShaderWrittenForRaytoyKeepsItsZeros) {
    EXPECT_THAT(
        firstPixel({{"fs.glsl",
                     hostedShader("uniform float iTime, scale, width; uniform vec3 origin, color;",
                                  "normalize(vec3(0, 0, 1)) * (scale + width + iTime) + origin + color")}}),
        isGrey(0));
}

TEST(HostUniforms, WhatAHostWouldSetStartsAtAUsefulValue) {
    EXPECT_THAT(
        firstPixel({{"a.frag", hostedShader("uniform float uTime, exposure, k; uniform mat3 twist[2];",
                                            "twist[1] * vec3(exposure, .5 / k, uTime)")}}),
        isColor(1, 0.5F, 0));
}

TEST(HostUniforms, AHostsParameterStartsAtAHalfAndItsClockRunsDespiteADefault) {
    expectGradient({{"a.frag", hostedShader("in vec2 vUv; uniform float uTime = 0., modr, xOffset;",
                                            "vUv + xOffset, mod(uTime / 4. + .25, modr) + .25")}});
    expectGradient({{"a.frag", hostedShader("in vec2 vUv; uniform float uTime = 0.;", "vUv, uTime / 4.")}});
}

TEST(HostText, WebpacksImportIsAnInclude) {
    expectGradient({{"a.frag", hostedShader("in vec2 vUv;\n@import ./util/blue;", "vUv, blue()")},
                    {"util/blue.glsl", "float blue() { return .5; }"}});
}

TEST(HostSamplers, OneThatOnlyTheHostCanFillLeavesTheOthersWorking) {
    TestShader shader(
        {{"a.frag",
          hostedShader("uniform samplerBuffer nodes; uniform isampler2D ids; uniform sampler2D prevFrame;",
                       "texture(prevFrame, vec2(0)).rgb + .25 + min(texelFetch(nodes, 0).r * texture(ids, "
                       "vec2(0)).r, 0.)")}});
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.25F));
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(HostFolders, AListHasTheShadersOfSubfoldersAndNoLibraries) {
    TempFolder folder;
    for (const char* name : {"shaders/basic.frag", "shaders/rt/rt.frag", "build/rt.frag"})
        folder.write(name, readsUv);
    folder.write("shaders/rt/noise.frag", "float noise() { return 0.; }");
    std::vector<std::string> names;
    for (const ListEntry& entry : loader::resolvePath(toUtf8(folder.path())).listing)
        names.push_back(toUtf8(entry.path.filename()));
    EXPECT_THAT(names, testing::ElementsAre("basic.frag", "rt.frag"));
}

TEST(HostQuads, EachKindFillsTheScreen) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"layout(location = 3) in vec2 aUV; layout(location = 5) in vec3 aPos;",
         "place = aUV; gl_Position = vec4(aPos, 1);"},
        {"in vec2 texCoord;", "place = texCoord; gl_Position = vec4(texCoord * 2. - 1., 0, 1);"},
        {"in vec4 vertex;", "place = vertex.zw; gl_Position = vec4(vertex.xy, 0, 1);"},
        {"in vec2 a; in vec2 b; in vec3 aColor; in vec2 aOffset;",
         "place = b * aColor.rg; gl_Position = vec4(a + aOffset, 0, 1);"},
        {"in vec2 position; uniform vec2 screenSize;",
         "place = position / screenSize; gl_Position = vec4(place * 2. - 1., 0, 1);"},
        {"",
         "place = vec2(gl_VertexID << 1 & 2, gl_VertexID & 2); gl_Position = vec4(place * 2. - 1., 0, 1);"},
        {"",
         "place = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1); gl_Position = vec4(place * 2. - 1., 0, 0);"},
        {"const vec2 fan[4] = vec2[](vec2(0), vec2(1, 0), vec2(1), vec2(0, 1));",
         "place = fan[gl_VertexID]; gl_Position = vec4(place * 2. - 1., 0, 1);"}};
    for (const auto& [declarations, body] : cases) {
        expectGradient({{"a.frag", readsUv},
                        {"a.vert", fmt::format("#version 330\n{}\nout vec2 place;\nvoid main() {{ {} }}",
                                               declarations, body)}});
    }
}

TEST(HostQuads, AQuadThatIsMeantToBeSmallStaysSmall) {
    TestShader shader(
        {{"fs.glsl", hostedShader("", "vec3(1)")},
         {"vs.glsl", "#version 330\nin vec2 p; void main() { gl_Position = vec4(p * .5, 0, 1); }"}});
    shader.draw();
    EXPECT_THAT(shader.at(1, 1), isGrey(0));
    EXPECT_THAT(shader.at(2, 2), isGrey(1));
}

TEST(HostVaryings, TheirUseTellsTheirRange) {
    for (const char* place : {"fragPos * .5 + .5", "(fragPos * 2. - 1.) * .5 + .5",
                              "fragPos / iResolution.xy", "(fragPos + 1.) / 2."}) {
        expectGradient(
            {{"a.frag", hostedShader("in vec2 fragPos; uniform vec3 iResolution; uniform float iTime;",
                                     place + std::string(", iTime / 4."))}});
    }
    EXPECT_THAT(faultOf({{"a.frag", hostedShader("in float height;", "vec3(height)")}}),
                HasSubstr("reads 'height', which the vertex shader never writes"));
}

TEST(HostVertexShaders, TheOneWithTheRightOutputsAndTheNearestNameIsFound) {
    const auto writing = [](const std::string& name, const std::string& value) {
        return fmt::format(
            "#version 330\nin vec2 p; out vec2 {0}; void main() {{ {0} = {1}; gl_Position = vec4(p, 0, 1); "
            "}}",
            name, value);
    };
    const Files files = {{"screen_flat.fs", readsUv},
                         {"a.vs", writing("other", "p")},
                         {"b.vs", writing("place", "p")},
                         {"broken.vs", "#error\n{"},
                         {"screen.vs", writing("place", "p * .5 + .5")}};
    expectGradient(files);
    EXPECT_EQ(TestShader(files).ready.pipeline->host.vertex.filename(), "screen.vs");
    expectGradient({{"fragment/post.glsl", readsUv}, {"vertex/quad.glsl", writing("place", "p * .5 + .5")}},
                   {}, "fragment");
    expectGradient({{"both.shader", "#shader vertex\n" + writing("place", "p * .5 + .5") +
                                        "\n#shader fragment\n" + readsUv}});
    expectGradient({{"both.glsl", "#ifdef VERTEX\n" + writing("place", "p * .5 + .5") +
                                      "\n#elif defined(FRAGMENT)\n" + readsUv + "#endif"}});
}

/// Each sets `eye` and `ray` from `p`, which is in half picture heights. The scene is a ball at the origin.
const std::vector<std::pair<std::string, std::string>> cameraStyles = {
    {"uniform vec3 camPos, camFront, camRight, camUp; uniform float fov;",
     "eye = camPos; ray = camFront + (p.x * camRight + p.y * camUp) * tan(radians(fov) / 2.);"},
    {"uniform mat4 invView, invProjection;",
     "vec4 far = invProjection * vec4(p, 1, 1); eye = invView[3].xyz; ray = mat3(invView) * (far.xyz / "
     "far.w);"},
    {"uniform mat4 view;", "eye = inverse(view)[3].xyz; ray = vec3(p / 2., -1) * mat3(view);"},
    {"uniform mat4 u_inverseViewProjection; uniform vec3 u_eye;",
     "vec4 far = u_inverseViewProjection * vec4(p, 1, 1); eye = u_eye; ray = far.xyz / far.w - eye;"},
    {"uniform vec3 cameraPosition; uniform mat3 cameraRotation;",
     "eye = cameraPosition; ray = cameraRotation * normalize(vec3(p, 2));"},
    {"struct Camera { vec3 position, target; }; uniform Camera camera;",
     "eye = camera.position; vec3 f = normalize(camera.target - eye), r = normalize(cross(f, vec3(0, 1, "
     "0))); ray = 2. * f + p.x * r + p.y * cross(r, f);"},
    {"uniform vec3 origin, horizontal, vertical, lower_left_corner;",
     "eye = origin; ray = lower_left_corner + (p.x + 1.) / 2. * horizontal + (p.y + 1.) / 2. * vertical - "
     "origin;"}};

TEST(HostCameras, EveryStyleLooksAtTheOriginAndFollowsTheOrbit) {
    for (const auto& [declarations, statements] : cameraStyles) {
        TestShader shader(Files{{"a.frag", fmt::format(R"(#version 330
{}
out vec4 result;
void main() {{
    vec2 p = gl_FragCoord.xy / 4.5 - 1.;
    vec3 eye, ray;
    {}
    ray = normalize(ray);
    float along = -dot(eye, ray), depth = 1. - dot(eye, eye) + along * along;
    result = depth > 0. && along > 0. ? vec4(eye + ray * (along - sqrt(depth)), 1) : vec4(9);
}})",
                                                       declarations, statements)}});
        SCOPED_TRACE(statements);
        shader.inputs.size = {9, 9};
        // The eye is 1.2 above the floor and 4.5 from the middle, and the centre pixel sees the ball's
        // nearest point.
        const auto up = static_cast<float>(1.2 / std::hypot(1.2, 4.5));
        const auto near = static_cast<float>(4.5 / std::hypot(1.2, 4.5));
        const float side = statements.find("vec3(p, 2)") == std::string::npos ? 1 : -1;
        shader.draw();
        EXPECT_THAT(shader.at(4, 4), isColor(0, up, side * near));
        EXPECT_GT(shader.at(5, 4)[0], 0.1);
        EXPECT_GT(shader.at(4, 5)[1], up + 0.1);
        EXPECT_THAT(shader.at(0, 0), isGrey(9));
        ASSERT_EQ(shader.ready.pipeline->controls.at(0).kind, ControlKind::Camera);
        shader.inputs.values["iCamera"] = {"camera", {90, 0, 0, 0, 0}};
        shader.draw();
        EXPECT_THAT(shader.at(4, 4), isColor(near, up, 0));
    }
}

TEST(HostSamplers, ThePictureIsATestPictureAndTheLastFrameFeedsBack) {
    TestShader filter(
        Files{{"a.frag",
               "precision highp float; uniform float time; uniform sampler2D tex0; varying vec2 vTexCoord;\n"
               "void main() { gl_FragColor = texture2D(tex0, vTexCoord); }"}});
    ASSERT_EQ(filter.ready.warnings.size(), 1);
    EXPECT_THAT(filter.ready.warnings[0].message,
                HasSubstr("nothing is bound to tex0, so it reads a test picture"));
    filter.inputs.size = {640, 360};
    filter.draw();
    // A grey ramp runs along its bottom.
    EXPECT_THAT(filter.at(160, 5), isGrey(0.25F, 0.01F));

    TestShader sum(
        {{"a.frag", hostedShader("uniform sampler2D prevFrame;", "texture(prevFrame, vec2(.5)).rgb + .75")}});
    sum.draw();
    sum.draw();
    EXPECT_THAT(sum.at(), isGrey(1.5F));
}

TEST(HostPasses, DesktopCodeGetsBuffersAndKeepsItsArithmetic) {
    const Files files = {
        {"fs.glsl", hostedShader("#iChannel0 \"file://count.frag\"\nuniform float a = -.5;",
                                 "texture(iChannel0, vec2(.5)).r, isnan(pow(a, 3.)), 0")},
        {"count.frag", hostedShader("#iChannel0 \"self\"", "texture(iChannel0, vec2(.5)).rgb + 2.")}};
    TestShader shader(files);
    EXPECT_EQ(shader.ready.loaded.project->dialect, "native");
    shader.draw();
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(4, 1, 0));

    TempFolder elsewhere;
    elsewhere.write("ramp.frag", hostedShader("", "gl_FragCoord.xxx"));
    const Wiring wiring = {.sampling = {{"", "state", Filter::Nearest, Wrap::Repeat}},
                           .buffers = {{"state", elsewhere / "ramp.frag"}}};
    EXPECT_THAT(
        firstPixel({{"fs.glsl", hostedShader("uniform sampler2D state;", "texture(state, vec2(1.26)).rgb")}},
                   {.load = {wiring}}),
        isGrey(2.5F));
}

TEST(HostText, VedaReadsItsHeaderAndItsSettingsFile) {
    const Files files = {
        {".vedarc", "{ // Images\n IMPORTED: { grey: { PATH: './art/grey.png', }, }, pixelRatio: .5 }"},
        {"art/grey.png", pngOf({1, 1}, {{51, 51, 51}})},
        {"live/first.frag",
         "precision highp float; varying vec2 vUv; void main() { gl_FragColor = vec4(vUv * 8., 0, 1); }"},
        {"live/main.frag",
         R"(/*{ "PASSES": [{ fs: "./first.frag", TARGET: "first", FLOAT: true }, { TARGET: "second", FLOAT: true }, {}], }*/
precision highp float;
uniform sampler2D first, second, grey;
uniform int PASSINDEX;
uniform float time;
varying vec2 vUv;
void main() {
    if (PASSINDEX == 1) gl_FragColor = texture2D(first, vUv) / 8.;
    else gl_FragColor = vec4(texture2D(second, vUv).xy, texture2D(grey, vUv).r * 1.25 * time, 1);
})"}};
    expectGradient(files, {}, "live/main.frag");
    EXPECT_THAT(
        faultOf({{"a.frag",
                  "/*{ PASSES: [{ MODEL: { PATH: 'deer.obj' } }] }*/ uniform float time; void main() {}"}}),
        HasSubstr("PASSES[0].MODEL draws a 3D model"));
    EXPECT_THAT(faultOf({{"a.frag", "/*{ PASSES: [{ vs: 'b.vert' }] }*/ uniform float time; void main() {}"},
                         {"b.vert", "attribute float vertexId;"}}),
                HasSubstr("point cloud"));
}

TEST(HostText, GhosttysCursorMovesOverATerminal) {
    TestShader shader(
        {{"a.glsl",
          toy("vec2 moved = {iCurrentCursor.x - iPreviousCursor.x, 0}; o = vec4(moved.x != 0., iTime - "
              "iTimeCursorChange < 1., texture(iChannel0, vec2(.99)).b + iPalette[196].r, 1);")}});
    EXPECT_EQ(shader.ready.loaded.project->dialect, "ghostty");
    EXPECT_THAT(shader.ready.warnings, testing::IsEmpty());
    shader.inputs = {.size = {640, 360}, .time = 30};
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(1, 1, 1.1F, 0.01F));
}

TEST(HostText, VsCodeFindsItsFilesAndItsVertexShader) {
    const std::string own =
        "out vec2 place; void main() { place = vec2(gl_VertexID << 1 & 2, gl_VertexID & 2); gl_Position = "
        "vec4(place * 2. - 1., 0, 1); }";
    expectGradient({{"demos/a.glsl",
                     toy("o = texture(iChannel0, p / iResolution.xy) * iViewMatrix + float(iGlobalFrame);",
                         "#StrictCompatibility\n#iFirstPersonControls\n#iChannel0 \"buf://passes/b.glsl\"")},
                    {"passes/b.glsl", toy("#ifdef SHADER_TOY\no = vec4(place, iTime / 4., 1);\n#endif",
                                          "#iVertex \"file://own.glsl\"\nin vec2 place;")},
                    {"passes/own.glsl", own}},
                   {}, "demos/a.glsl");
}

TEST(HostText, GlslViewersTextureReachesItsBuffers) {
    TempFolder elsewhere;
    elsewhere.write("a.png", pngOf({1, 1}, {{255, 0, 51}}));
    EXPECT_THAT(
        firstPixel(
            {{"a.frag",
              "uniform sampler2D u_tex0, u_buffer0;\nvoid main() {\n#ifdef BUFFER_0\ngl_FragColor = "
              "texture2D(u_tex0, vec2(.5));\n"
              "#elif defined(PLATFORM_LINUX)\ngl_FragColor = texture2D(u_buffer0, vec2(.5));\n#endif\n}"}},
            {.load = {{.channels = {{"", "0", toUtf8(elsewhere / "a.png")}}}}}),
        isColor(1, 0, 0.2F));
}

TEST(HostText, ADraftBesideAShaderIsNoTab) {
    EXPECT_THAT(
        firstPixel(
            {{"x.glsl", toy("o = vec4(.5);")}, {"x_c.glsl", toy("broken")}, {"x_a.glsl", toy("broken")}}, {},
            "x.glsl"),
        isGrey(0.5F));
}

TEST(HostText, OtherKindsOfShaderAreNamed) {
    EXPECT_THAT(faultOf({{"a.frag", "#version 330\nvoid main() { EmitVertex(); }"}}),
                HasSubstr("a.frag:2:15: error: this is a geometry or tessellation shader"));
    EXPECT_THAT(faultOf({{"a.frag", "uniform samplerExternalOES cameraBack;\nvoid main() {}"}}),
                HasSubstr("phone's camera"));
}

}  // namespace
}  // namespace raytoy::test
