#include <gmock/gmock.h>

#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

class ConversionDialog : public testing::Test, public DrivenGui {
protected:
    ConversionDialog() {
        state.path = "a.glsl";
        state.fileStem = "a";
        press('E', true, true);
    }
};

TEST_F(ConversionDialog, TheFileFollowsTheFormAndIsReplacedOnlyOnceAsked) {
    click("form");
    click("Minified");
    click("Export");
    EXPECT_EQ(given<command::StartConversion>().at(0).request.output, "a-min.glsl");
    EXPECT_FALSE(given<command::StartConversion>().at(0).replaces);
    state.converted = {.serial = 1, .existing = "a-min.glsl"};
    // The dialog takes two frames to shrink and to centre itself again.
    play();
    play();
    click("Replace");
    EXPECT_TRUE(given<command::StartConversion>().at(1).replaces);
    state.converted = {.serial = 2};
    play();
    EXPECT_FALSE(shows("Export"));
}

TEST_F(ConversionDialog, EachPartCanBeCopied) {
    click("Copy to the clipboard");
    EXPECT_EQ(given<command::StartConversion>().at(0).request.output, "");
    state.converted = {.serial = 1, .parts = {{"Image", "first"}, {"Buffer A", "second"}}};
    play();
    EXPECT_EQ(clipboard, "first");
    click("Copy");
    EXPECT_EQ(clipboard, "second");
}

TEST_F(ConversionDialog, ClosingItEndsTheWork) {
    state.converting = true;
    play();
    EXPECT_TRUE(given<command::CancelConversion>().empty());
    click("Cancel");
    EXPECT_FALSE(given<command::CancelConversion>().empty());
}

}  // namespace
}  // namespace raytoy::test
