#include "io/file_lock.h"
#include "platform/system.h"
#include "storage/settings_file.h"
#include "support/program.h"
#include "window/driven_workspace.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;
using Background = DrivenWorkspace;

TEST_F(Background, AHeldLockStopsNeitherCommandsNorSaves) {
    folder.write("a.glsl", painting(red));
    auto lock = io::FileLock::acquire(platform::stateFolder() / "files.lock");
    open("a.glsl");
    apply(command::ChangeSettings{{.panelTab = "Passes"}});
    apply(command::SavePreset{"mine"});
    ASSERT_TRUE(shows(red));
    folder.write("a.glsl", painting(green));
    EXPECT_TRUE(shows(green));
    lock.reset();
    ASSERT_TRUE(tells("Saved the preset"));
    EXPECT_EQ(storage::readSettings().panelTab, "Passes");
}

TEST_F(Background, SettingsThatCannotBeStoredAreReported) {
    folder.write("a.glsl", painting(red));
    open("a.glsl");
    ASSERT_TRUE(until([&] { return exists(platform::configFolder() / "settings.json"); }));
    remove(platform::configFolder() / "settings.json");
    create_directory(platform::configFolder() / "settings.json");
    apply(command::ChangeSettings{{.editor = "vi"}});
    EXPECT_TRUE(tells("settings.json"));
    EXPECT_TRUE(state().notice.failed);
}

TEST_F(Background, ASetThatTheMendedShaderLacksIsAWarning) {
    folder.write("a.glsl", "broken");
    open("a.glsl", false, {.settings = {"x=1"}});
    ASSERT_TRUE(until([&] { return !state().diagnostics.empty(); }));
    folder.write("a.glsl", painting(green));
    ASSERT_TRUE(shows(green));
    EXPECT_THAT(describe(state().diagnostics.at(0)), HasSubstr("warning: --set: no control is called 'x'"));
}

TEST_F(Background, TheWindowAThumbnailAndTheWipeAgreeUnderIncludesAndDefines) {
    folder.write("inc/color.glsl", "const vec4 color = vec4(LEVEL, 0, 0, 1);");
    for (const char* name : {"list/a.glsl", "list/b.glsl"})
        folder.write(name, toy("o = color;", "#include \"color.glsl\""));
    open("list", false, {.load = {{{"inc"}, {"LEVEL=.2"}}}});
    apply(command::Step{1});
    ASSERT_TRUE(until([&] { return state().listIndex == 1 && !state().building; }));
    ASSERT_TRUE(shows({51, 0, 0}));
    apply(command::WantThumbnails{{1}});
    apply(command::Compare{Comparison::PreviousStep});
    EXPECT_TRUE(until([&] {
        return state().thumbnails.contains(1) && cornerOf(state().thumbnails.at(1)) == Rgb{51, 0, 0};
    }));
    EXPECT_TRUE(until([&] { return cornerOf(state().comparedPicture) == Rgb{51, 0, 0}; }));
}

TEST_F(Background, NothingOfOneShaderLingersInTheNext) {
    folder.write("list/a.glsl",
                 toy("o = vec4(level, iTime, 0, 1) + texture(iChannel1, p);", "uniform float level = .2;"));
    folder.write("list/b.glsl", painting(green));
    const auto summary = [&] {
        const State& now = state();
        return std::tuple(now.title, now.notes, now.diagnostics, now.controls.size(), now.values, now.presets,
                          now.wiring, now.time, now.loop.has_value(), now.animated, now.shownPass,
                          now.inspectRequest, now.shown.mouse);
    };
    open("list/b.glsl");
    ASSERT_TRUE(shows(green));
    const auto alone = summary();

    open("list");
    ASSERT_TRUE(until([&] { return state().time > 0 && !state().diagnostics.empty(); }));
    for (const Command& command :
         Commands{command::SetValue{"level", {1}}, command::SetLoop{TimeRange{0, 9}}, command::ShowPass{0},
                  command::MovePointer{{3, 3}, true}, command::Inspect{{.pixel = Pixel{1, 1}}},
                  command::SetWiring{{.defines = {"A"}}}, command::Step{1}}) {
        apply(command);
    }
    ASSERT_TRUE(until([&] { return state().listIndex == 1 && state().passes.size() == 1; }));
    EXPECT_TRUE(summary() == alone);
}

TEST_F(Background, AScreenshotThatWaitsIsNotTakenOfTheNextShader) {
    folder.write("list/a.glsl", painting(red));
    folder.write("list/b.glsl", painting(green));
    open("list");
    apply(command::Resize{});
    apply(command::Screenshot{});
    apply(command::Step{1});
    ASSERT_TRUE(until([&] { return state().listIndex == 1; }));
    apply(command::Resize{{32, 16}});
    ASSERT_TRUE(shows(green));
    space.reset();
    EXPECT_FALSE(exists(folder / "b.png"));
}

TEST_F(Background, AStillOfFeedbackHasTheTimeAndTheDateThatWereShown) {
    folder.write("a.glsl", toy("o = vec4(fract(iTime), fract(iDate.w / 8.), texelFetch(iChannel0, ivec2(p), "
                               "0).b + iTimeDelta / 4., 1);",
                               "#iChannel0 \"self\""));
    open("a.glsl");
    // A window that is slow to present makes playback skip steps.
    ASSERT_TRUE(until([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(70));
        return state().shown.skips.size() > 5;
    }));
    apply(command::SetPaused{true});
    apply(command::Screenshot{});
    const Rgb seen = cornerOf(state().picture);
    const FrameInputs shown = state().shown;
    ASSERT_TRUE(tells("a.png"));
    apply(command::StartExport{
        {.output = "still.png", .inputs = shown, .frames = FrameRange{shown.frame, shown.frame + 1}}});
    ASSERT_TRUE(tells("still.png"));
    EXPECT_EQ(rgbAt(loadPicture(folder / "still.png"), 0, 0), seen);
    ASSERT_EQ(runRaytoy({"render", "a.png", "-o", "again.png"}, {folder.path()}).status, 0);
    EXPECT_EQ(rgbAt(loadPicture(folder / "again.png"), 0, 0), seen);
    open("a.png");
    EXPECT_TRUE(shows(seen));
}

TEST_F(Background, APictureWithMotionBlurReopensToTheSamePixels) {
    folder.write("a.glsl", toy("o = vec4(iTime * 60.);"));
    ASSERT_EQ(
        runRaytoy({"render", "a.glsl", "--size", "8x8", "--samples", "16", "--shutter", "1", "-o", "a.png"},
                  {folder.path()})
            .status,
        0);
    open("a.png");
    ASSERT_TRUE(until([&] { return state().samplesShown == 16; }));
    EXPECT_NEAR(cornerOf(state().picture)[0], 127.5, 1);
}

TEST_F(Background, AnExportAsksBeforeItReplacesAFile) {
    folder.write("a.glsl", painting(red));
    folder.write("out.png", "mine");
    open("a.glsl");
    ASSERT_TRUE(shows(red));
    apply(command::StartExport{{.output = "out.png"}});
    ASSERT_TRUE(until([&] { return state().exportStatus.existing == Path("out.png"); }));
    EXPECT_EQ(readFile(folder / "out.png"), "mine");
    apply(command::StartExport{{.output = "out.png"}, true});
    ASSERT_TRUE(tells("Saved"));
    EXPECT_EQ(rgbAt(loadPicture(folder / "out.png"), 0, 0), red);
}

TEST_F(Background, ABlackPictureIsExplainedUntilItsControlIsTurned) {
    folder.write("a.glsl", toy("o = vec4(p, 0, 1) * gain;", "uniform float gain;"));
    open("a.glsl");
    ASSERT_TRUE(until([&] { return !state().diagnostics.empty(); }));
    EXPECT_THAT(state().diagnostics[0].message, HasSubstr("because gain is left at zero"));
    apply(command::SetValue{"gain", {0.1}});
    EXPECT_TRUE(until([&] { return state().diagnostics.empty(); }));
}

}  // namespace
}  // namespace raytoy::test
