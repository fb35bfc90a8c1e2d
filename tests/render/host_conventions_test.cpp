#include <fmt/format.h>

#include "dialects/folder_listing.h"
#include "io/disk_files.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(HostConventions, ARectangleSamplerIsReadByPixel) {
    const std::string header =
        "#version 150\nuniform sampler2DRect tex0;  // @texture a.png\nin vec2 texCoordVarying; out vec4 "
        "o;\n";
    for (const char* lookUp : {"texture(tex0, texCoordVarying)", "texture2DRect(tex0, gl_FragCoord.xy)",
                               "texelFetch(tex0, textureSize(tex0) - ivec2(1))"}) {
        TestShader shader(Files{{"a.frag", fmt::format("{}void main() {{ o = {}; }}", header, lookUp)},
                                {"a.png", pngOf({2, 1}, {{255, 0, 0}, {0, 51, 255}})}});
        shader.inputs.size = {2, 1};
        shader.draw();
        EXPECT_THAT(shader.at(1, 0), isColor(0, 0.2F, 1)) << lookUp;
    }
}

TEST(HostConventions, AScreenMayBeGivenByItsCornerAndHalfItsSize) {
    TestShader shader(Files{{"a.frag", R"(#version 330
uniform vec3 camPos, leftbottom, right, up; uniform float halfW, halfH; in vec2 TexCoords; out vec4 o;
void main() {
    vec3 ray = normalize(leftbottom + TexCoords.x * 2. * halfW * right + TexCoords.y * 2. * halfH * up);
    o = vec4(dot(ray, normalize(camPos)), halfW / halfH, 0, 1);
})"}});
    shader.inputs.size = {9, 3};
    shader.draw();
    // The middle ray points from the camera at the origin.
    EXPECT_THAT(shader.at(4, 1), isColor(-1, 3, 0));
}

TEST(HostConventions, ALoopsStepDoesNotStartAtZero) {
    EXPECT_THAT(firstPixel({{"a.frag",
                             "#version 330\nuniform float uTime, k; out vec4 o;\nvoid main() { o = "
                             "vec4(uTime); for (float x = 0.; x < 3.; x += k) o += .25; }"}}),
                isGrey(0.75F));
}

TEST(HostConventions, AnUnfinishedVertexShaderIsNotGuessed) {
    EXPECT_THAT(
        firstPixel(
            {{"a.frag", "varying vec4 tint; void main() { gl_FragColor = tint; }"},
             {"old.vert",
              "varying vec4 tint; void main() { tint = vec4(0); gone = 1.; gl_Position = gl_Vertex; }"}}),
        isGrey(1));
}

TEST(HostConventions, AVertexShaderOfAnotherNameIsASignOfAHost) {
    EXPECT_THAT(
        firstPixel(
            {{"julia.fs", "uniform float zoom; varying vec4 c; void main() { gl_FragColor = c * zoom; }"},
             {"base.vs", "varying vec4 c; void main() { c = vec4(1); gl_Position = gl_Vertex; }"}}),
        isGrey(1));
}

TEST(HostConventions, ChoosingAGeneratedVertexShaderBeatsTheFilesOwn) {
    const Files files = {{"a.frag",
                          "/*{ PASSES: [{ vs: 'b.vert' }] }*/ uniform float time; varying vec4 "
                          "v_color;\nvoid main() { gl_FragColor = v_color; }"},
                         {"b.vert",
                          "attribute vec4 position; varying vec4 v_color;\nvoid main() { v_color = vec4(.2, "
                          ".2, .2, 1); gl_Position = position; }"}};
    EXPECT_THAT(firstPixel(files), isGrey(0.2F, 0.01F));
    EXPECT_THAT(firstPixel(files, {.load = {{.vertex = Path()}}}), isGrey(1));
}

TEST(HostConventions, LooseTabsReadTheirOnlyBufferUntilTheyAreWired) {
    const Files files = {{"Image.glsl", toy("o = texture(iChannel0, vec2(.5));")},
                         {"Buffer A.glsl", toy("o = texture(iChannel0, vec2(.5)) + .25;")}};
    TestShader shader(files);
    ASSERT_EQ(shader.ready.warnings.size(), 1);
    EXPECT_THAT(shader.ready.warnings[0].message,
                HasSubstr("nothing is bound to iChannel0, so it reads Buffer A"));
    shader.draw();
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.5F));
    EXPECT_THAT(firstPixel(files, {.load = {{.channels = {{"", "0", ""}}}}}), isGrey(0));
}

TEST(HostConventions, ASandboxTracersSamplerReadsTheLastFrame) {
    TestShader shader(
        Files{{"a.frag",
               "precision highp float; uniform float time; uniform sampler2D texture;\nvoid main() "
               "{ gl_FragColor = texture2D(texture, vec2(.5)) + normalize(vec4(1)) * .4; }"}});
    shader.draw();
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.4F, 0.01F));
}

const std::string stockExport = R"({"renderpass": [{"type": "image",
    "inputs": [{"channel": 2, "ctype": "texture", "src": "/media/a/0c7bf5fe.png"}],
    "code": "// \"info\": {}\nvoid mainImage(out vec4 o, vec2 p) { o = texture(iChannel2, p); }"}],
    "info": {"id": "Xds3zN", "name": "Grey sea"}})";

TEST(HostConventions, AStockTexturesWarningLeadsWithItsReader) {
    const TestShader shader(Files{{"Xds3zN.json", stockExport}});
    EXPECT_THAT(shader.ready.warnings.at(0).message, StartsWith("Image's iChannel2 reads grey noise"));
}

TEST(HostConventions, AnExportIsListedByItsName) {
    TempFolder folder;
    folder.write("Xds3zN.json", stockExport);
    folder.write("cut.json", R"({"renderpass": [], "info": {"name": "Cu)");
    io::DiskFiles files;
    const Listing listing = dialects::shadersIn(folder / "", files);
    ASSERT_EQ(listing.size(), 2);
    EXPECT_EQ(listing[0].title, "cut");
    EXPECT_EQ(listing[1].title, "Grey sea");
}

}  // namespace
}  // namespace raytoy::test
