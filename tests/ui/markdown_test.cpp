#include "ui/notes/markdown.h"

#include <gmock/gmock.h>

namespace raytoy::ui::markdown {
namespace {

using testing::ElementsAre;

/// Each block as its kind, its depth, its number and its text.
std::vector<std::string> outlineOf(std::string_view text) {
    std::vector<std::string> lines;
    for (const Block& block : parse(text)) {
        std::string line =
            "PTHIF"[static_cast<int>(block.kind)] + std::to_string(block.depth) + " " + block.number;
        for (const Span& span : block.spans) line += span.text + (block.kind == Kind::Fence ? "|" : "");
        lines.push_back(line);
    }
    return lines;
}

TEST(Markdown, SpansHaveTheirStylesAndALinkLeavesItsText) {
    using enum Style;
    EXPECT_THAT(parse("a **b `c`** *d* [e](f) ``g`h``").at(0).spans,
                ElementsAre(Span{Plain, "a "}, Span{Bold, "b "}, Span{Code, "c"}, Span{Plain, " "},
                            Span{Emphasis, "d"}, Span{Plain, " e "}, Span{Code, "g`h"}));
}

TEST(Markdown, ArithmeticAndNamesStayText) {
    EXPECT_THAT(outlineOf("a * b * c, u_time_x, vec<T>, \\*x\\* &lt; 1"),
                ElementsAre("P0 a * b * c, u_time_x, vec<T>, *x* < 1"));
}

TEST(Markdown, HeadingsAndParagraphsSurviveAByteOrderMarkAndCrLf) {
    EXPECT_THAT(outlineOf("\xEF\xBB\xBF# One\r\nx\r\ny\r\n\r\nTwo\r\n---\r\nz"),
                ElementsAre("T0 One", "P0 x y", "H0 Two", "P0 z"));
}

TEST(Markdown, ListsNestAndCount) {
    EXPECT_THAT(outlineOf("3. a\n   - b\n3. c\n\n   more\n\nend"),
                ElementsAre("I1 3.a", "I2 b", "I1 4.c", "P1 more", "P0 end"));
}

TEST(Markdown, CodeKeepsItsLinesEvenIfTheFenceIsNeverClosed) {
    EXPECT_THAT(outlineOf("    # a\n\n```glsl\n  *b*\n\nc"), ElementsAre("F0 # a|", "F0   *b*||c|"));
}

TEST(Markdown, ATableHasALineForEachRow) {
    EXPECT_THAT(outlineOf("| a | b |\n|---|---|\n| 1 | 2 |"), ElementsAre("P0 a  ·  b", "P0 1  ·  2"));
}

}  // namespace
}  // namespace raytoy::ui::markdown
