#include "loader/bundle/shader_copy.h"
#include "render/drawn.h"
#include "support/shadertoy_export.h"

namespace raytoy::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Files exported(const std::vector<Json>& tabs) {
    return {{"a.json", exportOf(tabs).dump()}};
}

/// A counts frames and copies B's last frame; B copies this frame of A; the picture shows all three.
std::vector<Json> countingTabs() {
    const std::vector<Json> both = {channel(0, "buffer", bufferA), channel(1, "buffer", bufferB)};
    return {tab("image", toy("o.rgb = vec3(AT(iChannel0).xy, AT(iChannel1).x);"), both),
            tab("common", "#define AT(c) texelFetch(c, ivec2(p), 0)"),
            tab("buffer", toy("o.xy = vec2(AT(iChannel0).x + 1., AT(iChannel1).x);"), both, bufferA),
            tab("buffer", toy("o.x = AT(iChannel0).x;"), both, bufferB)};
}

TEST(Passes, AReadSeesThisFrameOfEarlierBuffersAndTheLastOfLaterOnes) {
    TestShader shader(exported(countingTabs()));
    for (int frame = 0; frame < 3; ++frame) shader.draw();
    EXPECT_THAT(shader.at(), isColor(3, 2, 3));
    shader.renderer.draw(shader.inputs, {.advance = false, .floatPicture = true});
    EXPECT_THAT(shader.at(), isColor(3, 2, 3));
    shader.renderer.rewind();
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(1, 0, 1));
}

TEST(Passes, AResizeKeepsTheBottomLeftAndARecompileKeepsAll) {
    TestShader shader(exported(countingTabs()));
    shader.draw();
    shader.inputs.size = {16, 12};
    shader.renderer.setPipeline(headless().open(shader.folder.path(), {}).pipeline);
    shader.draw();
    EXPECT_THAT(shader.at(7, 7), isColor(2, 1, 2));
    EXPECT_THAT(shader.at(8, 7), isColor(1, 0, 1));
}

TEST(Passes, TheApiFormIsTheSame) {
    const std::string text =
        replaceAll(replaceAll(exportOf(countingTabs()).dump(), "\"4dXGR8\"", "257"), "\"XsXGR8\"", "258");
    Json api = Json::parse(text);
    for (Json& pass : api["renderpass"]) {
        for (Json& input : pass["inputs"]) {
            input = {{"id", input["id"]},
                     {"channel", input["channel"]},
                     {"ctype", "buffer"},
                     {"src", "/x.png"},
                     {"sampler", input["sampler"]}};
        }
    }
    EXPECT_THAT(firstPixel({{"a.json", Json{{"Shader", api}}.dump()}}), isColor(1, 0, 1));
}

TEST(Passes, AnUnpackedExportDrawsTheSame) {
    const TestShader original(exported(countingTabs()));
    const TempFolder parent;
    loader::copyShader(original.ready.loaded, parent / "copy");
    render::Renderer renderer;
    renderer.setPipeline(headless().open(parent / "copy", {}).pipeline);
    for (int frame = 0; frame < 3; ++frame) renderer.draw({.size = {2, 2}}, {.floatPicture = true});
    const Image image = renderer.read(renderer.picturePass(), 3, SampleType::Float);
    EXPECT_THAT(std::vector(image.at<float>(), image.at<float>() + 3), testing::ElementsAre(3, 2, 3));
}

TEST(Passes, EachReaderHasItsOwnFilterAndWrap) {
    EXPECT_THAT(firstPixel(exported(
                    {tab("image",
                         toy("vec2 at = vec2(1. + 1.25 / 8., .5);\n"
                             "o.rgb = vec3(texture(iChannel0, at).x, texture(iChannel1, at).x, "
                             "textureLod(iChannel2, at, 3.).x);"),
                         {channel(0, "buffer", bufferA), channel(1, "buffer", bufferA, "linear", "repeat"),
                          channel(2, "buffer", bufferA, "mipmap")}),
                     tab("buffer", toy("o.x = p.x;"), {}, bufferA)})),
                isColor(7.5F, 1.25F, 4, 0.01F));
}

TEST(Passes, TheCubePassLooksAlongEachDirection) {
    const std::string cube = "void mainCubemap(out vec4 o, vec2 p, vec3 origin, vec3 d) { o.rgb = d; }";
    TestShader shader(exported(
        {tab("image",
             toy("vec3 d = vec3(.1, .2, .3); int i = int(p.x); d[i / 2 % 3] = i % 2 == 0 ? 1. : -1.;\n"
                 "o = vec4(distance(texture(iChannel0, d).rgb, normalize(d)));"),
             {channel(0, "cubemap", "4dX3Rr", "linear")}),
         tab("cubemap", cube, {}, "4dX3Rr")}));
    shader.draw();
    for (int face = 0; face < 6; ++face) EXPECT_THAT(shader.at(face, 0), isGrey(0, 0.01F)) << face;
}

TEST(Passes, TheKeyboardHasThreeRows) {
    TestShader shader(exported({tab(
        "image", toy("for (int row; row < 3; row++) o[row] = texelFetch(iChannel0, ivec2(37, row), 0).x;"),
        {channel(0, "keyboard", "4dXGRr")})}));
    shader.inputs.keys.held.set(37);
    shader.inputs.keys.toggled.set(37);
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(1, 0, 1));
}

TEST(Passes, EachOfVsCodesKeyFunctionsSeesItsOwnState) {
    TestShader shader(
        {{"a.glsl",
          toy("o = vec4(isKeyDown(Key_A), isKeyPressed(Key_A), isKeyToggled(Key_A), isKeyReleased(Key_A));",
              "#iKeyboard")}});
    const std::array states = {&Keys::held, &Keys::pressed, &Keys::toggled, &Keys::released};
    for (size_t state = 0; state < states.size(); ++state) {
        shader.inputs.keys = {};
        (shader.inputs.keys.*states.at(state)).set('A');
        shader.draw();
        Color expected{};
        expected.at(state) = 1;
        EXPECT_EQ(shader.at(), expected);
    }
}

TEST(Passes, SlicesAndBandsChangeNoPixel) {
    TestShader shader(exported({tab("image",
                                    toy("for (int i = -9; i < 9; i++) o += texture(iChannel0, (p + float(i)) "
                                        "/ iResolution.xy) / 18.;\n"
                                        "o.b = fwidth(sin(p.x * p.y));"),
                                    {channel(0, "buffer", bufferA, "linear")}),
                                tab("buffer", toy("o.rg = fract(p / 7.);"), {}, bufferA)}));
    shader.inputs.size = {301, 203};
    shader.renderer.draw(shader.inputs, {.budget = {.sliceSeconds = 1000}});
    const Image whole = shader.renderer.read(1, 3, SampleType::Byte);
    int slices = 0;
    shader.renderer.draw(shader.inputs, {.budget = {1e-7, [&](double) { return ++slices > 0; }}});
    EXPECT_GT(slices, 4);
    EXPECT_EQ(likeness(shader.renderer.read(1, 3, SampleType::Byte), whole), 1);
    shader.renderer.draw(shader.inputs, {.band = Rect{0, 64, 301, 32}});
    const Image band = shader.renderer.read(1, 3, SampleType::Byte);
    EXPECT_TRUE(std::equal(band.at(), band.at() + band.byteCount(), whole.at(0, 203 - 96)));
}

TEST(Inputs, AnImageOfAnyWidthStandsUpright) {
    EXPECT_THAT(firstPixel({{"fs.glsl",
                             "#version 330\nuniform sampler2D wood; // @texture wood.png\nout vec4 o;\n"
                             "void main() { o = texelFetch(wood, ivec2(2, 0), 0); }"},
                            {"wood.png", pngOf({3, 2}, {{}, {}, {255, 0, 0}, {}, {}, {0, 51, 255}})}}),
                isColor(0, 0.2F, 1));
}

TEST(Inputs, StockMediaAreFoundBesideTheExport) {
    Files files = exported(
        {tab("image", toy("o = texture(iChannel0, p);"), {channel(0, "texture", "/media/a/abc.png")})});
    files["abc.png"] = pngOf({1, 1}, {{51, 102, 153}});
    EXPECT_THAT(firstPixel(files), isColor(0.2F, 0.4F, 0.6F));
}

TEST(Inputs, MissingNoiseGetsAStandInOfItsKindAndAWarningForEachChannel) {
    const std::string noise = "/media/a/f735bee5" + std::string(56, '0') + ".png";
    TestShader shader(exported(
        {tab("image",
             toy("ivec2 at = ivec2(p); o.r = iChannelResolution[0].x;\n"
                 "o.g = texelFetch(iChannel0, at + ivec2(37, 17), 0).g - texelFetch(iChannel1, at, 0).r;"),
             {channel(0, "texture", noise), channel(1, "texture", noise)})}));
    shader.draw();
    ASSERT_EQ(shader.ready.warnings.size(), 2U);
    EXPECT_THAT(shader.ready.warnings[0].message, HasSubstr("f735bee5"));
    EXPECT_THAT(shader.ready.warnings[1].message, HasSubstr("iChannel1"));
    for (int x = 0; x < 8; ++x) EXPECT_THAT(shader.at(x, 3), isColor(256, 0, 0));
}

TEST(Inputs, MissingMusicIsSilenceWithAWarning) {
    TestShader shader(exported({tab("image",
                                    toy("o.rg = vec2(texelFetch(iChannel0, ivec2(9, 0), 0).x, "
                                        "texelFetch(iChannel0, ivec2(9, 1), 0).x);"),
                                    {channel(0, "music", "/media/a/song.mp3")}),
                                tab("sound", "vec2 mainSound(int s, float t) { return vec2(0); }")}));
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(0, 0.5F, 0, 0.003F));
    ASSERT_EQ(shader.ready.warnings.size(), 1U);
    EXPECT_THAT(shader.ready.warnings[0].message, HasSubstr("--audio"));
}

TEST(Exports, AnErrorNamesThePassAndItsLine) {
    EXPECT_THAT(faultOf(exported({tab("image", toy(""), {channel(0, "buffer", bufferA)}),
                                  tab("buffer", toy("o = nonsense;"), {}, bufferA)})),
                AllOf(HasSubstr("Buffer A"), HasSubstr(":3:"), HasSubstr("nonsense")));
}

TEST(Exports, BadOnesNameTheirCause) {
    const std::string whole = exportOf(countingTabs()).dump();
    EXPECT_THAT(faultOf({{"a.json", whole.substr(0, whole.size() / 2)}}, {}, "a.json"),
                AllOf(HasSubstr("a.json"), HasSubstr("JSON")));
    EXPECT_THAT(faultOf({{"a.json", R"({"renderpass": [{"type": "image", "code": 3}]})"}}, {}, "a.json"),
                HasSubstr("code"));
    EXPECT_THAT(faultOf({{"a.json", R"({"Error": "Shader not found"})"}}, {}, "a.json"),
                HasSubstr("Shader not found"));
    EXPECT_THAT(faultOf(exported({tab("image", toy(""), {channel(0, "buffer", "nobody")})})),
                HasSubstr("nobody"));
    std::vector<Json> many = {tab("image", toy(""))};
    for (int index = 0; index < 40; ++index)
        many.push_back(tab("buffer", toy(""), {}, "id" + std::to_string(index)));
    EXPECT_THAT(faultOf(exported(many)), HasSubstr("32"));
    Files corrupt = exported(
        {tab("image", toy("o = texture(iChannel0, p);"), {channel(0, "texture", "/media/a/abc.png")})});
    corrupt["abc.png"] = pngOf({1, 1}, {{}}).substr(0, 40);
    EXPECT_THAT(faultOf(corrupt), HasSubstr("abc.png"));
}

}  // namespace
}  // namespace raytoy::test
