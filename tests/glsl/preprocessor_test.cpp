#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/stated_limits.h"
#include "glsl/preprocessing.h"

namespace raytoy::glsl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string expanded(const std::string& text, const std::map<Path, std::string>& others = {},
                     const PreprocessOptions& options = {}) {
    return test::spelled(test::preprocessText(text, options, others).code);
}

std::string preprocessorFault(const std::string& text, const std::map<Path, std::string>& others = {}) {
    return test::faultOf([&] { test::preprocessText(text, {}, others); });
}

bool conditionHolds(const std::string& condition, const PreprocessOptions& options = {}) {
    return expanded("#define TWO 2\n#define EMPTY\n#if " + condition + "\nyes\n#endif", {}, options) == "yes";
}

std::string repeatedText(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) result += text;
    return result;
}

TEST(Macros, ExpandArgumentsAndThenTheResult) {
    EXPECT_EQ(expanded("#define N 3\n#define SQ(x) x*x\n#define F SQ\nF(SQ(N))"), "3 * 3 * 3 * 3");
    EXPECT_EQ(expanded("#define F(a, b) b a\nF((1, 2),\n 3)"), "3 ( 1 , 2 )");
}

TEST(Macros, NeverExpandInsideThemselves) {
    EXPECT_EQ(expanded("#define a b a\n#define b a\na"), "a a");
    EXPECT_EQ(expanded("#define sin(x) sin(x * 2)\nsin(sin(t))"), "sin ( sin ( t * 2 ) * 2 )");
}

TEST(Macros, TakeArgumentsOnlyWhereAParenthesisTouchesTheName) {
    EXPECT_EQ(expanded("#define A (x) x\n#define B(x) x\nA B + B (1)"), "( x ) x B + 1");
}

TEST(Macros, TakeEmptyArgumentsAndATrailingComma) {
    EXPECT_EQ(expanded("#define A(x) [x]\n#define B(x, y,) x y\n#define C() c\nA() B(,2) C()"), "[ ] 2 c");
}

TEST(Macros, PasteTokens) {
    EXPECT_EQ(
        expanded(
            "#define N 3\n#define P(a, b) a##b\n#define Q(a, b) P(a, b)\nP(v, N) Q(vec, N) P(, x) P(+, =)"),
        "vN vec3 x +=");
    EXPECT_THAT(preprocessorFault("#define P(a, b) a##b\nP(x, +)"),
                AllOf(StartsWith("main.glsl:2:"), HasSubstr("'x+'")));
}

TEST(Macros, TokensFromABodyTakeThePlaceOfTheUse) {
    const Code code = test::stageCode("#define F(x) body x\n\n  F(\n argument) __LINE__");
    ASSERT_EQ(test::spelled(code), "body argument 4");
    EXPECT_EQ(code.locationOf(code.tokens[0]), (SourceLocation{"main.glsl", 3, 3}));
    EXPECT_EQ(code.locationOf(code.tokens[1]), (SourceLocation{"main.glsl", 4, 2}));
}

TEST(Macros, ComeFromTheCommandLine) {
    EXPECT_EQ(expanded("A B F(2)", {}, {.defines = {"A", "B=1.5", "F(x)=x+x"}}), "1 1.5 2 + 2");
    EXPECT_THROW(expanded("x", {}, {.defines = {"=1"}}), UsageError);
}

TEST(Macros, ADifferentSecondDefinitionCountsWithAWarning) {
    const Preprocessed result = test::preprocessText("#define A 1\n#define A 1\n#define A 2\nA\n#undef A\nA");
    EXPECT_EQ(test::spelled(result.code), "2 A");
    ASSERT_EQ(result.warnings.size(), 1U);
    EXPECT_EQ(result.warnings[0].place.line, 3);
}

TEST(Macros, MisuseIsReportedWhereItStands) {
    EXPECT_EQ(preprocessorFault("#define F(a, b) a\n F(1)"),
              "main.glsl:2:2: error: macro 'F' takes 2 argument(s), not 1");
    EXPECT_EQ(preprocessorFault("#define F(a) a\nF(1"), "main.glsl:2:1: error: macro 'F' lacks its ')'");
    EXPECT_THAT(preprocessorFault("#define F(a b) a"), HasSubstr("parameter list of macro 'F'"));
    EXPECT_THAT(preprocessorFault("#define 1"), HasSubstr("needs a name"));
}

TEST(Conditions, FollowThePrecedenceOfC) {
    for (const char* holding :
         {"1 + 2 * 3 == 7", "1 << TWO == 4", "7 - 2 - 1 == 4", "!0 && ~0 == -1", "0 && 1 / 0 || 1",
          "(6 & 3 | 8 ^ 1) == 11", "7 % 4 >= 3", "UNKNOWN == 0", "0x7FFFFFFF + 1 < 0"}) {
        EXPECT_TRUE(conditionHolds(holding)) << holding;
    }
    EXPECT_FALSE(conditionHolds("TWO < 2"));
}

TEST(Conditions, DefinedLooksAMacroUpWithoutExpandingIt) {
    EXPECT_TRUE(conditionHolds("defined EMPTY && defined(TWO) == 1 && !defined(OTHER)"));
}

TEST(Conditions, DefinedMayComeFromAMacro) {
    EXPECT_EQ(expanded("#define ON 0\n#define BOTH defined(ON) && !defined OFF\n#if BOTH\nyes\n#endif"),
              "yes");
}

TEST(Conditions, TakeOnlyTheFirstBranchThatHolds) {
    EXPECT_EQ(expanded("#if 0\na\n#if 1\nb\n#else\nc\n#endif\n#elif 1\nd\n#elif )\ne\n#else\nf\n#endif"),
              "d");
}

TEST(Conditions, ADeadBranchMayHoldAnything) {
    EXPECT_EQ(expanded("#if 0\nit's $5 \"\n#nonsense\n#include \"gone\"\n#error no\n#endif\nok"), "ok");
}

TEST(Conditions, FaultsNameTheirLine) {
    EXPECT_THAT(preprocessorFault("\n#if 1\n"), AllOf(StartsWith("main.glsl:2:"), HasSubstr("#endif")));
    EXPECT_THAT(preprocessorFault("\n#endif"), AllOf(StartsWith("main.glsl:2:"), HasSubstr("has no #if")));
    EXPECT_THAT(preprocessorFault("#if 1\n#else\n#else\n#endif"), StartsWith("main.glsl:3:"));
    EXPECT_THAT(preprocessorFault("#if 1.5\n#endif"), HasSubstr("whole numbers"));
    EXPECT_THAT(preprocessorFault("#if 1 +\n#endif"), HasSubstr("ends too soon"));
    EXPECT_EQ(preprocessorFault("#error too old"), "main.glsl:1:2: error: #error too old");
}

TEST(Conditions, AskTheDriverAboutItsOwnMacros) {
    PreprocessOptions options;
    options.driverMacros = [](std::string_view name, int version) {
        return name == "GL_ARB_known" && version == 330;
    };
    EXPECT_TRUE(
        conditionHolds("defined(GL_ARB_known) && GL_ARB_known == 1 && !defined(GL_ARB_other)", options));
    options.version = {300, true};
    EXPECT_FALSE(conditionHolds("defined(GL_ARB_known)", options));
}

TEST(Versions, SetThePredefinedMacrosAfterALeadingComment) {
    EXPECT_EQ(expanded("// title\n/* more */\n#version 300 es\n__VERSION__ GL_ES"), "300 1");
    EXPECT_EQ(expanded("#version 410 core\n__VERSION__ GL_ES", {}, {.version = {100, true}}), "410 GL_ES");
    EXPECT_EQ(expanded("__VERSION__"), "110");
    EXPECT_THAT(preprocessorFault("#version 200"), HasSubstr("no version of GLSL"));
}

TEST(Versions, ThatOfAnIncludeIsPassedOver) {
    const Code code =
        test::preprocessText("#version 410\n#include \"a\"", {}, {{"a", "#version 330\nx"}}).code;
    EXPECT_EQ(code.version.number, 410);
}

TEST(Directives, ThoseOfToolsAndExtensionsAreSetAside) {
    const Preprocessed result =
        test::preprocessText("#iChannel0 \"self\"\n#extension GL_X : enable\n#pragma a\n#line 9\n#\nx");
    EXPECT_EQ(test::spelled(result.code), "x");
    EXPECT_EQ(result.code.tokens[0].line, 6);
    EXPECT_EQ(result.toolDirectives.size(), 1U);
    EXPECT_EQ(result.code.extensions.size(), 1U);
    EXPECT_EQ(preprocessorFault("#defin A"), "main.glsl:1:2: error: unknown directive #defin");
}

TEST(Directives, StrayTextIsReportedWhereItStands) {
    EXPECT_EQ(preprocessorFault("a\n b @"), "main.glsl:2:4: error: stray @ in the code");
    EXPECT_THAT(preprocessorFault("a\xEF\xBC\x9B"), HasSubstr("in comments only"));
    EXPECT_EQ(preprocessorFault("a\n /* b"), "main.glsl:2:2: error: this comment is never closed");
}

TEST(Includes, LookBesideTheIncludingFileAndThenInTheFolders) {
    const std::map<Path, std::string> files = {{"lib/a.glsl", "#include \"b.glsl\"\n#include <c.glsl>"},
                                               {"lib/b.glsl", "near"},
                                               {"far/b.glsl", "wrong"},
                                               {"far/c.glsl", "far"}};
    EXPECT_EQ(expanded("#include \"lib\\a.glsl\"", files, {.includeFolders = {"far"}}), "near far");
}

TEST(Includes, KeepTheirOwnLinesHoweverTheyWereSaved) {
    const std::string name = "\xE5\x85\x89 a.GLSL";
    const Code code = test::preprocessText("#include \"" + name + "\"\r\nlast", {},
                                           {{toPath(name), "\xEF\xBB\xBF#define A b\r\n A"}})
                          .code;
    ASSERT_EQ(test::spelled(code), "b last");
    EXPECT_EQ(code.locationOf(code.tokens[0]), (SourceLocation{name, 2, 2}));
    EXPECT_EQ(code.locationOf(code.tokens[1]), (SourceLocation{"main.glsl", 2, 1}));
}

TEST(Includes, GuardsEndACycle) {
    EXPECT_EQ(expanded("#include \"a\"\n#include \"./a\"",
                       {{"a", "#pragma once\n#include \"b\"\na"},
                        {"b", "#ifndef B\n#define B\n#include \"a\"\n#include \"b\"\nb\n#endif"}}),
              "b a");
}

TEST(Includes, FaultsNameTheIncludingLine) {
    EXPECT_THAT(preprocessorFault("#include \"a\"", {{"a", "\n#include \"a\""}}),
                AllOf(StartsWith("a:2:"), HasSubstr("include cycle")));
    EXPECT_THAT(preprocessorFault("\n#include \"gone\""),
                AllOf(StartsWith("main.glsl:2:"), HasSubstr("cannot find \"gone\"")));
    EXPECT_THAT(preprocessorFault("#include \"lib\"", {{"lib/a", ""}}),
                AllOf(StartsWith("main.glsl:1:"), HasSubstr("cannot include")));
    EXPECT_THAT(preprocessorFault("#include \"a\"", {{"a", std::string("a\0b", 3)}}),
                AllOf(StartsWith("main.glsl:1:"), HasSubstr("binary")));
    EXPECT_THAT(preprocessorFault("#include <gone"), HasSubstr("double quotes"));
}

TEST(Includes, AConditionEndsInTheFileThatOpensIt) {
    EXPECT_THAT(preprocessorFault("#include \"a\"\n#endif", {{"a", "#if 1"}}), StartsWith("a:1:"));
    EXPECT_THAT(preprocessorFault("#if 1\n#include \"a\"", {{"a", "#endif"}}), StartsWith("a:1:"));
}

TEST(Limits, IncludesNestUpToTheStatedDepth) {
    const auto chain = [](int depth) {
        std::map<Path, std::string> files = {{std::to_string(depth), "end"}};
        for (int level = 1; level < depth; ++level)
            files[std::to_string(level)] = fmt::format("#include \"{}\"", level + 1);
        return files;
    };
    EXPECT_EQ(expanded("#include \"1\"", chain(limits::includeDepth)), "end");
    EXPECT_THAT(preprocessorFault("#include \"1\"", chain(limits::includeDepth + 1)),
                HasSubstr(fmt::format("limit of {}", limits::includeDepth)));
}

TEST(Limits, MacrosThatMultiplyAreRefused) {
    std::string text = "#define M0 " + repeatedText("; ", 1000) + "\n";
    for (int level = 1; level < 40; ++level)
        text += fmt::format("#define M{0} M{1} M{1}\n", level, level - 1);
    EXPECT_THAT(
        preprocessorFault(text + "M39"),
        AllOf(StartsWith("main.glsl:41:"), HasSubstr(fmt::format("limit of {} tokens", limits::tokens))));
}

TEST(Limits, IncludesThatMultiplyAreRefused) {
    std::map<Path, std::string> files = {{"40", "#pragma " + repeatedText("; ", 10000)}};
    for (int level = 0; level < 40; ++level)
        files[std::to_string(level)] = repeatedText(fmt::format("#include \"{}\"\n", level + 1), 2);
    EXPECT_THAT(preprocessorFault("#include \"0\"", files),
                HasSubstr(fmt::format("limit of {} tokens", limits::tokens)));
}

TEST(Limits, DeepNestingIsRefusedBeforeTheStackRunsOut) {
    const int depth = 2 * limits::nesting;
    const std::string limit = fmt::format("limit of {}", limits::nesting);
    EXPECT_THAT(preprocessorFault("#define F(x) x\n" + repeatedText("F(", depth) + repeatedText(")", depth)),
                HasSubstr(limit));
    EXPECT_THAT(preprocessorFault("#if " + repeatedText("(", depth)), HasSubstr(limit));
}

TEST(Limits, WarningsAreFew) {
    EXPECT_EQ(test::preprocessText(repeatedText("#define A 1\n#define A 2\n", 500)).warnings.size(), 20U);
}

TEST(Forgiving, GoesOnAfterAFaultyDirective) {
    EXPECT_EQ(expanded("a\n#include \"gone\"\n#error\nb", {}, {.forgiving = true}), "a b");
}

}  // namespace
}  // namespace raytoy::glsl
