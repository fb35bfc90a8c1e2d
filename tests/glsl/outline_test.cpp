#include "glsl/analysis/outline.h"

#include <gmock/gmock.h>

#include "glsl/preprocessing.h"

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string outlineFault(const std::string& text) {
    return test::faultOf([&] { const Outline outline(test::stageCode(text)); });
}

TEST(Outline, AUseFindsTheDeclarationInScope) {
    const Code code = test::stageCode(
        "float x;\n"
        "void f(float x) {\n"
        "  { float x = x; x; }\n"
        "  for (int x = 0; ; ) x;\n"
        "  x; s.x; }\n"
        "void g() { x; }");
    const Outline outline(code);
    std::vector<int> declaringLines;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.has(index, "x") || code.tokens[index - 1].isWord()) continue;
        const std::optional<Variable> variable = outline.variableAt(index);
        declaringLines.push_back(variable ? code.tokens[variable->declarator->name].line : 0);
    }
    EXPECT_THAT(declaringLines, ElementsAre(2, 3, 4, 2, 0, 1));
}

TEST(Outline, KnowsWhereAVariableIsWritten) {
    const Code code = test::stageCode(
        "void set(float a, out float b); void f() {\n"
        "v = 1.;\n v.x[2] += 1.;\n --v;\n set(g(1, 2), v.x);\n modf(1., v);\n"
        "set(v, a);\n a = v;\n a[v] = 1.;\n v == 1.;\n}");
    const Outline outline(code);
    std::vector<int> writingLines;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "v") && outline.isWrittenAt(index))
            writingLines.push_back(code.tokens[index].line);
    }
    EXPECT_THAT(writingLines, ElementsAre(2, 3, 4, 5, 6));
}

TEST(Outline, BlamesTheBracketThatDoesNotPair) {
    EXPECT_EQ(outlineFault("void f() {\n g(1;\n}"), "main.glsl:2:3: error: this '(' is never closed");
    EXPECT_EQ(outlineFault("void f() {\n g(1));\n}"), "main.glsl:2:6: error: this ')' closes nothing");
    EXPECT_EQ(outlineFault("\nvoid f() {"), "main.glsl:2:10: error: this '{' is never closed");
}

TEST(Outline, GetsPastAFunctionInsideStrayBrackets) {
    for (const char* text : {"x { void f() {} } void g() {}", "x ( void f() {} ) ; void g() {}"}) {
        const Code code = test::stageCode(text);
        const Outline outline(code);
        EXPECT_TRUE(outline.isMalformed) << text;
        EXPECT_NE(outline.definition("g"), nullptr) << text;
    }
}

TEST(Outline, RefusesNestingThatWouldExhaustTheStack) {
    EXPECT_THAT(outlineFault(std::string(5000, '{')), HasSubstr("nested past the limit"));
    std::string chain = "void f() {";
    for (int level = 0; level < 5000; ++level) chain += "if (a) ";
    EXPECT_THAT(outlineFault(chain + ";}"), HasSubstr("past the limit"));
}

TEST(Edits, SurroundingsNestAndInsertionsTakeTheirNeighboursPlace) {
    const Code code = test::stageCode("a\nb c");
    Edits edits(code);
    edits.surround({0, 2}, "outer(", ")");
    edits.surround({0, 2}, "inner[", "]");
    edits.replace(2, "d e");
    edits.append("last");
    edits.prepend("first");
    const Code result = edits.apply();
    EXPECT_EQ(test::spelled(result), "first outer ( inner [ a b ] ) d e last");
    EXPECT_EQ(result.locationOf(result.tokens[10]), (SourceLocation{"main.glsl", 2, 3}));
    EXPECT_EQ(result.locationOf(result.tokens[0]), SourceLocation{"main.glsl"});
}

}  // namespace
}  // namespace raytoy::glsl
