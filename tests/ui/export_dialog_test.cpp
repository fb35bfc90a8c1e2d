#include <gmock/gmock.h>

#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

class ExportDialog : public testing::Test, public DrivenGui {
protected:
    ExportDialog() {
        state.path = "a.glsl";
        state.fileStem = "a";
    }

    void open(std::string_view format = "PNG") {
        press('E', true);
        click("format");
        click(format);
    }

    ExportRequest exported() {
        click("Export");
        return given<command::StartExport>().at(0).request;
    }
};

TEST_F(ExportDialog, EnterInTheFileNameStartsAnExport) {
    open();
    click("##output");
    type("b.jpg\n");
    EXPECT_EQ(given<command::StartExport>().at(0).request.output, "b.jpg");
}

TEST_F(ExportDialog, ItAsksBeforeItOverwritesAndKeepsTheKeys) {
    open();
    press(platform::key::space);
    EXPECT_TRUE(given<command::SetPaused>().empty());
    click("Export");
    EXPECT_FALSE(given<command::StartExport>().at(0).replaces);
    EXPECT_FALSE(shows("Replace"));
    state.exportStatus.existing = "a.png";
    state.shown.time = 9;
    play();
    click("Replace");
    const auto [request, replaces] = given<command::StartExport>().at(1);
    EXPECT_TRUE(replaces);
    EXPECT_FALSE(shows("Replace"));
    EXPECT_EQ(request.inputs.time, 0);
    EXPECT_EQ(request.output, "a.png");
    EXPECT_EQ(request.inputs.size, (Size{920, 720}));
}

TEST_F(ExportDialog, TheClickThatLeavesAFieldKeepsItsNumberAndExports) {
    open("Animated GIF");
    click("For (seconds)");
    type("3");
    const ExportRequest request = exported();
    EXPECT_EQ(request.output, "a.gif");
    EXPECT_EQ(request.framesPerSecond, 25);
    EXPECT_EQ(request.frameRange().end, 75);
}

TEST_F(ExportDialog, TabMovesFromTheWidthToTheHeight) {
    open();
    click("width");
    type("480\t360\n");
    EXPECT_EQ(exported().inputs.size, (Size{480, 360}));
}

TEST_F(ExportDialog, ANumberThatIsClampedSaysSo) {
    open();
    click("width");
    type("480480");
    EXPECT_EQ(exported().inputs.size.width, 16384);
    EXPECT_TRUE(shows("480480 is not allowed here, so it is set to 16384"));
}

TEST_F(ExportDialog, EscapeLeavesTheFieldBeforeTheDialog) {
    open();
    click("width");
    type("7");
    press(platform::key::escape);
    EXPECT_EQ(exported().inputs.size.width, 920);
}

TEST_F(ExportDialog, AFormatReplacesAnyKnownEndingAndSizesCanBeUpright) {
    open("PNG sequence");
    click("##output");
    type("b.JPEG");
    click("format");
    click("PNG sequence");
    click("Common");
    click("1080 × 1920");
    const ExportRequest request = exported();
    EXPECT_EQ(request.output, "b-%04d.png");
    EXPECT_EQ(request.inputs.size, (Size{1080, 1920}));
}

TEST_F(ExportDialog, ItStartsFromTheLoopAndTheShape) {
    open();
    click("Cancel");
    state.loop = {2, 5};
    state.pictureShape = 1;
    state.shown.size = {720, 720};
    open("MP4 video");
    const ExportRequest request = exported();
    EXPECT_EQ(request.inputs.size, (Size{720, 720}));
    EXPECT_EQ(request.frameRange().begin, 120);
    EXPECT_EQ(request.frameRange().end, 300);
}

TEST_F(ExportDialog, IncludingTheSourceIsASetting) {
    open();
    click("Include the source");
    state.settings = given<command::ChangeSettings>().at(0).settings;
    EXPECT_FALSE(state.settings.includeSource);
    EXPECT_FALSE(exported().includeSource);
}

}  // namespace
}  // namespace raytoy::test
