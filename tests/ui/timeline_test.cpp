#include <gmock/gmock.h>

#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

class TimelinePanel : public DrivenGui, public testing::Test {
protected:
    TimelinePanel() {
        state.controls = {sliderNamed("level", 0.25),
                          {"iCamera", *glsl::parseType("mat4"), ControlKind::Camera, Value(5)}};
        press('T', true);
    }

    /// Takes the last change in, as the workspace would.
    const Animation& changed() {
        return *(state.animation =
                     std::make_shared<Animation>(given<command::SetAnimation>().back().animation));
    }

    void drag(std::string_view name, double from, double to,
              platform::Button button = platform::Button::Left) {
        const platform::event::Move end = pointIn(name, to);
        play({pointIn(name, from), platform::event::Press{button, true}});
        play({end});
        play({platform::event::Press{button, false}});
    }
};

TEST_F(TimelinePanel, ItTakesItsRoomFromThePictureAndScrubsStepsAndLoops) {
    EXPECT_LT(gui.pictureRoom(state, {1280, 720}).height, 600);
    click("ruler", 0.3);
    EXPECT_NEAR(given<command::Seek>().back().time, 3, 0.02);
    drag("ruler", 0.6, 0.2, platform::Button::Right);
    EXPECT_NEAR(given<command::SetLoop>().back().range.value().begin, 2, 0.02);
    EXPECT_NEAR(given<command::SetLoop>().back().range.value().end, 6, 0.02);
    click("frame on");
    press(platform::key::comma);
    EXPECT_EQ(given<command::StepFrame>().at(0).by, 1);
    EXPECT_EQ(given<command::StepFrame>().at(1).by, -1);
    click("speed");
    click("0.5×");
    EXPECT_EQ(changed().speed, 0.5);
    click("hide timeline");
    EXPECT_EQ(gui.pictureRoom(state, {1280, 720}).height, 720);
}

TEST_F(TimelinePanel, AKeyIsAddedMovedGivenACurveAndRemoved) {
    state.time = 2;
    click("key level");
    EXPECT_EQ(changed().controls.at("level").keys, (std::vector<Keyframe>{{2, {0.25}, Curve::Smooth}}));
    drag("keys of level", 0.2, 0.5);
    EXPECT_NEAR(state.time = changed().controls.at("level").keys.at(0).time, 5, 0.02);
    clickAt(pointIn("keys of level"), platform::Button::Right);
    click("Hold");
    EXPECT_EQ(changed().controls.at("level").keys.at(0).curve, Curve::Hold);
    click("key level");
    EXPECT_TRUE(changed().controls.at("level").keys.empty());
}

TEST_F(TimelinePanel, OneClickMakesATurntableFromTheViewOfNow) {
    state.values["iCamera"] = {"camera", {10, 20, 0, 0, 1}};
    click("Turntable");
    EXPECT_EQ(changed().controls.at("iCamera").keys,
              (std::vector<Keyframe>{{0, {10, 20, 0, 0, 1}}, {8, {370, 20, 0, 0, 1}}}));
    EXPECT_EQ(changed().loop, (TimeRange{0, 8}));
}

TEST_F(TimelinePanel, AControlFollowsABandAndLearnsAKnob) {
    click("automate level");
    click("Treble");
    EXPECT_EQ(changed().controls.at("level").band, (SoundBand{4000, 16000, 0.5}));
    click("Learn a knob or a pad");
    EXPECT_EQ(given<command::LearnMidi>().at(0).target, MidiTarget{"level"});
}

TEST_F(TimelinePanel, ADroppedSoundIsTheTrackAndADroppedVideoGoesToTheVideoChannel) {
    Project project{
        .passes = {
            Pass{.inputs = {{"a", Keyboard{}}, {"b", Media{}}, {"c", Media{.content = MediaKind::Video}}}}}};
    state.project = std::make_shared<Project>(project);
    play({platform::event::Drop{"song.MP3"}, platform::event::Drop{"clip.mp4"}});
    EXPECT_EQ(given<command::SetWiring>().at(0).wiring.audio, "song.MP3");
    EXPECT_EQ(given<command::BindChannel>().at(0).choice, (ChannelChoice{"", "c", "clip.mp4"}));
}

TEST_F(TimelinePanel, DroppedImagesTakeThePlacesOfTheTestPicturesInTurn) {
    Project project{
        .passes = {
            Pass{.inputs = {{"endImage", Media{.placeholder = Placeholder::SecondTestPicture}, {}, true},
                            {"startImage", Media{.placeholder = Placeholder::TestPicture}, {}, true}}}}};
    state.project = std::make_shared<Project>(project);
    play({platform::event::Drop{"a.jpg"}});
    EXPECT_EQ(given<command::BindChannel>().at(0).choice, (ChannelChoice{"", "startImage", "a.jpg"}));
    project.passes[0].inputs[1] = {"startImage", Media{}};
    state.project = std::make_shared<Project>(project);
    play({platform::event::Drop{"b.png"}});
    EXPECT_EQ(given<command::TakePng>().at(0).choice, (ChannelChoice{"", "endImage", "b.png"}));
}

TEST_F(TimelinePanel, ALongListIsSearchedByWords) {
    for (int number = 0; number < 1500; ++number)
        state.listing.push_back(
            {"", "file" + std::to_string(number), number == 1234 ? "Soft Glow" : "Other"});
    click("Steps");
    click("search");
    type("glow file12");
    click("Soft Glow");
    EXPECT_FALSE(shows("Other"));
    EXPECT_EQ(given<command::OpenEntry>().at(0).index, 1234);
}

TEST_F(TimelinePanel, QuittingAsksAboutUnsavedKeyframes) {
    state.unsavedTimelines = {"s"};
    press('Q', true);
    EXPECT_FALSE(quit);
    press(platform::key::enter);
    EXPECT_TRUE(given<command::SaveAnimation>().at(0).ofAllShaders);
}

TEST_F(TimelinePanel, AnExportTakesTheKeysAQualityAndALockedShape) {
    click("Turntable");
    changed();
    state.path = state.fileStem = "a";
    press('E', true);
    click("format");
    click("MP4 video");
    click("quality");
    click("low");
    click("Lock");
    click("width");
    type("460\n");
    click("Export");
    const ExportRequest request = given<command::StartExport>().at(0).request;
    EXPECT_EQ(request.inputs.size, (Size{460, 360}));
    EXPECT_EQ(request.quality, VideoQuality::Low);
    EXPECT_EQ(request.inputs.animation, state.animation);
}

}  // namespace
}  // namespace raytoy::test
