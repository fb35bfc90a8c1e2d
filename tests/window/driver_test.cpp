#include "support/faulty_driver.h"
#include "window/real_window.h"

namespace raytoy::test {
namespace {

class WindowOnOtherDriver : public RealWindow {
protected:
    void launchWith(const Environment& faults, const std::string& shader = painting(red), Words more = {}) {
        folder.write("a.glsl", shader);
        more.insert(more.begin(), {"a.glsl", "--size", "1280x720"});
        launch(more, withFaults(faults));
    }

    /// Each save has another structure, and so needs a compile.
    void expectSavesAndAScreenshotToWork() {
        ASSERT_TRUE(shows(red));
        std::string more;
        for (const Rgb color : {green, blue, red, green}) {
            folder.write("a.glsl", painting(color, more += " if (iTime < 0.) o += p.x;"));
            ASSERT_TRUE(shows(color));
        }
        display.act("mousemove 900 300 key F12");
        ASSERT_TRUE(appears("a.png"));
        EXPECT_EQ(rgbAt(loadPicture(folder / "a.png"), 0, 0), green);
    }
};

TEST_F(WindowOnOtherDriver, EveryUseOfASharedTextureIsFenced) {
    launchWith({{"QUEUES", "1"}});
    expectSavesAndAScreenshotToWork();
    EXPECT_THAT(program->errSoFar(), testing::AllOf(testing::HasSubstr("driver: ordered"),
                                                    testing::Not(testing::HasSubstr("unordered"))));
}

TEST_F(WindowOnOtherDriver, OneSharedContextIsEnough) {
    launchWith({{"MOST_CONTEXTS", "2"}});
    expectSavesAndAScreenshotToWork();
    EXPECT_TRUE(prints("refused a context"));
}

TEST_F(WindowOnOtherDriver, TheWindowsOwnContextIsEnough) {
    launchWith({{"MOST_CONTEXTS", "1"}});
    expectSavesAndAScreenshotToWork();
    EXPECT_TRUE(prints("refused a context"));
}

TEST_F(WindowOnOtherDriver, AContextThatCannotBeMadeCurrentIsTriedAgain) {
    launchWith({{"MAKE_CURRENT_FAILS_EVERY", "3"}, {"TIMER_TICK_US", "15600"}});
    expectSavesAndAScreenshotToWork();
    EXPECT_TRUE(prints("failed to make a context current"));
}

TEST_F(WindowOnOtherDriver, AMultisampledWindowShowsAScaledPicture) {
    folder.write("a.glsl", toy("o = vec4(p.y > 20. ? vec3(200, 20, 20) : vec3(20, 200, 20), 255) / 255.;"));
    ASSERT_EQ(runRaytoy({"render", "a.glsl", "--size", "46x36", "-o", "small.png"}, {folder.path()}).status,
              0);
    launch({"small.png", "--size", "1280x720"}, withFaults({{"SAMPLES", "4"}}));
    EXPECT_TRUE(shows(green));
    EXPECT_TRUE(shows(red, 1150, 100));
}

TEST_F(WindowOnOtherDriver, SavesShowWhileTheWindowIsHeld) {
    launchWith({{"MODAL_FILE", toUtf8(home / "held")}});
    ASSERT_TRUE(shows(red));
    home.write("held", "");
    ASSERT_TRUE(prints("in a modal loop"));
    folder.write("a.glsl",
                 toy("o = vec4(fract(iTime) < .5 ? vec3(20, 200, 20) : vec3(20, 20, 200), 255) / 255.;"));
    for (const Rgb color : {green, blue, green}) EXPECT_TRUE(shows(color));
    remove(home / "held");
}

TEST_F(WindowOnOtherDriver, AResetKeepsTheUsersValuesAndASecondOneWaitsForASave) {
    // Dragging turns the camera, which is a value that only this window holds.
    const std::string shader =
        toy("o = vec4(iCamera[0][0] < .99 ? vec3(20, 200, 20) : vec3(200, 20, 20), 255) / 255.;",
            "uniform mat4 iCamera;");
    launchWith({{"RESET_FILE", toUtf8(home / "reset")}}, shader);
    ASSERT_TRUE(shows(red));
    drag(700, 300, 900, 300);
    ASSERT_TRUE(shows(green));
    home.write("reset", "");
    ASSERT_TRUE(prints("was reset, so raytoy has started"));
    folder.write("a.glsl", replaceAll(shader, "20, 200, 20", "20, 20, 200"));
    ASSERT_TRUE(shows(blue));

    home.write("reset", "");
    ASSERT_TRUE(prints("was reset again"));
    // The first of these saves may come before the new window has read the file.
    int saves = 0;
    EXPECT_TRUE(comesTrue([&] {
        if (++saves % 100 == 1) folder.write("a.glsl", shader + "// " + std::to_string(saves));
        return difference(display.pixel(1150, 610), green) <= 1;
    }));
}

TEST_F(WindowOnOtherDriver, AResetKeepsTheChangesToAReopenedPng) {
    folder.write("a.glsl",
                 toy("o = vec4(iCamera[0][0] < .99 ? vec3(20, 200, 20) : vec3(200, 20, 20), 255) / 255.;",
                     "uniform mat4 iCamera;"));
    ASSERT_EQ(runRaytoy({"render", "a.glsl", "--size", "46x36", "-o", "saved.png"}, {folder.path()}).status,
              0);
    launch({"saved.png", "--size", "1280x720"}, withFaults({{"RESET_FILE", toUtf8(home / "reset")}}));
    ASSERT_TRUE(shows(red));
    drag(700, 300, 900, 300);
    ASSERT_TRUE(shows(green));
    home.write("reset", "");
    ASSERT_TRUE(prints("was reset, so raytoy has started"));
    EXPECT_TRUE(shows(green));
}

TEST_F(WindowOnOtherDriver, ASlowShaderPlaysSmallerButIsSavedAndPausedWhole) {
    // Columns alternate between black and white, which only the full size shows.
    launchWith({{"PIXEL_NS", "600"}}, toy("o = vec4(mod(floor(p.x), 2.)) + step(1e9, iTime);"));
    const auto isSharp = [](const Image& row) {
        for (int x = 0; x < 32; ++x) {
            if (rgbAt(row, x, 0)[0] != x % 2 * 255) return false;
        }
        return true;
    };
    const auto showsSharp = [&] { return isSharp(display.grab({pictureArea.x, 610, 32, 1})); };
    ASSERT_TRUE(comesTrue([&] { return display.pixel(1150, 610) != Rgb{0, 0, 0} && !showsSharp(); }));
    display.act("mousemove 900 300 sleep 0.5 key F12");
    ASSERT_TRUE(appears("a.png"));
    EXPECT_EQ(loadPicture(folder / "a.png").size(), pictureArea.size());
    EXPECT_TRUE(isSharp(loadPicture(folder / "a.png")));
    ASSERT_TRUE(comesTrue([&] { return !showsSharp(); }));
    display.act("key space");
    EXPECT_TRUE(comesTrue(showsSharp));
}

}  // namespace
}  // namespace raytoy::test
