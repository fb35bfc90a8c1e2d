#include <gmock/gmock.h>

#include "io/png_record.h"
#include "support/shadertoy_export.h"
#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

/// What every case draws, and what a texture or a line that should have lost would draw.
constexpr Rgb wanted = {51, 102, 153};
constexpr Rgb decoy = {255, 0, 0};

/// One way of giving an input to the shader in `work/s`. The commands run in `work`.
struct InputWay {
    std::string name;
    std::map<std::string, std::string> files;
    /// The panel's choices, and the flags that say the same. Without flags, only `raytoy.json` can.
    Wiring wiring;
    Words flags;
};

std::string desktop(const std::string& declarations, const std::string& color) {
    return "#version 330\n" + declarations + "\nout vec4 o;\nvoid main() { o = vec4(" + color + ", 1); }\n";
}

std::string sampling(const std::string& comment) {
    return desktop("uniform sampler2D t; " + comment, "texture(t, vec2(.5)).rgb");
}

std::string vertexOf(const std::string& color) {
    return "#version 330\nin vec2 position;\nout vec3 shade;\nvoid main() { shade = vec3(" + color +
           "); gl_Position = vec4(position, 0, 1); }\n";
}

std::vector<InputWay> textureWays() {
    const std::string good = pngOf({1, 1}, {wanted});
    const std::string bad = pngOf({1, 1}, {decoy});
    const std::string reads = "o = texture(iChannel0, vec2(.5));";
    const std::string directive = toy(reads, "#iChannel0 \"file://a.png\"");
    const std::string exported =
        exportOf({tab("image", toy(reads), {channel(0, "texture", "a.png")})}).dump();
    const Wiring channel0 = {.channels = {{"", "0", "art/b.png"}}};
    return {
        {"AnnotationInside", {{"s/fs.glsl", sampling("// @texture a.png")}, {"s/a.png", good}}},
        {"AnnotationOutside", {{"s/fs.glsl", sampling("// @texture ../art/a.png")}, {"art/a.png", good}}},
        {"AnnotationQuoted",
         {{"s/fs.glsl", sampling("// @texture \"../my art/a b.png\"")}, {"my art/a b.png", good}}},
        {"Directive", {{"s/a.glsl", directive}, {"s/a.png", good}}},
        {"DirectiveOverridden",
         {{"s/a.glsl", directive}, {"s/a.png", bad}, {"art/b.png", good}},
         channel0,
         {"--channel0", "art/b.png"}},
        {"Channel", {{"s/a.glsl", toy(reads)}, {"art/b.png", good}}, channel0, {"--channel0", "art/b.png"}},
        {"Texture",
         {{"s/fs.glsl", sampling("// @texture a.png")}, {"s/a.png", bad}, {"a.png", good}},
         {.channels = {{"", "t", "a.png"}}},
         {"--texture", "t=a.png"}},
        {"IsfImportAndVertex",
         {{"s/a.fs",
           R"(/*{"INPUTS": [], "IMPORTED": {"t": {"PATH": "../art/a.png"}}, "PASSES": [{"TARGET": "b", "WIDTH": 2}]}*/
                        varying vec2 at; void main() { gl_FragColor = IMG_NORM_PIXEL(t, at); })"},
          {"s/a.vs", "varying vec2 at; void main() { isf_vertShaderInit(); at = vec2(.5); }"},
          {"art/a.png", good}}},
        {"Transition",
         {{"s/a.glsl", "vec4 transition(vec2 uv) { return getFromColor(uv); }"},
          {"art/b.png", good},
          {"c.png", bad}},
         {.channels = {{"", "0", "art/b.png"}, {"", "to", "c.png"}}},
         {"--channel0", "art/b.png", "--texture", "to=c.png"}},
        {"BookComment",
         {{"s/a.frag",
           "uniform sampler2D u_tex0; // ../art/a.png\nvoid main() { gl_FragColor = texture2D(u_tex0, "
           "vec2(.5)); }"},
          {"art/a.png", good}}},
        {"Export", {{"s/a.json", exported}, {"s/a.png", good}}},
        {"ExportOverridden",
         {{"s/a.json", exported}, {"s/a.png", bad}, {"art/b.png", good}},
         channel0,
         {"--channel0", "art/b.png"}},
        {"ExportWithAnOpenChannel",
         {{"s/a.json", exportOf({tab("image", toy(reads + "o += vec4(.2, .4, .6, 0);"))}).dump()}}},
        {"FolderFile",
         {{"s/fs.glsl", sampling("")},
          {"art/a.png", good},
          {"s/raytoy.json",
           R"({"version": 2, "shaders": {"fs.glsl": {"wiring": {"channels": [{"input": "t", "file": "../art/a.png"}]}}}})"}}},
        // Clamped, nearest and not flipped, (1.4, 0.4) is the top right texel; any other way has some red.
        {"Sampling",
         {{"s/fs.glsl", desktop("uniform sampler2D t; // @texture a.png", "texture(t, vec2(1.4, .4)).rgb")},
          {"s/a.png", pngOf({2, 2}, {decoy, wanted, decoy, decoy})}},
         {.sampling = {{"", "t", Filter::Nearest, Wrap::Clamp, false}}}},
    };
}

std::vector<InputWay> inputWays() {
    const std::string shaded = desktop("in vec3 shade;", "shade");
    const std::string exported = exportOf({tab("image", toy("o = texture(iChannel0, vec2(.5));"))}).dump();
    std::vector<InputWay> ways = {
        {"Vertex",
         {{"s/fs.glsl", shaded},
          {"s/vs.glsl", vertexOf("1, 0, 0")},
          {"other/quad.txt", vertexOf(".2, .4, .6")}},
         {.vertex = "other/quad.txt"},
         {"--vertex", "other/quad.txt"}},
        {"GuessedVertex", {{"s/paint.frag", shaded}, {"s/screen.vert", vertexOf(".2, .4, .6")}}},
        // Every picture here is 32 by 16.
        {"Feed",
         {{"s/fs.glsl", desktop("uniform vec2 q;", "q.x / 160., q.y / 40., .6")}},
         {.feeds = {{"q", "resolution"}}},
         {"--feed", "q=resolution"}},
        {"Buffer",
         {{"s/main.frag", sampling("")}, {"s/a.frag", desktop("", ".2, .4, .6")}},
         {.channels = {{"", "t", "paint"}}, .buffers = {{"paint", "s/a.frag"}}}},
        {"BufferOfAnExport",
         {{"s/a.json", exported}, {"other/p.glsl", toy("o = vec4(.2, .4, .6, 1);")}},
         {.channels = {{"", "iChannel0", "paint"}}, .buffers = {{"paint", "other/p.glsl"}}}},
        {"IncludeFolder",
         {{"s/fs.glsl", desktop("#include \"c.glsl\"", "c")},
          {"far/lib/c.glsl", "vec3 c = vec3(.2, .4, .6);"}},
         {.includeFolders = {"far/lib"}},
         {"-I", "far/lib"}},
        {"Compute",
         {{"s/trace.comp",
           "#version 430\nlayout(local_size_x = 8) in; writeonly uniform image2D image;\n"
           "void main() { imageStore(image, ivec2(gl_GlobalInvocationID.xy), vec4(.2, .4, .6, 1)); }"}}},
        {"ComputeAndFragment",
         {{"s/show.frag", sampling("")},
          {"s/trace.comp",
           "#version 430\nlayout(local_size_x = 8) in; writeonly uniform image2D image;\n"
           "void main() { imageStore(image, ivec2(gl_GlobalInvocationID.xy), vec4(.2, .4, .6, 1)); }"}}},
        {"Define", {{"s/fs.glsl", desktop("", ".2, G, .6")}}, {.defines = {"G=.4"}}, {"-D", "G=.4"}},
    };
    for (InputWay& way : textureWays()) ways.push_back(std::move(way));
    return ways;
}

void PrintTo(const InputWay& way, std::ostream* stream) {
    *stream << way.name;
}

class Crossing : public DrivenWorkspace, public testing::WithParamInterface<InputWay> {
protected:
    void run(Words words, const Words& flags = {}, std::string_view where = "work") const {
        words.insert(words.end(), flags.begin(), flags.end());
        const Outcome outcome = runRaytoy(words, {folder / where});
        EXPECT_EQ(outcome.status, 0) << join(words, " ") << "\n" << outcome;
    }

    void expectDraws(const std::string& shader, std::string_view where = "work") const {
        SCOPED_TRACE(shader);
        remove(folder / "seen.png");
        run({"render", shader, "--size", "32x16", "-o", toUtf8(folder / "seen.png")}, {}, where);
        if (exists(folder / "seen.png")) {
            EXPECT_EQ(rgbAt(loadPicture(folder / "seen.png"), 5, 5), wanted);
        }
    }

    void expectReopens(const std::string& png) const {
        EXPECT_THAT(io::readPngRecord(readFile(folder / "work" / png), png),
                    testing::Not(testing::HasSubstr(toUtf8(folder.path()))));
        expectDraws(png);
    }

    void saveFromTheCommandLine() const {
        const Words& flags = GetParam().flags;
        for (const std::string png : {"s/same.png", "out/deep/other.png"}) {
            run({"render", "s", "--size", "32x16", "-o", png}, flags);
            expectReopens(png);
        }
        expectDraws("other.png", "work/out/deep");
        run({"new", "../copies/of-folder", "--from", "s"}, flags);
        run({"new", "../copies/of-png", "--from", "out/deep/other.png"});
    }

    void saveFromTheWindow() {
        apply(command::Screenshot{});
        ASSERT_TRUE(tells(".png")) << state().notice.text;
        expectReopens(state().notice.text.substr(std::string_view("Saved ").size()));
        apply(command::StartExport{{.output = "out/dialog.png", .inputs = state().shown}});
        ASSERT_TRUE(tells("dialog.png"));
        expectReopens("out/dialog.png");
        apply(command::EditCopy{"../copies/edited"});
        ASSERT_TRUE(tells("Your copy"));
    }
};

TEST_P(Crossing, WhatWasSeenIsWhatReopens) {
    const InputWay& way = GetParam();
    for (const auto& [name, bytes] : way.files) folder.write("work/" + name, bytes);
    current_path(folder / "work");
    const bool needsFolderFile = way.wiring != Wiring{} && way.flags.empty();
    if (!needsFolderFile) saveFromTheCommandLine();

    const std::string shader = way.files.contains("s/main.frag") ? "s/main.frag" : "s";
    open(shader);
    if (way.wiring != Wiring{}) apply(command::SetWiring{way.wiring});
    ASSERT_TRUE(shows(wanted));
    saveFromTheWindow();
    apply(command::Open{shader});
    ASSERT_TRUE(until([&] { return state().path == shader && !state().building; }));
    EXPECT_EQ(state().wiringUnsaved, way.wiring != Wiring{});
    apply(command::SaveWiring{});
    ASSERT_TRUE(tells("Saved the setup"));
    EXPECT_FALSE(state().wiringUnsaved);
    space.reset();
    if (needsFolderFile) saveFromTheCommandLine();

    current_path(folder.path());
    rename(folder / "work", folder / "moved");
    expectDraws("moved/s", ".");
    remove_all(folder / "moved");
    for (const std::string copy : {"of-folder", "of-png", "edited"}) expectDraws("copies/" + copy, ".");
}

INSTANTIATE_TEST_SUITE_P(Inputs, Crossing, testing::ValuesIn(inputWays()),
                         [](const auto& each) { return each.param.name; });

using SetupChoices = DrivenWorkspace;

TEST_F(SetupChoices, AHandEditShowsUnderThePanelsChoicesAndAStoredChoiceCanBeTakenAway) {
    const auto store = [&](const std::string& defines) {
        folder.write("a/raytoy.json",
                     R"({"version": 2, "shaders": {"fs.glsl": {"wiring": {"defines": [)" + defines + "]}}}}");
    };
    folder.write("a/fs.glsl", desktop("#ifndef B\n#define B 0\n#endif", "R, G, B"));
    store(R"("R=1", "G=0", "B=1")");
    open("a");
    ASSERT_TRUE(shows({255, 0, 255}));
    EXPECT_FALSE(state().wiringUnsaved);
    apply(command::SetWiring{{.defines = {"R=1", "G=.4"}}});
    ASSERT_TRUE(shows({255, 102, 0}));
    store(R"("R=.2", "G=0", "B=1")");
    EXPECT_TRUE(shows({51, 102, 0}));
}

TEST_F(SetupChoices, ANewBufferBuildsInEachLanguageAndOverwritesNothing) {
    const std::map<std::string, std::string> shaders = {
        {"core", desktop("", ".2, .4, .6")},
        {"toy", toy("o = vec4(.2, .4, .6, 1);")},
        {"book",
         "precision mediump float; uniform float u_time; void main() { gl_FragColor = vec4(.2, .4, .6, 1); "
         "}"},
        {"geeker", "void main() { o = vec4(.2, .4, .6, r.x); }"},
        {"old-twigl", "gl_FragColor = vec4(.2, .4, .6, FC.x);"},
        {"three",
         "varying vec2 vUv; void main() { gl_FragColor = vec4(.2, .4, .6, cameraPosition.x + vUv.x); }"},
        {"twigl", "o = vec4(.2, .4, .6, FC.x);"}};
    for (const auto& [name, text] : shaders) {
        folder.write(name + "/fs.glsl", text);
        folder.write(name + "/buffers/trail.frag", "the user's");
        open(name);
        ASSERT_TRUE(shows(wanted)) << name;
        apply(command::AddBuffer{"trail"});
        ASSERT_TRUE(until([&] {
            return state().project->passes.size() == 2 ||
                   std::ranges::count(state().diagnostics, Severity::Error, &Diagnostic::severity) > 0;
        }));
        EXPECT_EQ(state().project->passes.front().name, "trail") << name;
        EXPECT_TRUE(state().project->graph.hasHistory[0]) << name;
        EXPECT_EQ(readFile(folder / name / "buffers/trail.frag"), "the user's");
    }
}

TEST_F(SetupChoices, APresetDoesNotStopTheTimeAndACopyKeepsItsValues) {
    folder.write("a/fs.glsl",
                 desktop("uniform float uTime;\nuniform float level;", "level, .4, uTime < 0. ? 0. : .6"));
    open("a");
    ASSERT_TRUE(shows({128, 102, 153}));
    apply(command::SetValue{"level", {0.2}});
    apply(command::SavePreset{"mine"});
    ASSERT_TRUE(tells("Saved the preset"));
    EXPECT_EQ(state().presets.at("mine"), (Values{{"level", {"float", {0.2}}}}));
    apply(command::EditCopy{"copy"});
    ASSERT_TRUE(until([&] { return state().presets.contains("saved"); }));
    EXPECT_EQ(state().presets.at("saved").at("level").value, Value{0.2});
}

}  // namespace
}  // namespace raytoy::test
