#include <gmock/gmock.h>

#include <algorithm>

#include "support/driven_gui.h"

namespace raytoy::ui {
namespace {

namespace event = platform::event;

class Panels : public testing::Test, public test::DrivenGui {
protected:
    Panels() {
        state.path = "a.glsl";
        state.title = "100%s %n ##";
        play();
    }
};

TEST_F(Panels, TheyAskForNoFramesAtRest) {
    EXPECT_EQ(gui.secondsUntilDue(), std::nullopt);
    EXPECT_TRUE(commands.empty());
}

TEST_F(Panels, TextFollowsAChangeOfScale) {
    gui.prepare(2);
    gui.draw(state, {2560, 1440});
    EXPECT_EQ(ImGui::GetFontSize(), 32);
}

TEST_F(Panels, ADroppedFileOpens) {
    play({event::Drop{"/some/where"}});
    EXPECT_EQ(given<command::Open>().at(0).path, "/some/where");
}

TEST_F(Panels, AnImageDroppedOnAChannelIsBoundToIt) {
    state.passes = {{.name = "Image", .inputs = {{.uniform = "iChannel2"}}}};
    click("Passes");
    play({pointIn("iChannel2"), event::Drop{"/wood.png"}});
    EXPECT_EQ(given<command::BindChannel>().at(0).choice, (ChannelChoice{"", "iChannel2", "/wood.png"}));
    EXPECT_TRUE(given<command::Open>().empty());
}

TEST_F(Panels, TheSetupNeedsNoShaderThatBuilds) {
    state.project = nullptr;
    state.wiring = {.defines = {"A"}, .dialect = "twigl"};
    state.wiringUnsaved = true;
    click("Setup");
    click("undo");
    EXPECT_EQ(given<command::SetWiring>().at(0).wiring, (Wiring{.defines = {"A"}}));
    click("Save to raytoy.json");
    EXPECT_EQ(given<command::SaveWiring>().size(), 1U);
}

TEST_F(Panels, AControlThatFollowsTheTimeIsTakenOverAndGivenBack) {
    state.controls = {
        {.name = "t", .type = *glsl::parseType("float"), .initial = {0}, .guessedFeed = Feed::Time}};
    click("Set");
    EXPECT_EQ(given<command::SetValue>().at(0).value, Value{0});
    click("reset");
    EXPECT_EQ(given<command::ResetValue>().at(0).name, "t");
}

TEST_F(Panels, ThePointerCountsFromThePicturesBottomLeft) {
    const double left = pointIn("picture", 0).x;
    clickAt({left + 10, 719});
    EXPECT_NEAR(given<command::MovePointer>().at(0).point.x, 10.5, 1e-6);
    EXPECT_NEAR(given<command::MovePointer>().at(0).point.y, 0.5, 1e-6);
    click("Inspect");
    clickAt({left + 10, 0});
    EXPECT_TRUE(std::ranges::any_of(given<command::Inspect>(), [](const command::Inspect& each) {
        return each.request.pinned && each.request.pixel == Pixel{10, 719};
    }));
}

TEST_F(Panels, ThePresetBarNamesThePresetThatTheValuesMatch) {
    state.controls = {test::sliderNamed("level", 0.25), test::sliderNamed("t", 0)};
    state.controls[1].guessedFeed = Feed::Time;
    state.presets = {{"cold", {{"level", {"float", {0}}}}}, {"warm", {{"level", {"float", {1}}}}}};
    EXPECT_TRUE(shows("Preset: defaults"));
    state.values["level"] = {"float", {1}};
    EXPECT_TRUE(shows("Preset: warm"));
    state.values["level"] = {"float", {0.5}};
    EXPECT_TRUE(shows("Preset: warm (changed)"));
    state.values["level"] = {"float", {0}};
    click("delete");
    click("Delete");
    EXPECT_EQ(given<command::DeletePreset>().at(0).name, "cold");
}

TEST_F(Panels, ALoopIsSetEditedAndClearedAndTheTimeBarZoomsToIt) {
    state.animated = true;
    click("loop");
    state.loop = given<command::SetLoop>().back().range.value();
    click("loop start");
    type("10\t");
    state.loop = given<command::SetLoop>().back().range.value();
    type("3\n");
    state.loop = given<command::SetLoop>().back().range.value();
    EXPECT_EQ(state.loop->begin, 10);
    EXPECT_EQ(state.loop->end, 13);
    click("time");
    EXPECT_NEAR(given<command::Seek>().back().time, 11.5, 0.03);
    click("loop");
    EXPECT_FALSE(given<command::SetLoop>().back().range);
}

TEST_F(Panels, TheMenuChoosesTheShapeAndTheFixedStep) {
    click("menu");
    click("Fixed step of 1/60 s");
    EXPECT_TRUE(given<command::SetFixedStep>().at(0).fixed);
    click("shape");
    click("9:16");
    EXPECT_EQ(given<command::SetPictureShape>().at(0).aspect, 9.0 / 16);
}

TEST_F(Panels, EscapeClosesADialogFirstAndThenLeavesFullScreen) {
    press(platform::key::f1);
    press(platform::key::escape);
    EXPECT_FALSE(leftFullscreen);
    press(platform::key::escape);
    EXPECT_TRUE(leftFullscreen);
}

TEST_F(Panels, ABufferOnScreenHasALabelThatBringsThePictureBack) {
    state.passes = {{.name = "Buffer A"}, {.name = "Image"}};
    state.shownPass = 0;
    click("Show the picture");
    EXPECT_EQ(given<command::ShowPass>().at(0).pass, std::nullopt);
}

TEST_F(Panels, APictureOfAnotherShapeIsCentredInItsRoom) {
    state.shown.size = {460, 100};
    EXPECT_EQ(gui.draw(state, {1280, 720}).blit.place, (Rect{360, 260, 920, 200}));
}

TEST_F(Panels, ADialogKeepsTheChordsButForQuitting) {
    press('O', true);
    press('R', true);
    EXPECT_TRUE(given<command::Reload>().empty());
    press('Q', true);
    EXPECT_TRUE(quit);
}

}  // namespace
}  // namespace raytoy::ui
