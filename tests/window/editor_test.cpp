#include "window/real_window.h"

namespace raytoy::test {
namespace {

class EditorInWindow : public RealWindow {
protected:
    /// In the picture, also while the editor makes the panel wider.
    bool showsBeside(Rgb color) { return shows(color, 1100, 360); }

    void type(const std::string& text) const {
        const Outcome outcome = runProgram({"xdotool", "type", "--delay", "2", replaceAll(text, "\n", "\r")},
                                           {.environment = {{"DISPLAY", display.name()}}});
        ASSERT_EQ(outcome.status, 0) << outcome;
    }

    bool holds(std::string_view name, const std::string& text) const {
        return comesTrue([&] { return exists(folder / name) && readFile(folder / name) == text; });
    }
};

TEST_F(EditorInWindow, TypedTextIsDrawnAndSavedInTheFormOfTheFile) {
    const std::string head =
        "\xEF\xBB\xBF// \xE5\x85\x89\r\nvoid mainImage(out vec4 o, vec2 p) {\r\n\to = vec4(1, 0, 0, 1);";
    folder.write("a.glsl", head + "\r\n}\r\n");
    launch({"a.glsl"});
    ASSERT_TRUE(shows({255, 0, 0}));
    display.act("mousemove 1100 600 key F2 Down Down End");
    type("\no = o.grba;");
    EXPECT_TRUE(showsBeside({0, 255, 0}));
    display.act("key ctrl+s");
    EXPECT_TRUE(holds("a.glsl", head + "\r\n\to = o.grba;\r\n}\r\n"));
}

TEST_F(EditorInWindow, TextComesBackAfterAKill) {
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    display.act("mousemove 1100 600 key F2 ctrl+a");
    type("o = vec4(0, 0, 1, 1);");
    const Path record = home / ".local/state/raytoy/drafts/1.draft";
    ASSERT_TRUE(
        comesTrue([&] { return exists(record) && readFile(record).find("1, 1);") != std::string::npos; }));
    program.reset();
    ASSERT_TRUE(shows({0, 0, 0}));
    launch({"a.glsl"});
    EXPECT_TRUE(shows({0, 0, 255}));
    EXPECT_EQ(readFile(folder / "a.glsl"), painting(red));
    display.act("key ctrl+q sleep 0.3 key Return");
    EXPECT_EQ(program->wait().status, 0);
    program.reset();
    EXPECT_EQ(readFile(folder / "a.glsl"), "o = vec4(0, 0, 1, 1);");
    EXPECT_FALSE(exists(record));
}

TEST_F(EditorInWindow, TheClipboardOpensAsAShaderThatGetsItsNameWhenSaved) {
    const Program owner(
        {"xclip", "-quiet", "-selection", "clipboard", toUtf8(home.write("copied", painting(green)))},
        {.environment = {{"DISPLAY", display.name()}}});
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    display.act("mousemove 1100 600 key ctrl+v");
    ASSERT_TRUE(showsBeside(green));
    display.act("key ctrl+s sleep 0.5 key Return");
    EXPECT_TRUE(holds("my-sketch/fs.glsl", painting(green)));
}

}  // namespace
}  // namespace raytoy::test
