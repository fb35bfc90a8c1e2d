#include "glsl/line_diff.h"

#include <gmock/gmock.h>

#include <string>

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;

std::vector<int> newLines(const LineDiff& diff, int lineCount) {
    std::vector<int> lines;
    for (int line = 1; line <= lineCount; ++line) {
        if (diff.isNew(line)) lines.push_back(line);
    }
    return lines;
}

std::vector<int> followedLines(const LineDiff& diff, int lineCount) {
    std::vector<int> lines;
    for (int line = 1; line <= lineCount; ++line) lines.push_back(diff.follow(line));
    return lines;
}

TEST(LineDiff, IgnoresIndentationAndLineEndings) {
    const LineDiff diff("a;\nb;\n", "  a;\r\n\tb; \r\n");
    EXPECT_THAT(newLines(diff, 2), ElementsAre());
    EXPECT_THAT(followedLines(diff, 2), ElementsAre(1, 2));
}

TEST(LineDiff, InsertedLinesAreNewAndMoveTheRestDown) {
    const LineDiff diff("a\nb\nc", "x\na\nb\ny\nz\nc");
    EXPECT_THAT(newLines(diff, 6), ElementsAre(1, 4, 5));
    EXPECT_THAT(followedLines(diff, 3), ElementsAre(2, 3, 6));
}

TEST(LineDiff, ADeletedLineMapsToTheNextOneOrTheLast) {
    EXPECT_THAT(followedLines(LineDiff("a\nb\nc\nd", "a\nc"), 4), ElementsAre(1, 2, 2, 2));
    EXPECT_THAT(followedLines(LineDiff("a\nb", ""), 2), ElementsAre(1, 1));
}

TEST(LineDiff, AnEditedLineMapsToTheMostSimilarReplacement) {
    const LineDiff diff("{\nfloat depth = 1.0;\n}", "{\nint i;\nfloat depth = 2.0;\nint j;\n}");
    EXPECT_THAT(followedLines(diff, 3), ElementsAre(1, 3, 5));
    EXPECT_THAT(newLines(diff, 5), ElementsAre(2, 3, 4));
}

TEST(LineDiff, ALineOfCodeOutweighsSeveralBraces) {
    const LineDiff diff("color = shade(hit);\n}\n}\n}", "}\n}\n}\ncolor = shade(hit);");
    EXPECT_EQ(diff.follow(1), 4);
    EXPECT_THAT(newLines(diff, 4), ElementsAre(1, 2, 3));
}

TEST(LineDiff, ALineOutsideTheTextStaysWhereItIs) {
    const LineDiff diff("a", "x\na");
    for (const int line : {-1, 0, 3, 99}) {
        EXPECT_EQ(diff.follow(line), line);
        EXPECT_FALSE(diff.isNew(line));
    }
}

TEST(LineDiff, FollowsEveryLineOfATextTooLongToCompareInPairs) {
    constexpr int count = 5000;
    std::string before;
    std::string after;
    for (int index = 0; index < count; ++index) {
        const std::string line = "float v" + std::to_string(index) + ";\n";
        before += line;
        after += "// above\n" + line + "// below\n";
    }
    const LineDiff diff(before, after);
    for (int line = 1; line <= count; ++line) ASSERT_EQ(diff.follow(line), 3 * line - 1);
    EXPECT_EQ(std::ssize(newLines(diff, 3 * count)), 2 * count);
}

}  // namespace
}  // namespace raytoy::glsl
