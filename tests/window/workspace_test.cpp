#include <nlohmann/json.hpp>

#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

using testing::ElementsAre;
using Workspace = DrivenWorkspace;

const std::string levelShader = toy("o = vec4(level, 0, 0, 1);", "uniform float level = .2;");
const std::string counter = toy("o = texelFetch(iChannel0, ivec2(p), 0) + 1. / 255.;", "#iChannel0 \"self\"");

TEST_F(Workspace, EachStepKeepsItsOwnValues) {
    folder.write("list/a.glsl", levelShader);
    folder.write("list/b.glsl", levelShader);
    open("list");
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::SetValue{"level", {1}});
    ASSERT_TRUE(shows({255, 0, 0}));
    apply(command::Step{1});
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::WantThumbnails{{0}});
    EXPECT_TRUE(until([&] {
        return state().thumbnails.contains(0) && cornerOf(state().thumbnails.at(0)) == Rgb{51, 0, 0};
    }));
    apply(command::Step{-1});
    EXPECT_TRUE(shows({255, 0, 0}));
}

TEST_F(Workspace, PresetsAreSavedAndApplied) {
    folder.write("a/fs.glsl", levelShader);
    open("a");
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::SetValue{"level", {0.6}});
    apply(command::SavePreset{"100%s 明るい"});
    apply(command::ResetValue{});
    ASSERT_TRUE(shows({51, 0, 0}));
    open("a");
    ASSERT_TRUE(shows({51, 0, 0}));
    ASSERT_TRUE(until([&] { return !state().presets.empty(); }));
    apply(command::ApplyPreset{"100%s 明るい"});
    EXPECT_TRUE(shows({153, 0, 0}));
}

TEST_F(Workspace, PlaybackReachesWhatRenderGivesAndInspectingDoesNotDisturbIt) {
    folder.write("a.glsl", counter);
    open("a.glsl");
    ASSERT_TRUE(until([&] { return state().picture.id != 0; }));
    apply(command::SetPaused{true});
    apply(command::Inspect{
        {.pixel = Pixel{1, 1}, .watches = {{"a.glsl", 3, "o.r"}}, .overlay = Overlay::Cost}});
    ASSERT_TRUE(until([&] {
        return !state().inspectResult.watches.empty() && state().inspectResult.watches[0].visits == 1;
    }));
    apply(command::SetPaused{false});
    ASSERT_TRUE(until([&] { return state().shown.frame >= 20; }));
    EXPECT_EQ(cornerOf(state().picture)[0], state().shown.frame + 1);
    apply(command::SetPaused{true});
    apply(command::Rewind{});
    EXPECT_TRUE(shows({1, 1, 1}));
}

TEST_F(Workspace, TimeSurvivesAReload) {
    folder.write("a.glsl", toy("o.r = iTime / 10.;"));
    open("a.glsl", true);
    ASSERT_TRUE(shows({0, 0, 0}));
    apply(command::Seek{4});
    folder.write("a.glsl", toy("o.g = iTime / 10.;"));
    EXPECT_TRUE(shows({0, 102, 0}));
}

TEST_F(Workspace, AWatchFollowsItsLineAndABadOneLeavesThePictureAlone) {
    folder.write("a.glsl", toy("float x = p.x * 2.;\no = vec4(1);"));
    open("a.glsl");
    ASSERT_TRUE(shows({255, 255, 255}));
    apply(command::Inspect{{.pixel = Pixel{3, 0}, .watches = {{"a.glsl", 3, "x"}, {"a.glsl", 3, "nobody"}}}});
    const auto& watches = state().inspectResult.watches;
    ASSERT_TRUE(until([&] { return watches.size() == 2 && watches[0].visits > 0 && watches[1].problem; }));
    EXPECT_THAT(watches[0].values, ElementsAre(ElementsAre(7)));
    EXPECT_EQ(watches[1].problem->place.line, 3);
    EXPECT_THAT(state().diagnostics, testing::IsEmpty());
    folder.write("a.glsl", toy("// One.\n// Two.\nfloat x = p.x * 4.;\no = vec4(1);"));
    ASSERT_TRUE(until([&] { return watches[0].watch.line == 5 && watches[0].visits > 0; }));
    EXPECT_THAT(watches[0].values, ElementsAre(ElementsAre(14)));
}

TEST_F(Workspace, TheOverlaysCountFaultsAndLoopRounds) {
    folder.write("a.frag",
                 "#version 330\nout vec4 o; uniform float iTime;\nvoid main() { int x = int(gl_FragCoord.x); "
                 "o = vec4(0);\n"
                 "for (int i = 0; i < x; i++) o.g += .01;\nfor (int i = 0; i < 2; i++) o.b += .1;\n"
                 "o.r = x < 1 ? sqrt(iTime - 1.) : x < 3 ? 1. / iTime : x < 6 ? -.5 : 1.; }");
    open("a.frag", true);
    const InspectResult& result = state().inspectResult;
    ASSERT_TRUE(until([&] { return state().picture.id != 0; }));
    apply(command::Inspect{{.overlay = Overlay::Faults}});
    ASSERT_TRUE(until([&] { return result.faults.has_value(); }));
    for (size_t fault = 0; fault < 3; ++fault) EXPECT_EQ(result.faults->at(fault).count, 16 * (fault + 1));
    EXPECT_EQ(result.faults->at(0).examples.at(0).x, 0);
    apply(command::Inspect{{.overlay = Overlay::Cost}});
    ASSERT_TRUE(until([&] { return result.scale.has_value(); }));
    EXPECT_EQ(result.scale->high, 33);
    EXPECT_EQ(result.scale->mean, 17.5);
    apply(command::Inspect{{.overlay = Overlay::Cost, .painted = {.loop = 1}}});
    EXPECT_TRUE(until([&] { return result.scale && result.scale->mean == 2; }));
}

TEST_F(Workspace, TheWipeHasThePreviousStepOrASnapshot) {
    folder.write("list/a.glsl", painting(red));
    folder.write("list/b.glsl", painting(green));
    open("list");
    apply(command::Step{1});
    ASSERT_TRUE(shows(green));
    apply(command::Compare{Comparison::PreviousStep});
    EXPECT_TRUE(until([&] { return cornerOf(state().comparedPicture) == red; }));
    apply(command::Compare{Comparison::Snapshot});
    folder.write("list/b.glsl", painting(blue));
    ASSERT_TRUE(shows(blue));
    EXPECT_EQ(cornerOf(state().comparedPicture), green);
}

TEST_F(Workspace, ACopyOpensWithTheValuesOfItsOriginal) {
    folder.write("a/fs.glsl", levelShader);
    open("a");
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::SetValue{"level", {1}});
    apply(command::EditCopy{"copy"});
    ASSERT_TRUE(tells("Your copy"));
    folder.write("copy/fs.glsl", replaceAll(levelShader, "0, 0", "1, 0"));
    EXPECT_TRUE(shows({255, 255, 0}));
    apply(command::EditCopy{"a"});
    EXPECT_TRUE(until([&] { return state().notice.failed; }));
    EXPECT_EQ(readFile(folder / "a/fs.glsl"), levelShader);
}

TEST_F(Workspace, AScreenshotReopensWithItsValuesAndFrame) {
    folder.write("a.glsl",
                 replaceAll(counter, "255.;", "255.; o.g = level;").insert(0, "uniform float level = .2;\n"));
    open("a.glsl");
    ASSERT_TRUE(until([&] { return !state().controls.empty(); }));
    apply(command::SetValue{"level", {0.6}});
    ASSERT_TRUE(until([&] { return state().shown.frame >= 5 && !state().shown.values.empty(); }));
    const Rgb seen = cornerOf(state().picture);
    EXPECT_EQ(seen, (Rgb{state().shown.frame + 1, 153, state().shown.frame + 1}));
    apply(command::Screenshot{});
    ASSERT_TRUE(tells("a.png"));
    EXPECT_EQ(rgbAt(loadPicture(folder / "a.png"), 0, 0), seen);
    remove(folder / "a.glsl");
    open("a.png");
    EXPECT_TRUE(until([&] { return cornerOf(state().picture) == seen && state().paused; }));
    EXPECT_EQ(state().values.at("level").value, Value{0.6});
}

TEST_F(Workspace, AnExportRunsInTheBackgroundAndCanBeCancelled) {
    folder.write("a.glsl", painting(red));
    open("a.glsl");
    ASSERT_TRUE(shows(red));
    apply(command::StartExport{{.output = "big.png", .inputs = {.size = {700, 900}}, .samples = 2}});
    ASSERT_TRUE(tells("big.png"));
    EXPECT_EQ(rgbAt(loadPicture(folder / "big.png"), 699, 899), red);
    apply(command::StartExport{{.output = "long.mp4", .frames = FrameRange{0, 1000000}}});
    ASSERT_TRUE(until([&] { return state().exportStatus.done > 0; }));
    apply(command::CancelExport{});
    ASSERT_TRUE(tells("cancelled"));
    EXPECT_TRUE(
        until([&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2; }));
}

TEST_F(Workspace, AStillPictureIsRefinedAndAnyPassCanBeShown) {
    folder.write("Image.glsl", toy("o = vec4(p.x < .25) + 0. * texture(iChannel0, p);",
                                   "#iChannel0 \"file://Buffer A.glsl\""));
    folder.write("Buffer A.glsl", painting(blue));
    open("Image.glsl");
    ASSERT_TRUE(shows({0, 0, 0}));
    apply(command::SetRefinement{256});
    ASSERT_TRUE(until([&] { return state().samplesShown == 256; }));
    EXPECT_NEAR(cornerOf(state().picture)[0], 64, 3);
    apply(command::ShowPass{0});
    EXPECT_TRUE(shows(blue));
}

}  // namespace
}  // namespace raytoy::test
