#include "glsl/driver_log.h"

#include <gmock/gmock.h>

#include "glsl/preprocessing.h"

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;

constexpr Severity logError = Severity::Error;
constexpr Severity logWarning = Severity::Warning;

TEST(DriverLog, ReadsMesa) {
    EXPECT_THAT(
        parseDriverLog("0:12(5): error: `x' undeclared\n0:3(10): warning: `y' used uninitialized\n"
                       "0:1(1): preprocessor error: bad\nerror: unresolved reference to function `f'\n"),
        ElementsAre(LogEntry{logError, 12, 5, "`x' undeclared"},
                    LogEntry{logWarning, 3, 10, "`y' used uninitialized"}, LogEntry{logError, 1, 1, "bad"},
                    LogEntry{logError, 0, 0, "unresolved reference to function `f'"}));
}

TEST(DriverLog, ReadsNvidia) {
    EXPECT_THAT(
        parseDriverLog(
            "Vertex info\r\n-----------\r\n0(12) : error C1008: undefined variable \"x\"\r\n"
            "0(3) : warning C7050: \"y\" might be used\r\n(0) : error C5145: must write to gl_Position\r\n"
            "0(4) : fatal error C9999: too large\r\n"),
        ElementsAre(LogEntry{logError, 12, 0, "undefined variable \"x\""},
                    LogEntry{logWarning, 3, 0, "\"y\" might be used"},
                    LogEntry{logError, 0, 0, "must write to gl_Position"},
                    LogEntry{logError, 4, 0, "too large"}));
}

TEST(DriverLog, ReadsAmd) {
    EXPECT_THAT(parseDriverLog("Fragment shader failed to compile with the following errors:\n"
                               "ERROR: 0:12: error(#143) Undeclared identifier: x\n"
                               "WARNING: 0:3: warning(#402) Implicit truncation of vector\n"
                               "ERROR: error(#273) 1 compilation errors.  No code generated\n"),
                ElementsAre(LogEntry{logError, 12, 0, "Undeclared identifier: x"},
                            LogEntry{logWarning, 3, 0, "Implicit truncation of vector"}));
}

TEST(DriverLog, ReadsIntel) {
    EXPECT_THAT(parseDriverLog("ERROR: 0:12: 'x' : undeclared identifier \r\nERROR: 2 compilation errors.  "
                               "No code generated.\r\n"),
                ElementsAre(LogEntry{logError, 12, 0, "'x' : undeclared identifier"}));
}

TEST(DriverLog, ReadsApple) {
    EXPECT_THAT(
        parseDriverLog("WARNING: 0:3: Overflow in implicit constant conversion\nERROR: 0:12: Use of "
                       "undeclared identifier 'x'\n"
                       "ERROR: Input of fragment shader 'uv' not written by vertex shader\n"),
        ElementsAre(LogEntry{logWarning, 3, 0, "Overflow in implicit constant conversion"},
                    LogEntry{logError, 12, 0, "Use of undeclared identifier 'x'"},
                    LogEntry{logError, 0, 0, "Input of fragment shader 'uv' not written by vertex shader"}));
}

std::vector<std::string> explained(std::string_view log) {
    const EmittedText text(
        test::preprocessText("// one\n\n#include \"lib\"\n   float   b =  c;", {}, {{"lib", "\n\nint a;"}})
            .code);
    EXPECT_EQ(text.text(), "#version 330 core\nint a;\nfloat b = c;\n");
    std::vector<std::string> lines;
    for (const Diagnostic& diagnostic : explainDriverLog(log, text)) lines.push_back(describe(diagnostic));
    return lines;
}

TEST(DriverLog, NamesTheUsersFileLineAndColumn) {
    EXPECT_THAT(explained("0:2(1): warning: w\n0:3(11): error: e"),
                ElementsAre("main.glsl:4:17: error: e", "lib:3:1: warning: w"));
    EXPECT_THAT(explained("0(2) : error C1: e"), ElementsAre("lib:3: error: e"));
    EXPECT_THAT(explained("ERROR: 0:99: e"), ElementsAre("main.glsl: error: e"));
}

TEST(DriverLog, KeepsTheFirstFaultOfALineInTheUsersSpelling) {
    EXPECT_THAT(explained("0:3(1): error: `raytoy_u_sample' into raytoy_gl_FragColor\n0:3(1): error: and so"),
                ElementsAre("main.glsl:4:4: error: `sample' into gl_FragColor"));
}

TEST(DriverLog, ListsTheCandidatesOfAFailedCallOrEndsTheSentence) {
    const std::string call = "0:2(1): error: no matching function for call to `f()'; candidates are:\n";
    const std::string lead = "lib:3:1: error: no matching function for call to `f()'";
    EXPECT_THAT(explained(call + "0:2(1): error:    int f(int)\n0:2(1): error:    int f(vec2, int)\n"
                                 "0:2(1): error: type mismatch\n"),
                ElementsAre(lead + "; candidates are: int f(int); int f(vec2, int)"));
    EXPECT_THAT(explained(call + "0:2(1): error: type mismatch\n"), ElementsAre(lead));
    std::string many = call;
    for (int index = 0; index < 9; ++index) many += "0:2(1): error:    int f(int)\n";
    EXPECT_THAT(explained(many), ElementsAre(testing::EndsWith("int f(int); and 3 more")));
}

TEST(Emit, CommentsAndBlankLinesLeaveNoTrace) {
    EXPECT_EQ(EmittedText(test::stageCode("int a=1;\nint b;")).text(),
              EmittedText(test::stageCode("// c\n\n  int /* d */ a = 1 ;\r\n\r\nint b; // e")).text());
}

TEST(Emit, TokensThatMacrosBringTogetherStayApart) {
    const Code code =
        test::stageCode("#define J(a) a\nJ(1)J(.)J(5) J(-)J(-)x J(/)J(/)J(*) J(a)J(b) J(<)J(=)");
    EXPECT_EQ(test::spelled(test::stageCode(EmittedText(code).text())), "1 . 5 - - x / / * a b < =");
}

}  // namespace
}  // namespace raytoy::glsl
