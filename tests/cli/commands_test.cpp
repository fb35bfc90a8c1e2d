#include <algorithm>

#include "cli/workbench.h"
#include "support/shadertoy_export.h"

namespace raytoy::test {
namespace {

using Commands = Workbench;

TEST_F(Commands, StepsListsIdsAndTitles) {
    const std::string out = raytoy("steps").out;
    EXPECT_EQ(std::ranges::count(out, '\n'), 25);
    EXPECT_THAT(out, testing::ContainsRegex("raytrace/09-bounces\\s+Many bounces"));
}

TEST_F(Commands, AnExerciseIsListedCopiedAndChecked) {
    EXPECT_THAT(raytoy("steps --exercises").out,
                testing::ContainsRegex("raytrace/04-floor/1\\s+Fill the gap"));
    ASSERT_EQ(raytoy("new start --from raytrace/04-floor/1").status, 0);
    ASSERT_EQ(raytoy("new answer --from raytrace/04-floor/1 --solution").status, 0);
    EXPECT_THAT(readFile(folder / "start/README.md"), HasSubstr("--exercise raytrace/04-floor/1"));
    EXPECT_EQ(raytoy("check answer --exercise raytrace/04-floor/1").status, 0);
    const Outcome unsolved = raytoy("check start --exercise raytrace/04-floor/1 --json");
    EXPECT_EQ(unsolved.status, 1);
    EXPECT_THAT(Json::parse(unsolved.out)["shaders"][0]["diagnostics"][0]["message"].get<std::string>(),
                HasSubstr("of the picture differs from the target"));
    EXPECT_EQ(raytoy("check answer --exercise raytrace/04-floor/9").status, 2);
    EXPECT_EQ(raytoy("new other --from raytrace/04-floor --solution").status, 2);
    EXPECT_EQ(raytoy("render raytrace/04-floor/1 -o a.png").status, 1);
}

TEST_F(Commands, ABeginnersMistakeGetsAdvice) {
    const std::map<std::string, std::string> advice = {
        {"o.x = o.y^2;", "no power"},
        {"f((0, 1, -3));", "as in vec3("},
        {"Ray ray; o.xyz = origin;", "did you mean 'ray.origin'?"},
        {"o.x = 1.\n\no.y = 2.;", "is ';' missing at the end of line"}};
    for (const auto& [body, words] : advice) {
        folder.write("a.glsl", toy(body, "struct Ray { vec3 origin; }; void f(vec3 v) {}"));
        EXPECT_THAT(raytoy("check a.glsl").err, HasSubstr(words));
    }
}

TEST_F(Commands, VersionNamesTheRenderer) {
    EXPECT_THAT(raytoy("--version").out, AllOf(testing::StartsWith("raytoy "), HasSubstr("OpenGL")));
}

TEST_F(Commands, CheckReportsEachShaderAsJson) {
    folder.write("good.glsl", toy("o = vec4(gain);", "uniform float gain = 2.;"));
    folder.write("bad.glsl", toy("o = nonsense;"));
    const Outcome outcome = raytoy("check good.glsl bad.glsl --json");
    EXPECT_EQ(outcome.status, 1);
    const Json shaders = Json::parse(outcome.out)["shaders"];
    EXPECT_EQ(shaders[0]["dialect"], "shadertoy");
    EXPECT_EQ(shaders[0]["controls"], Json::parse(R"([{"name": "gain", "type": "float", "default": [2]}])"));
    EXPECT_EQ(shaders[1]["ok"], false);
    EXPECT_EQ(shaders[1]["diagnostics"][0]["file"], "bad.glsl");
    EXPECT_EQ(shaders[1]["diagnostics"][0]["line"], 3);
    EXPECT_THAT(raytoy("check good.glsl --print-source").out, HasSubstr("#version 330 core"));
}

TEST_F(Commands, IncludeFoldersDefinesAndChannelsReachTheShader) {
    folder.write("lib/blue.glsl",
                 "\xEF\xBB\xBF"
                 "const float blue = .6;");
    folder.write("red.png", pngOf({1, 1}, {{51, 0, 0}}));
    folder.write("a.glsl",
                 toy("o = texture(iChannel1, p) + vec4(0, GREEN, blue, 0);", "#include \"blue.glsl\""));
    succeed("render a.glsl -o a.png --size 1x1 -I lib -D GREEN=.4 --channel1 red.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 102, 153}));
}

TEST_F(Commands, NewMakesASelfContainedCopyAndNeverOverwrites) {
    succeed("new first --from raytrace/09-bounces");
    std::filesystem::rename(folder / "first", folder / "moved");
    succeed("render moved -o a.png --size 400x240");
    EXPECT_GE(likeness(picture("a.png"),
                       loadPicture(RAYTOY_SOURCE_DIR "/tests/data/expected/raytrace/09-bounces.png"), 3),
              0.985);
    folder.write("moved/fs.glsl", "mine");
    expectRefusal("new moved", 1, "moved");
    EXPECT_EQ(bytes("moved/fs.glsl"), "mine");
}

TEST_F(Commands, NewWithoutASourceGivesAStarterThatMovesAndHasControls) {
    succeed("new bloom");
    EXPECT_EQ(filesIn("bloom"), std::vector<std::string>{"fs.glsl"});
    EXPECT_THAT(raytoy("check bloom").err, testing::Not(HasSubstr("warning")));
    // The middle has the tint at time 0, and the background half a period later.
    succeed("render bloom -o crest.png --size 1x1 --set tint=0.2,0.4,0.6");
    EXPECT_EQ(rgbAt(picture("crest.png"), 0, 0), (Rgb{51, 102, 153}));
    succeed("render bloom -o trough.png --size 1x1 --time 1");
    EXPECT_EQ(rgbAt(picture("trough.png"), 0, 0), (Rgb{13, 13, 38}));
}

TEST_F(Commands, CheckListsOverloadsAndWarnsOfAMisspeltAnnotation) {
    folder.write("call.glsl", toy("o.rgb = mix(vec3(1), vec2(0), 0.5);"));
    expectRefusal("check call.glsl", 1, "vec3 mix(vec3, vec3, float)");
    folder.write("typo.glsl", toy("o = vec4(level);", "uniform float level; // @rnage 0 1"));
    expectRefusal("check typo.glsl", 0, "warning: @rnage is not an annotation; did you mean @range?");
}

TEST_F(Commands, NewKeepsTheValuesThatItIsGiven) {
    folder.write("a.glsl", toy("o = vec4(level, 0, 0, 1);", "uniform float level = 1.;"));
    expectRefusal("new copy --from a.glsl --set lvl=0.2", 2, "level");
    succeed("new copy --from a.glsl --set level=0.2");
    succeed("render copy --preset saved --size 1x1 -o a.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 0, 0}));
}

TEST_F(Commands, NamesInAnExportCannotLeadOutOfTheNewFolder) {
    Json buffer = tab("buffer", toy("o = vec4(1);"), {channel(1, "texture", "/../../escaped.png")}, bufferA);
    buffer["name"] = "../../escaped";
    folder.write(
        "a.json",
        exportOf({tab("image", toy("o = texture(iChannel0, p);"), {channel(0, "buffer", bufferA)}), buffer})
            .dump());
    succeed("new in/ner/copy --from a.json");
    EXPECT_THAT(filesIn("in"), testing::ElementsAre("ner"));
    EXPECT_THAT(filesIn("in/ner"), testing::ElementsAre("copy"));
    EXPECT_THAT(filesIn("."), testing::ElementsAre("a.json", "in"));
}

TEST_F(Commands, BenchTimesEachPass) {
    const Json report =
        Json::parse(raytoy("bench " RAYTOY_SOURCE_DIR "/samples/keyboard-life --size 64x64 --json").out);
    EXPECT_GT(report["compile_ms"], 0);
    ASSERT_EQ(report["passes"].size(), 2U);
    EXPECT_EQ(report["passes"][0]["name"], "Buffer A");
}

TEST_F(Commands, TheCameraIsSetLikeAnyControl) {
    // Half a turn about the sphere changes nothing, and a pan moves it off the middle.
    succeed("render raymarch/03-sphere -o turned.png --size 41x41 --set iCamera=180,0,0,0,0");
    succeed("render raymarch/03-sphere -o panned.png --size 41x41 --set iCamera=0,0,1,0,0");
    EXPECT_EQ(rgbAt(picture("turned.png"), 20, 20), (Rgb{255, 255, 255}));
    EXPECT_EQ(rgbAt(picture("panned.png"), 20, 20), (Rgb{0, 0, 0}));
}

}  // namespace
}  // namespace raytoy::test
