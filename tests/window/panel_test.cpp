#include "support/driven_gui.h"
#include "window/real_window.h"

namespace raytoy::test {
namespace {

/// `layout` is the same panels in this process. Given the same contents, it tells where a widget is.
class Panel : public RealWindow {
protected:
    void clickOn(std::string_view name, double across = 0.5,
                 platform::Button button = platform::Button::Left) {
        const auto [x, y] = layout.pointIn(name, across);
        layout.clickAt({x, y}, button);
        click(static_cast<int>(x), static_cast<int>(y), button == platform::Button::Left ? 1 : 3);
    }

    void dragRight(std::string_view name, int pixels) {
        const auto [x, y] = layout.pointIn(name);
        drag(static_cast<int>(x), static_cast<int>(y), static_cast<int>(x) + pixels, static_cast<int>(y));
    }

    void openSourceTab(const std::string& text) {
        layout.state.files = {{"a.glsl", "a.glsl", "a.glsl", shareText(text)}};
        layout.state.project = nullptr;
        clickOn("Source");
    }

    DrivenGui layout;
};

std::string gainShader(const std::string& initial, const std::string& greenPart) {
    return toy("o = vec4(gain, " + greenPart + ", 0, 1);",
               "uniform float gain = " + initial + "; // @range 0 1");
}

TEST_F(Panel, ASliderSurvivesAReloadUntilItsDefaultChanges) {
    folder.write("a/fs.glsl", gainShader("0.2", "0.0"));
    launch({"a"});
    ASSERT_TRUE(shows({51, 0, 0}));
    layout.state.controls = {sliderNamed("gain", 0.2)};
    dragRight("gain", 200);
    ASSERT_TRUE(shows({255, 0, 0}));
    folder.write("a/fs.glsl", gainShader("0.2", "0.4"));
    ASSERT_TRUE(shows({255, 102, 0}));
    folder.write("a/fs.glsl", gainShader("0.6", "0.4"));
    ASSERT_TRUE(shows({153, 102, 0}));
    EXPECT_FALSE(exists(folder / "a/raytoy.json"));
}

TEST_F(Panel, TheKeysStepThroughAFolder) {
    folder.write("list/1.glsl", painting(red));
    folder.write("list/2.glsl", painting(green));
    folder.write("list/10.glsl", painting(blue));
    launch({"list"});
    ASSERT_TRUE(shows(red));
    display.act("key Right");
    ASSERT_TRUE(shows(green));
    display.act("key Next");
    ASSERT_TRUE(shows(blue));
    layout.state.listing = {{.title = "1"}, {.title = "2"}, {.title = "10"}};
    clickOn("Steps");
    clickOn("1");
    EXPECT_TRUE(shows(red));
}

TEST_F(Panel, WithNoPathTheStartPageLeadsToTheTutorialAndLaterBackToItsLastStep) {
    const auto enterAndSave = [&](const std::string& keys, const std::string& step) {
        launch({});
        ASSERT_TRUE(comesTrue([&] { return display.pixel(1150, 610) != display.pixel(1150, 100); }));
        display.act("mousemove 800 200 key Return");
        // The code pane's ground.
        ASSERT_TRUE(shows({22, 24, 29}, 1278, 718));
        display.act(keys + "sleep 0.5 key F12");
        EXPECT_TRUE(appears(step));
        quit();
    };
    enterAndSave("key Right ", "02-sphere.png");
    ASSERT_TRUE(shows({0, 0, 0}));
    enterAndSave("", "02-sphere-2.png");
}

TEST_F(Panel, AScreenshotIsWhatWasSeenAndWhatRenderGives) {
    constexpr Rect lessonPicture = {420, 0, 520, 324};
    ASSERT_EQ(runRaytoy({"render", "raytrace/09-bounces", "--size", "520x324", "-o", "rendered.png"},
                        {folder.path()})
                  .status,
              0);
    const Image rendered = loadPicture(folder / "rendered.png");
    folder.write("09-bounces.png", "the user's");
    launch({"raytrace/09-bounces"});
    ASSERT_TRUE(comesTrue([&] { return likeness(display.grab(lessonPicture), rendered) == 1; }));
    display.act("key F12");
    ASSERT_TRUE(appears("09-bounces-2.png"));
    EXPECT_EQ(likeness(loadPicture(folder / "09-bounces-2.png"), rendered), 1);
    EXPECT_EQ(readFile(folder / "09-bounces.png"), "the user's");

    drag(600, 100, 700, 150);
    ASSERT_TRUE(comesTrue([&] { return likeness(display.grab(lessonPicture), rendered) < 0.9; }));
    display.act("click --repeat 2 --delay 20 1");
    EXPECT_TRUE(comesTrue([&] { return likeness(display.grab(lessonPicture), rendered) == 1; }));
}

TEST_F(Panel, TabHidesItAndThatIsRemembered) {
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    display.act("key Tab");
    ASSERT_TRUE(shows(red, 20, 300));
    quit();
    folder.write("a.glsl", painting(blue));
    launch({"a.glsl"});
    EXPECT_TRUE(shows(blue, 20, 300));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Panel, LeavingTheSourceOutOfPngsIsRemembered) {
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    layout.state.settings.recent = {folder / "a.glsl"};
    clickOn("menu");
    clickOn("Include the source in PNGs");
    display.act("key Escape key F12");
    ASSERT_TRUE(appears("a.png"));
    quit();
    folder.write("a.glsl", painting(blue));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(blue));
    display.act("key F12");
    ASSERT_TRUE(appears("a-2.png"));
    EXPECT_THAT(runRaytoy({"check", "a-2.png"}, {folder.path()}).err, testing::HasSubstr("source"));
}

TEST_F(Panel, AShaderThatReadsTheKeyboardGetsThePlainKeys) {
    folder.write("a.glsl",
                 toy("o = vec4(isKeyToggled(Key_Space), isKeyDown(Key_RightArrow), 1, 1);", "#iKeyboard"));
    launch({"a.glsl"});
    ASSERT_TRUE(shows({0, 0, 255}));
    display.act("key space keydown Right");
    EXPECT_TRUE(shows({255, 255, 255}));
    display.act("keyup Right");
    EXPECT_TRUE(shows({255, 0, 255}));
}

TEST_F(Panel, ANumberIsDraggedInTheSourceAndUndone) {
    const std::string before = "const float level =\r\n0.20;\r\n" + toy("o = vec4(level, 0, 0, 1);");
    folder.write("a.glsl", before);
    folder.write("b.glsl", painting(green));
    launch({"."});
    ASSERT_TRUE(shows({51, 0, 0}, 1150, 400));
    openSourceTab(before);
    dragRight("0.20", 60);
    ASSERT_TRUE(shows({204, 0, 0}, 1150, 400));
    ASSERT_TRUE(comesTrue([&] { return readFile(folder / "a.glsl") == replaceAll(before, "0.20", "0.8"); }));
    display.act("key Right");
    ASSERT_TRUE(shows(green, 1150, 400));
    display.act("key Left");
    ASSERT_TRUE(shows({204, 0, 0}, 1150, 400));
    display.act("key ctrl+z");
    EXPECT_TRUE(shows({51, 0, 0}, 1150, 400));
    EXPECT_TRUE(comesTrue([&] { return readFile(folder / "a.glsl") == before; }));
}

TEST_F(Panel, TheMenuOfALineOpensTheUsersEditorThere) {
    folder.write("a $(b).glsl", painting(red));
    const Path editor = folder.write("editor", "#!/bin/sh\nprintf '%s|' \"$@\" > part && mv part opened\n");
    permissions(editor, std::filesystem::perms::owner_all);
    launch({"a $(b).glsl"}, {{"VISUAL", toUtf8(editor) + " {line} {file}"}});
    ASSERT_TRUE(shows(red));
    openSourceTab(painting(red));
    clickOn("line 2", 0.9, platform::Button::Right);
    clickOn("Open in your own editor");
    ASSERT_TRUE(appears("opened"));
    EXPECT_EQ(readFile(folder / "opened"), "2|" + toUtf8(folder / "a $(b).glsl") + "|");
}

TEST_F(Panel, AfterAKillTheSameShaderOpensPaused) {
    folder.write("a.glsl", toy("o = vec4(iFrame > 0, 1, 0, 1);"));
    launch({"a.glsl"});
    ASSERT_TRUE(shows({255, 255, 0}));
    program.reset();
    launch({"a.glsl"});
    ASSERT_TRUE(shows({0, 255, 0}));
    display.act("key space");
    EXPECT_TRUE(shows({255, 255, 0}));
}

TEST_F(Panel, WithoutEglTheCommandsDrawInAHiddenWindow) {
    folder.write("a.glsl", painting(green));
    const Outcome outcome = runRaytoy(
        {"render", "a.glsl", "-o", "a.png"},
        {folder.path(), {{"DISPLAY", display.name()}, {"__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere"}}});
    ASSERT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(rgbAt(loadPicture(folder / "a.png"), 0, 0), green);
}

TEST_F(Panel, ItRunsOnAContextCappedAtThreePointThree) {
    folder.write("a.glsl", painting(green));
    launch({"a.glsl"}, {{"MESA_GL_VERSION_OVERRIDE", "3.3FC"}, {"MESA_GLSL_VERSION_OVERRIDE", "330"}});
    EXPECT_TRUE(shows(green));
}

}  // namespace
}  // namespace raytoy::test
