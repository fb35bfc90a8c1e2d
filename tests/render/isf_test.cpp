#include "loader/loading.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Files isfOf(const std::string& header, const std::string& statements, const std::string& before = "") {
    return {{"a.fs", "/*{" + header + "}*/\n" + before + "\nvoid main() { " + statements + " }\n"}};
}

const Control& controlOf(const TestShader& shader, const std::string& name) {
    return *findControl(shader.ready.pipeline->controls, name);
}

TEST(Isf, EachInputIsAControlWithItsLabelRangeAndDefault) {
    TestShader shader(
        isfOf(R"("INPUTS": [
        {"NAME": "level", "TYPE": "float", "LABEL": "The %s level", "MIN": 9, "MAX": "1", "DEFAULT": 2.5},
        {"NAME": "on", "TYPE": "bool", "DEFAULT": "TRUE"}, {"NAME": "go", "TYPE": "event", "DEFAULT": 1},
        {"NAME": "mode", "TYPE": "long", "VALUES": [4, 8], "LABELS": ["Four", "Eight"], "DEFAULT": "Eight"},
        {"NAME": "count", "TYPE": "int", "MIN": 2, "MAX": 6}, {"NAME": "plain", "TYPE": "float"},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [0.1, 0.2, 0.3, 1]},
        {"NAME": "sample", "TYPE": "point2D", "DEFAULT": [30, 40]},])",
              "gl_FragColor = vec4(level + plain + tint.b, float(mode + count) + sample.y, on && !go, 1);"));
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(2.8F, 52, 1));
    EXPECT_EQ(shader.ready.pipeline->project->dialect, "isf");
    EXPECT_EQ(controlOf(shader, "level").label(), "The %s level");
    EXPECT_THAT(controlOf(shader, "level").annotation.range, testing::Optional(ElementsAre(1, 9)));
    EXPECT_THAT(controlOf(shader, "plain").annotation.range, testing::Optional(ElementsAre(0, 1)));
    EXPECT_EQ(controlOf(shader, "tint").kind, ControlKind::Color);
    EXPECT_TRUE(controlOf(shader, "go").annotation.isEvent);
    EXPECT_THAT(parseTypedValue(controlOf(shader, "mode"), "Four").value, ElementsAre(4));
}

TEST(Isf, TheBuiltInsHaveTheirValues) {
    TestShader shader(isfOf(R"("INPUTS": [])",
                            "gl_FragColor = gl_FragCoord.y < 1. ? vec4(TIME, TIMEDELTA, DATE.y, 1)"
                            " : vec4(vv_FragNormCoord * RENDERSIZE, FRAMEINDEX, 1);"));
    shader.inputs.time = 3;
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(3, 0, 1));
    shader.inputs.frame = 7;
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(3, 1 / 60.F, 1));
    EXPECT_THAT(shader.at(2, 5), isColor(2.5, 5.5, 7));
}

TEST(Isf, ImagesAreUprightLinearAndClampedInEveryPass) {
    Files files = isfOf(
        R"("INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "copy"}, {}],
                           "IMPORTED": [{"NAME": "art", "PATH": "art/b.png"}])",
        "gl_FragColor = PASSINDEX == 0 ? IMG_PIXEL(inputImage, vec2(.5, 1)) : vec4(IMG_THIS_PIXEL(copy).r,"
        " IMG_NORM_PIXEL(art, vec2(0, 1.3)).r, IMG_SIZE(inputImage).y + _art_imgSize.y, 1);");
    files["art/b.png"] = pngOf({1, 2}, {{204, 0, 0}, {0, 0, 0}});
    TempFolder other;
    const std::string image = toUtf8(other.write("c.png", pngOf({1, 2}, {{102, 0, 0}, {0, 0, 0}})));
    for (const std::string pass : {"", "Image", "copy"}) {
        EXPECT_THAT(firstPixel(files, {.load = {.wiring = {.channels = {{pass, "0", image}}}}}),
                    isColor(0.2F, 0.8F, 4, 0.005F));
    }
    EXPECT_THAT(describe(TestShader(files).ready.pipeline->warnings.at(0)),
                HasSubstr("inputImage, so it reads a test picture"));
}

TEST(Isf, APassSeesThisFrameOfEarlierTargetsAndTheLastOfPersistentOnes) {
    const std::string statements = R"(
        if (PASSINDEX == 0) gl_FragColor = IMG_THIS_PIXEL(sum) + 1. + IMG_THIS_PIXEL(bytes).a * 100.;
        if (PASSINDEX == 1) gl_FragColor = vec4(7);
        if (PASSINDEX == 2) gl_FragColor = vec4(IMG_THIS_PIXEL(sum).r, IMG_THIS_PIXEL(bytes).r, 0, 1);)";
    for (
        const std::string header :
        {R"("PASSES": [{"TARGET": "sum", "PERSISTENT": 1, "FLOAT": "true"}, {"TARGET": "bytes"}, {}])",
         R"("PERSISTENT_BUFFERS": {"sum": {"FLOAT": true}}, "PASSES": [{"TARGET": "sum"}, {"TARGET": "bytes", "persistent": true}, {}])",
         R"("PERSISTENT_BUFFERS": ["sum"], "PASSES": [{"TARGET": "sum", "FLOAT": true}, {"TARGET": "bytes"}, {}])"}) {
        TestShader shader(isfOf(header, statements));
        for (int frame = 0; frame < 3; ++frame) shader.draw();
        EXPECT_THAT(shader.at(), isColor(3, 1, 0)) << header;
    }
}

TEST(Isf, ASizeFollowsThePictureAndAControlAndALastTargetIsStretched) {
    TestShader shader(isfOf(R"json("INPUTS": [{"NAME": "cut", "TYPE": "float", "DEFAULT": 3}],
        "PASSES": [{"TARGET": "small", "FLOAT": true, "WIDTH": "max(floor($WIDTH / $cut), 1) * 2 - -1", "HEIGHT": "$HEIGHT/100"}])json",
                            "gl_FragColor = vec4(RENDERSIZE, 0, 1);"));
    shader.draw();
    EXPECT_THAT(shader.at(7, 7), isColor(5, 1, 0));
    shader.inputs.values["cut"] = parseTypedValue(controlOf(shader, "cut"), "2");
    shader.draw();
    EXPECT_THAT(shader.at(7, 7), isColor(9, 1, 0));
}

TEST(Isf, ATargetThatTwoPassesWriteKeepsItsSizeAndFormat) {
    const std::string statements =
        "gl_FragColor = PASSINDEX == 0 ? vec4(4) : vec4(IMG_THIS_PIXEL(b).r, IMG_SIZE(b).x, 0, 1);";
    EXPECT_THAT(
        firstPixel(isfOf(R"("PASSES": [{"TARGET": "b", "FLOAT": true, "WIDTH": 3}, {"TARGET": "b"}, {}])",
                         statements)),
        isColor(4, 3, 0));
    EXPECT_THAT(faultOf(isfOf(R"("PASSES": [{"TARGET": "b", "WIDTH": "1 / 0"}, {}])", statements)),
                HasSubstr("a.fs: error: 1000000000x8 is past"));
    EXPECT_THAT(firstPixel(isfOf(R"("CREDIT": "x")", "gl_FragColor = vec4(TIME + .5);")), isGrey(0.5));
}

TEST(Isf, AVertexShaderGetsTheUniformsAndAQuad) {
    Files files = isfOf(R"("INPUTS": [{"NAME": "shift", "TYPE": "float", "DEFAULT": 0.25}])",
                        "gl_FragColor = vec4(moved, isf_FragNormCoord.y, 1);", "varying vec2 moved;");
    files["a.vs"] =
        "varying vec2 moved; void main() { vv_vertShaderInit(); moved = isf_FragNormCoord + shift;"
        " gl_Position.x = gl_Position.x * .5 - .5; }";
    TestShader shader(files);
    shader.draw();
    EXPECT_THAT(shader.at(1, 0), isColor(0.625F, 0.3125F, 0.0625F));
    EXPECT_THAT(shader.at(6, 0), isGrey(0));
    EXPECT_THAT(loader::analyzeShader(shader.folder.path(), {})->problems(), testing::IsEmpty());
}

TEST(Isf, SoundsHaveTheirColumnsAndAPointerInputFollowsADrag) {
    TestShader shader(
        isfOf(R"("INPUTS": [{"NAME": "wave", "TYPE": "audio"}, {"NAME": "bins", "TYPE": "audioFFT", "MAX": 4},
                                          {"NAME": "mouse", "TYPE": "point2D"}])",
              "gl_FragColor = vec4(IMG_THIS_PIXEL(wave).r, IMG_SIZE(bins).x + IMG_PIXEL(bins, vec2(1.5)).r, "
              "mouse.x, 1);"));
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(0.5, 4, 0, 0.003F));
    sound::Spectra spectra;
    std::fill_n(spectra.levels.begin() + 256, 64, 204);
    shader.inputs.live.microphone = std::make_shared<const sound::Spectra>(spectra);
    shader.inputs.mouse.dragged = {6, 0};
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(0.5, 4.2F, 0.75, 0.003F));
}

TEST(Isf, AHeaderAsPeopleWriteItOpens) {
    EXPECT_THAT(
        firstPixel(
            {{"a.fs",
              "// Saved by a converter\r\n/*\r\n{\"DESCRIPTION\": \"Two\r\n\tlines\", \"ISFVSN\": 2,"
              " \"IMPORTED\": [], \"CREDIT\": [],}\r\n*/\r\n#extension GL_OES_standard_derivatives : "
              "enable\r\n"
              "float round(float x) { return .5; } void main() { gl_FragColor = vec4(round(TIME)); }"}}),
        isGrey(0.5));
}

TEST(Isf, AMistakeInTheHeaderIsReportedAtItsLine) {
    const auto faultIn = [](const std::string& lines) {
        return faultOf(isfOf(
            "\n\"DESCRIPTION\": \"two\nlines\",\n\"INPUTS\": [{\"NAME\": \"a\", \"TYPE\": \"float\"},\n" +
                lines + "\n",
            ""));
    };
    EXPECT_THAT(faultIn("{\"NAME\": \"b\",\n\"TYPE\": \"flaot\"}]"),
                HasSubstr("a.fs:6: error: INPUTS[1].TYPE must be float,"));
    EXPECT_THAT(faultIn("{\"NAME\": \"b\", \"TYPE\": \"float\",\n\n\"MIN\": \"x\"}]"),
                HasSubstr("a.fs:7: error: INPUTS[1].MIN must be a number"));
    EXPECT_THAT(faultIn("{\"TYPE\": \"float\"}]"),
                HasSubstr("a.fs:5: error: INPUTS[1].NAME must be a GLSL name"));
    EXPECT_THAT(faultIn("{\"NAME\": \"b,\n\"TYPE\": \"float\"}]"),
                HasSubstr("a.fs:5: error: this is not valid JSON"));
    EXPECT_THAT(faultIn("], \"PASSES\": [{\"TARGET\": 5\n}]"),
                HasSubstr("a.fs:5: error: PASSES[0].TARGET must be a string"));
    EXPECT_THAT(
        faultIn("], \"PASSES\": [{\"TARGET\": \"t\",\n\"WIDTH\": \"$a * $b\"}]"),
        HasSubstr(
            "a.fs:6: error: PASSES[0].WIDTH needs a number, $WIDTH, $HEIGHT or an input in place of 'b'"));
}

TEST(Transition, ProgressPlaysUntilItIsSetAndPicturesCoverTheFrame) {
    TempFolder other;
    const std::string wide =
        toUtf8(other.write("a.png", pngOf({4, 1}, {{255, 0, 0}, {51, 0, 0}, {51, 0, 0}, {255, 0, 0}})));
    const std::string tall = toUtf8(other.write("b.png", pngOf({1, 2}, {{0, 0, 0}, {0, 204, 0}})));
    TestShader shader({{"a.glsl",
                        "float early = progress; vec4 transition(vec2 uv) { float from = ratio;"
                        " return vec4(getFromColor(vec2(.3)).r * from, getToColor(vec2(0)).g, early, 1); }"}},
                      {.load = {.wiring = {.channels = {{"", "0", wide}, {"", "to", tall}}}}});
    for (const auto& [time, progress] : {std::pair{0, 0.F}, {1, 0.5F}, {2, 1.F}, {3, 0.5F}}) {
        shader.inputs.time = time;
        shader.draw();
        EXPECT_THAT(shader.at(), isColor(0.2F, 0.8F, progress));
    }
    shader.inputs.values["progress"] = parseTypedValue(controlOf(shader, "progress"), "0.125");
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(0.2F, 0.8F, 0.125));
}

TEST(Transition, DefaultsComeFromComments) {
    TestShader shader(Files{{"a.glsl", R"(uniform float none; uniform float a; //=2
uniform vec2 b /* = vec2(-0.5) */; uniform bool c; // = 1; // on
uniform int d /* = 3 */, e /* = 4 */;
uniform ivec2 f, g; // = ivec2(5, 6)
uniform float h; // = 1.0 / 3.0
vec4 transition(vec2 uv) { return vec4(none + a + b.y + h, c ? d * e : 0, f.x * g.y, 1); })"}});
    shader.draw();
    EXPECT_THAT(shader.at(), isColor(1.5, 12, 30));
    EXPECT_THAT(describe(shader.ready.warnings.at(0)),
                HasSubstr("a.glsl:5:15: warning: '1.0 / 3.0' is no float of plain numbers"));
}

}  // namespace
}  // namespace raytoy::test
