#include <gmock/gmock.h>

#include <algorithm>

#include "glsl/assist/literal_edit.h"
#include "ui/source/source_text.h"

namespace raytoy::ui {
namespace {

using glsl::colorAt;
using glsl::LiteralEdit;

class SourcePane : public testing::Test {
protected:
    const glsl::SourceFile& fileOf(const std::string& text) { return sources.add("a.glsl", text); }

    static size_t tokenOf(const glsl::SourceFile& file, std::string_view text) {
        return static_cast<size_t>(std::ranges::find(file.lexed.tokens, text, &glsl::Token::text) -
                                   file.lexed.tokens.begin());
    }

    std::string withNumber(const std::string& text, double value) {
        const glsl::SourceFile& file = fileOf(text);
        return LiteralEdit::ofNumber(file, tokenOf(file, ".5")).value().textWith({&value, 1}, 3);
    }

    glsl::Sources sources;
};

TEST_F(SourcePane, ANumberTakesItsSignWithItAndNeverMakesADecrement) {
    EXPECT_EQ(withNumber("x = -.5;\r\n", 2), "x = 2.0;\r\n");
    EXPECT_EQ(withNumber("x = a-.5;", 0.25), "x = a-0.25;");
    EXPECT_EQ(withNumber("x = f(a)-.5;", -0.25), "x = f(a)- -0.25;");
    EXPECT_EQ(withNumber("x = .5;", 0.5), "x = .5;");
}

TEST_F(SourcePane, AColourChangesOnlyItsChangedNumbers) {
    const glsl::SourceFile& file = fileOf("c = vec3(1, .30 /* g */,0.);");
    EXPECT_EQ(
        LiteralEdit::ofColor(file, tokenOf(file, "vec3")).value().textWith(std::array{0.125, 0.3, 1.0}, 3),
        "c = vec3(0.125, .30 /* g */,1.0);");
    EXPECT_FALSE(colorAt(fileOf("vec3(1, 2, 3 * a);").lexed.tokens, 0));
}

TEST_F(SourcePane, PiecesCoverEachLine) {
    const glsl::SourceFile& file = fileOf("/* 光\n*/ vec2 a\\\nb = f(1.); // c\r\n#if x");
    std::vector<Syntax> marked;
    int number = 0;
    for (const std::string_view line : splitLines(file.text)) {
        std::string joined;
        for (const Piece& piece : piecesOf(file, line, ++number)) {
            joined += piece.text;
            if (piece.syntax != Syntax::Plain) marked.push_back(piece.syntax);
        }
        EXPECT_EQ(joined, line);
    }
    using enum Syntax;
    EXPECT_THAT(marked,
                testing::ElementsAre(Comment, Comment, Type, Call, Number, Comment, Directive, Directive));
}

TEST_F(SourcePane, AVariableComesWithWhatSelectsIt) {
    const glsl::SourceFile& file = fileOf("x = hits[i + 1].normal.y + f(a).z;");
    EXPECT_EQ(variableAt(file.lexed.tokens, tokenOf(file, "normal")), "hits[i+1].normal");
    EXPECT_EQ(variableAt(file.lexed.tokens, tokenOf(file, "f")), "");
    EXPECT_EQ(variableAt(file.lexed.tokens, tokenOf(file, "z")), "");
}

}  // namespace
}  // namespace raytoy::ui
