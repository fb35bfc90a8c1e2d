#include <gmock/gmock.h>

#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

class NumberField : public testing::Test, public DrivenGui {
protected:
    NumberField() { state.controls = {sliderNamed("first", 0.25), sliderNamed("second", 0.5)}; }

    double valueOf(size_t control) const { return state.controls.at(control).valueIn(state.values).at(0); }
};

TEST_F(NumberField, OneClickStartsTypingAndLeavesTheValue) {
    click("first", 0.9);
    EXPECT_EQ(valueOf(0), 0.25);
    type("7.5\n");
    EXPECT_EQ(valueOf(0), 7.5);
}

TEST_F(NumberField, ADoubleClickSelectsTheWholeNumber) {
    click("first", 0.1);
    click("first", 0.1);
    type("3\n");
    EXPECT_EQ(valueOf(0), 3);
}

TEST_F(NumberField, ADragStillDrags) {
    using platform::event::Press;
    play({pointIn("first", 0.1), Press{platform::Button::Left, true}, pointIn("first", 0.75),
          Press{platform::Button::Left, false}});
    EXPECT_NEAR(valueOf(0), 0.75, 0.01);
    press(platform::key::space);
    EXPECT_EQ(given<command::SetPaused>().size(), 1U);
}

TEST_F(NumberField, TabKeepsTheNumberAndMovesOnAndShiftTabBack) {
    click("first");
    type("1\t2");
    play({platform::event::Key{platform::key::shift, true}});
    type("\t");
    play({platform::event::Key{platform::key::shift, false}});
    EXPECT_EQ(valueOf(0), 1);
    EXPECT_EQ(valueOf(1), 2);
    type("3\n");
    EXPECT_EQ(valueOf(0), 3);
    EXPECT_TRUE(given<command::ChangeSettings>().empty());
}

TEST_F(NumberField, AClickOnAnotherFieldKeepsTheNumberAndTypesThere) {
    click("second");
    type("4");
    click("first");
    type("5\n");
    EXPECT_EQ(valueOf(0), 5);
    EXPECT_EQ(valueOf(1), 4);
}

TEST_F(NumberField, EscapeAndTextThatIsNoNumberLeaveTheValue) {
    click("first");
    type("9");
    press(platform::key::escape);
    click("second");
    type("nine\n");
    EXPECT_TRUE(given<command::SetValue>().empty());
    EXPECT_TRUE(shows("\"nine\" is not a number"));
    EXPECT_FALSE(leftFullscreen);
}

TEST_F(NumberField, TheKeysComeBackWhenAReloadRemovesTheField) {
    click("first");
    state.controls.clear();
    play();
    press(platform::key::space);
    EXPECT_EQ(given<command::SetPaused>().size(), 1U);
}

}  // namespace
}  // namespace raytoy::test
