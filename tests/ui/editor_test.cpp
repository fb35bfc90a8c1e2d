#include <gmock/gmock.h>

#include "support/analyzed.h"
#include "support/driven_gui.h"

namespace raytoy::test {
namespace {

namespace key = platform::key;
using platform::event::Move;
using platform::event::Press;

class Editor : public testing::Test, public DrivenGui {
protected:
    /// Opens `fs.glsl`, and `lib.glsl` if it has a text, and puts the cursor at the end of the first.
    void edit(const std::string& main, const std::string& library = "") {
        state.files = {{"fs.glsl", "fs.glsl", "/fs.glsl", shareText(main), true}};
        if (!library.empty())
            state.files.push_back({"lib.glsl", "lib.glsl", "/lib.glsl", shareText(library)});
        edited = [this] {
            state.analysis = std::make_shared<const glsl::ShaderAnalysis>(
                Analyzed(text(), {{"lib.glsl", *state.files.back().text}}).shader);
        };
        edited();
        press(key::f2);
        press(key::end, true);
    }

    const std::string& text(size_t file = 0) const { return *state.files.at(file).text; }

    void dragFrom(Move from, Move to) {
        play({from, Press{{}, true}, Move{(from.x + to.x) / 2, (from.y + to.y) / 2}, to, Press{{}, false}});
    }
};

TEST_F(Editor, TakesTheKeysUntilEscape) {
    edit("");
    type("void main() {\nx;\n}");
    press(key::space);
    press(key::backspace);
    EXPECT_EQ(text(), "void main() {\n    x;\n");
    EXPECT_TRUE(given<command::SetPaused>().empty());
    press(key::escape);
    press(key::space);
    EXPECT_EQ(given<command::SetPaused>().size(), 1U);
    press('Z', true);
    EXPECT_EQ(text(), "void main() {\n    x;\n}");
    press(key::f2);
    EXPECT_FALSE(shows("line 1"));
}

TEST_F(Editor, ASaveComesAfterTheKeysThatArriveWithIt) {
    edit("");
    play({platform::event::Type{U'光'}, platform::event::Key{'S', true, true}});
    const auto isSave = [](const Command& each) { return std::holds_alternative<command::SaveText>(each); };
    commands.erase(std::ranges::find_if(commands, isSave), commands.end());
    EXPECT_EQ(*given<command::EditText>().at(0).text, "光");
}

TEST_F(Editor, SelectsWithThePointerAndUsesTheClipboard) {
    edit("one two\nthree\n");
    dragFrom(pointIn("two", 0.05), pointIn("three", 0.4));
    press('X', true);
    EXPECT_EQ(clipboard, "two\nth");
    click("one");
    click("one");
    press('V', true);
    EXPECT_EQ(text(), "two\nth ree\n");
    press(key::escape);
    press('V', true);
    EXPECT_EQ(given<command::NewSketch>().at(0).text, "two\nth");
}

TEST_F(Editor, FindsReplacesAndGoesToALine) {
    edit("a b\nb c\n" + std::string(500, '\n') + "b");
    press('H', true);
    type("b\tx\n");
    EXPECT_TRUE(text().starts_with("a x\nb c"));
    click("Replace all");
    EXPECT_EQ(text().find('b'), std::string::npos);
    press('G', true);
    type("300\n;");
    EXPECT_EQ(splitLines(text()).at(299), ";");
    EXPECT_TRUE(shows("line 300"));
}

TEST_F(Editor, CompletesAndShowsTheSignature) {
    edit("float radius;\nvoid main() {\n");
    type("smoo");
    type("\t(radi");
    EXPECT_TRUE(shows("floats smoothstep(floats from, floats to, floats x)"));
    click("complete radians");
    type(", radius");
    type("\n");
    EXPECT_TRUE(text().ends_with("smoothstep(radians, radius\n"));
}

TEST_F(Editor, RenamesAcrossFilesInOneUndoStepAndJumpsThere) {
    edit("#include \"lib.glsl\"\nvoid main() { wave", "float wave;");
    press(key::f6);
    type("tide\n");
    EXPECT_EQ(text(1), "float tide;");
    press('Z', true);
    EXPECT_EQ(text(1), "float wave;");
    EXPECT_TRUE(text().ends_with("wave"));
    press('J', true);
    type("w");
    EXPECT_EQ(text(1), "float w;");
}

TEST_F(Editor, ADragIsOneUndoStepAndIsSavedOnlyInACleanFile) {
    edit("float a = 0.5;");
    const Move number = pointIn("0.5");
    dragFrom(number, {number.x + 40, number.y});
    EXPECT_GT(parseNumber(text().substr(10, text().size() - 11)), 0.5);
    EXPECT_EQ(given<command::SaveText>().size(), 1U);
    type("9");
    dragFrom({number.x - 4, number.y}, {number.x - 44, number.y});
    for (int step = 0; step < 3; ++step) press('Z', true);
    EXPECT_EQ(text(), "float a = 0.5;");
    EXPECT_EQ(given<command::SaveText>().size(), 1U);
}

TEST_F(Editor, AnotherProgramsSaveCanBeUndone) {
    edit("mine");
    state.files[0].text = shareText("theirs");
    EXPECT_TRUE(shows("theirs"));
    press('Z', true);
    EXPECT_EQ(text(), "mine");
}

TEST_F(Editor, UndoShowsHiddenTextInsteadOfChangingIt) {
    edit("mine");
    press(key::f2);
    state.files[0].text = shareText("theirs");
    press('Z', true);
    EXPECT_TRUE(shows("theirs"));
}

TEST_F(Editor, EnterEndsADirectiveAsItWasTyped) {
    edit("#define AA\nvoid main() {}\n");
    type("#ifdef A");
    type("\n");
    EXPECT_TRUE(text().ends_with("#ifdef A\n"));
}

TEST_F(Editor, RefusesWhatItCannotSaveAsItIs) {
    edit("// caf\xE9");
    play({platform::event::Type{U'é'}, platform::event::Type{'s'}});
    press('X', true);
    press('V', true);
    EXPECT_EQ(text(), "// caf\xE9s");
    EXPECT_THAT(given<command::Notify>().at(0).text, testing::HasSubstr("not in UTF-8"));
    state.files = {{"a.json", "Image", {}, shareText("packed"), true, true}};
    type("x");
    EXPECT_TRUE(shows("packed"));
    press('S', true);
    EXPECT_TRUE(shows("##typed"));
}

TEST_F(Editor, AsksBeforeQuittingAndStaysIfTheSaveFails) {
    edit("");
    type("x");
    press('Q', true);
    click("Save");
    EXPECT_TRUE(given<command::SaveText>().at(0).ofAllShaders);
    EXPECT_FALSE(quit);
    state.unsavedFiles.clear();
    play();
    EXPECT_TRUE(quit);
}

TEST_F(Editor, LiesOverThePictureWhileThePanelIsHidden) {
    edit("a");
    press('B', true);
    type("b");
    EXPECT_TRUE(shows("ab"));
    EXPECT_FALSE(shows("Shader"));
    const double before = pointIn("ab", 1).x;
    press(key::equal, true);
    EXPECT_GT(pointIn("ab", 1).x, before);
    EXPECT_EQ(given<command::ChangeSettings>().back().settings.editorFontSize, 18);
}

TEST_F(Editor, AsksForTheValuesOfTheLinesInSightAndShowsThem) {
    edit("a\nb");
    press('U', true);
    EXPECT_EQ(state.inspectRequest.lines.value().first, 1);
    state.inspectResult.lineValuesFile = "fs.glsl";
    state.inspectResult.lineValuesSources = {state.analysis, &state.analysis->sources()};
    state.inspectResult.lineValues = {{2, "b", {"t", "uv.x", "uv.y"}, {1, 0.25, -0.0}, false, 3}};
    EXPECT_TRUE(shows("(t: 1, uv: 0.25, 0), last of 3"));
    type("c");
    EXPECT_FALSE(shows("(t: 1, uv: 0.25, 0), last of 3"));
    press('U', true);
    EXPECT_FALSE(state.inspectRequest.wantsAnything());
}

}  // namespace
}  // namespace raytoy::test
