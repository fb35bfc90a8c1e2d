#include <gmock/gmock.h>

#include <random>

#include "base/utf8.h"
#include "editing/search.h"
#include "editing/typing.h"

namespace raytoy::editing {
namespace {

/// `|` is the cursor, and `^` the anchor if there is a selection.
TextBuffer bufferOf(std::string text) {
    size_t anchor = text.find('^');
    size_t cursor = text.find('|');
    if (anchor != std::string::npos) --(anchor < cursor ? cursor : anchor);
    std::erase_if(text, [](char letter) { return letter == '^' || letter == '|'; });
    TextBuffer buffer(text);
    buffer.select({anchor == std::string::npos ? cursor : anchor, cursor});
    return buffer;
}

std::string marked(const TextBuffer& buffer) {
    const Selection now = buffer.selection();
    std::string text = buffer.text();
    text.insert(now.end(), now.cursor == now.end() ? "|" : "^");
    if (!now.empty()) text.insert(now.begin(), now.cursor == now.begin() ? "|" : "^");
    return text;
}

template <typename Change, typename... Arguments>
std::string after(const std::string& text, Change change, Arguments... arguments) {
    TextBuffer buffer = bufferOf(text);
    change(buffer, arguments...);
    return marked(buffer);
}

TEST(Typing, ANewLineIsIndentedAndHasTheFilesEnding) {
    EXPECT_EQ(after("  a;|", breakLine), "  a;\n  |");
    EXPECT_EQ(after("f() {|\r\n", breakLine), "f() {\r\n    |\r\n");
    EXPECT_EQ(after("f() {\n\ta {|}", breakLine), "f() {\n\ta {\n\t\t|\n\t}");
    EXPECT_EQ(after("f() {\n  a { | b", breakLine), "f() {\n  a {\n    |b");
    EXPECT_EQ(after("a\n    |\n", breakLine), "a\n\n    |\n");
    EXPECT_EQ(after("|  a", breakLine), "\n|  a");
}

TEST(Typing, AClosingBraceLinesUpWithItsPartner) {
    EXPECT_EQ(after("  if (a) { // }\n      b;\n      |", type, "}"), "  if (a) { // }\n      b;\n  }|");
    EXPECT_EQ(after("a {\n  b; |", type, "}"), "a {\n  b; }|");
}

TEST(Typing, ErasingTakesWholeCharactersEndingsWordsAndIndents) {
    EXPECT_EQ(after("a光|", erase, Motion::Left), "a|");
    EXPECT_EQ(after("a\r\n|b", erase, Motion::Left), "a|b");
    EXPECT_EQ(after("a|\r\nb", erase, Motion::Right), "a|b");
    EXPECT_EQ(after("\xEF\xBB\xBF|a", erase, Motion::Left), "\xEF\xBB\xBF|a");
    EXPECT_EQ(after("x = ray_2 |", erase, Motion::WordLeft), "x = |");
    EXPECT_EQ(after("      |a", erase, Motion::Left), "    |a");
    EXPECT_EQ(after("// caf\xE9|", erase, Motion::Left), "// caf|");
}

TEST(Typing, PastedLinesGetTheFilesEnding) {
    EXPECT_EQ(after("a\r\n^b|", paste, "c\nd\re\r\n"), "a\r\nc\r\nd\r\ne\r\n|");
}

TEST(Typing, LinesAreIndentedCommentedCopiedAndMoved) {
    EXPECT_EQ(after("a^\n\nb\n|c", indent), "    a^\n\n    b\n|c");
    EXPECT_EQ(after("a|", indent), "a   |");
    EXPECT_EQ(after("     ^a\n\tb\n c|", unindent), " ^a\nb\nc|");
    EXPECT_EQ(after("  ^a\n\n    b|", toggleComment), "  // ^a\n\n  //   b|");
    EXPECT_EQ(after("  // ^a\n //b|", toggleComment), "  ^a\n b|");
    EXPECT_EQ(after("a\r\nb|", duplicateLines), "a\r\nb\r\nb|");
    EXPECT_EQ(after("a\nb|c", shiftLines, true), "b|c\na");
    EXPECT_EQ(after("a|\r\nbc\r\nd", shiftLines, false), "bc\r\na|\r\nd");
}

TEST(Motion, UpAndDownReturnToTheColumnAcrossTabsAndWideCharacters) {
    TextBuffer buffer = bufferOf("abcdef|\nx\n\t光z");
    moveByLines(buffer, 1, false);
    EXPECT_EQ(marked(buffer), "abcdef\nx|\n\t光z");
    moveByLines(buffer, 1, true);
    EXPECT_EQ(marked(buffer), "abcdef\nx^\n\t光|z");
}

TEST(Motion, HomeGoesToTheIndentAndThenToTheStart) {
    EXPECT_EQ(after("  ab|", editing::move, Motion::LineStart, false), "  |ab");
    EXPECT_EQ(after("  |ab", editing::move, Motion::LineStart, true), "|  ^ab");
}

TEST(Motion, BracketsInCommentsAreNoPartners) {
    EXPECT_EQ(matchingBrackets(TextBuffer("f(a, /* ) */ (b))"), 1), std::pair(size_t{1}, size_t{16}));
    EXPECT_EQ(matchingBrackets(TextBuffer("f(a"), 1), std::nullopt);
    EXPECT_EQ(wordAt(TextBuffer("x = 1.5e3;"), 6), (Selection{4, 9}));
}

TEST(Search, FindsGoingRoundAndReplacesInOneStep) {
    TextBuffer buffer = bufferOf("Ray ray| rays");
    EXPECT_THAT(findAll(buffer, {"ray"}), testing::ElementsAre(0, 4, 8));
    EXPECT_THAT(findAll(buffer, {"ray", true, true}), testing::ElementsAre(4));
    selectMatch(buffer, {"ray"}, 9, false);
    EXPECT_EQ(marked(buffer), "^Ray| ray rays");
    replaceMatch(buffer, {"ray"}, "r");
    EXPECT_EQ(marked(buffer), "r ^ray| rays");
    EXPECT_EQ(replaceMatches(buffer, {"ray"}, "array"), 2U);
    EXPECT_EQ(buffer.text(), "r array arrays");
    buffer.undo();
    EXPECT_EQ(marked(buffer), "r ^ray| rays");
}

TEST(Undo, TakesBackOneWordAtATime) {
    TextBuffer buffer;
    for (const char letter : std::string("vec2 uv")) type(buffer, {&letter, 1});
    buffer.undo();
    EXPECT_EQ(marked(buffer), "vec2|");
    buffer.undo();
    buffer.redo();
    EXPECT_EQ(marked(buffer), "vec2|");
}

void changeAtRandom(TextBuffer& buffer, std::mt19937& random) {
    const std::array<std::string_view, 10> letters = {"a", " ", "{", "}", "(", "/", "é", "光", "😀", "\\"};
    const auto motion = static_cast<Motion>(random() % 8);
    const auto anyOffset = [&] { return random() % (buffer.text().size() + 1); };
    switch (random() % 16) {
        case 0: return buffer.select({anyOffset(), anyOffset()});
        case 1: return move(buffer, motion, random() % 2 == 0);
        case 2: return moveByLines(buffer, static_cast<ptrdiff_t>(random() % 5) - 2, random() % 2 == 0);
        case 3: return erase(buffer, static_cast<Motion>(random() % 4));
        case 4: return breakLine(buffer);
        case 5: return paste(buffer, "x\n\t光\ry");
        case 6: return random() % 2 == 0 ? indent(buffer) : unindent(buffer);
        case 7: return toggleComment(buffer);
        case 8: return shiftLines(buffer, random() % 2 == 0);
        case 9: return duplicateLines(buffer);
        case 10: return buffer.select(wordAt(buffer, buffer.selection().cursor));
        case 11: return replaceMatch(buffer, {"a"}, "光");
        case 12: return random() % 2 == 0 ? buffer.undo() : buffer.redo();
        default: return type(buffer, letters.at(random() % letters.size()));
    }
}

TEST(TextBuffer, AnyEditsKeepTheFormOfTheFileAndCanAllBeUndone) {
    const std::string original = "\xEF\xBB\xBFvoid a() {\r\n\t// 光\r\n}\r\n";
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        TextBuffer buffer(original);
        for (int count = 0; count < 60; ++count) {
            changeAtRandom(buffer, random);
            const std::string& text = buffer.text();
            ASSERT_TRUE(text.starts_with("\xEF\xBB\xBF")) << seed;
            ASSERT_EQ(replaceAll(text, "\r\n", "").find_first_of("\r\n"), std::string::npos) << seed;
            ASSERT_TRUE(isUtf8(marked(buffer))) << seed;
            ASSERT_EQ(replaceAll(marked(buffer), "\r\n", "").find('\r'), std::string::npos) << seed;
        }
        const std::string last = buffer.text();
        int steps = 0;
        for (; buffer.nextUndo(); ++steps) buffer.undo();
        ASSERT_EQ(buffer.text(), original) << seed;
        for (; steps > 0; --steps) buffer.redo();
        ASSERT_EQ(buffer.text(), last) << seed;
    }
}

}  // namespace
}  // namespace raytoy::editing
