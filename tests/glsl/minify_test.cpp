#include "glsl/minify/minify.h"

#include <gmock/gmock.h>

#include "glsl/export/globals.h"
#include "glsl/export/readable_text.h"
#include "glsl/export/web_glsl.h"
#include "glsl/minify/printer.h"
#include "glsl/preprocessing.h"

namespace raytoy::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The minified body of `main`, with `?` for each name that the minifier chose.
std::string minifiedBody(const std::string& body, const std::string& globals = "",
                         const std::string& version = "330") {
    const glsl::Code code = stageCode("#version " + version +
                                      "\nuniform float T, U; uniform vec3 V; uniform int N; out vec4 o;\n" +
                                      globals + "void main() {" + body + "}");
    std::string text = glsl::minify(code, {[](std::string_view all) { return all.size(); }}).value();
    const glsl::Tokens tokens = glsl::lex(text).tokens;
    for (size_t index = 1; index < tokens.size(); ++index) {
        const std::string_view word = tokens[index].text;
        if (word.size() == 1 && word[0] >= 'a' && word[0] <= 'z' && !tokens[index - 1].is("."))
            text[static_cast<size_t>(word.data() - text.data())] = '?';
    }
    const size_t start = text.find("main(){") + 7;
    return text.substr(start, text.size() - start - 1);
}

TEST(Minify, ANumberGetsItsShortestSpelling) {
    const std::pair<double, const char*> cases[] = {
        {0.5, ".5"},        {100, "1e2"}, {10, "10."},      {0.001, ".001"}, {1e-4, "1e-4"},
        {0.00015, "15e-5"}, {0, "0."},    {-1.25, "-1.25"}, {1e30, "1e30"},  {3.14159265358979, "3.1415927"}};
    for (const auto& [value, text] : cases)
        EXPECT_EQ(glsl::minifier::literalText(glsl::Scalar::Float, value), text);
}

TEST(Minify, ExpressionsLoseWhatTheyDoNotNeed) {
    EXPECT_EQ(minifiedBody("o = vec4(vec3(V.r, V.g, 1.0), (2.0 * 3.0) + -T);"), "?=vec4(V.xy,1,6-T);");
    EXPECT_EQ(minifiedBody("o.rgb = max(V, vec3(0.0)) * vec3(T, T, T);"), "?.xyz=max(V,0)*T;");
    EXPECT_EQ(minifiedBody("o.x = T * (U / 3.0);", "", "300 es"), "?.x=U/3.*T;");
}

TEST(Minify, FloatsAreNeverReassociated) {
    EXPECT_EQ(minifiedBody("o.x = T - (U - V.x);"), "?.x=T-(U-V.x);");
    EXPECT_EQ(minifiedBody("o.x = (T + U) + (V.x + V.y);"), "?.x=T+U+(V.x+V.y);");
    EXPECT_EQ(minifiedBody("o.x = !(T < U) ? 1.5 : 2.5;"), "?.x=T<U?2.5:1.5;");
}

TEST(Minify, AnImplicitConversionStaysOneWhenItMoves) {
    EXPECT_EQ(minifiedBody("float a = N; o.x = a / 2;"), "?.x=float(N)/2;");
    EXPECT_EQ(minifiedBody("float a = 1; o.x = a / 4;"), "?.x=.25;");
}

TEST(Minify, FunctionsAndVariablesAreInlined) {
    EXPECT_EQ(minifiedBody("float a = twice(T); a += U; o = vec4(a);",
                           "float twice(float x) { return x * 2.0; } float unused() { return U; }"),
              "?=vec4(T*2+U);");
    EXPECT_EQ(minifiedBody("if (T > U) { o = vec4(1); } else { o = vec4(V, 1); }"),
              "?=T>U?vec4(1):vec4(V,1);");
}

TEST(Minify, ADerivativeDoesNotMoveIntoABranch) {
    EXPECT_EQ(minifiedBody("float a = dFdx(gl_FragCoord.x); if (T > U) o.x = a;"),
              "float ?=dFdx(gl_FragCoord.x);if(T>U)?.x=?;");
}

TEST(Minify, AnElseKeepsItsIf) {
    EXPECT_EQ(minifiedBody("if (T > U) { for (int i = 0; i < N; i++) if (T > 0.0) o.x += U; } else o.y = U;"),
              "if(T>U){for(int ?=0;?<N;?++)if(T>0)?.x+=U;}else ?.y=U;");
}

TEST(Minify, WebGlGetsNoCommaBesideVoid) {
    const std::string globals = "void paint(float x) { o.y += x; o.z *= x; }";
    const std::string body = "if (T > U) { paint(T); o.x = U; paint(U); }";
    EXPECT_THAT(minifiedBody(body, globals, "300 es"), HasSubstr("{?(T);"));
    EXPECT_THAT(minifiedBody(body, globals), HasSubstr(")?(T),"));
}

TEST(Minify, CodeThatItCannotReadIsLeftAlone) {
    EXPECT_FALSE(glsl::minify(stageCode("#version 400\nvoid main() { double a = 1.0lf; }"), {}));
    EXPECT_EQ(glsl::withoutSpaces(stageCode("void main() { a = b - -c + +d; }")),
              "void main(){a=b- -c+ +d;}");
}

TEST(ReadableText, ItKeepsCommentsAndMacrosAndDropsWhatIncludesHaveInVain) {
    const std::string main = R"(// The header.
#include "lib.glsl"
#define SQUARE(x) ((x) * (x)) // Twice as a factor.
#define UNUSED 1

// Paints.
void main() {
    float a   = SQUARE(used(HALF)); // A quarter.
#if 0
    a = 2.0;
#endif
}
)";
    const std::string library =
        "#define HALF 0.5\n\n// Used.\nfloat used(float x) { return x; }\n\n// Spare.\nfloat spare() { "
        "return 1.0; }\n";
    const glsl::Code code = preprocessText(main, {}, {{"lib.glsl", library}}).code;
    EXPECT_EQ(glsl::readableText(glsl::withoutUnused(code, "main", true)), R"(// The header.

#define HALF 0.5

// Used.
float used(float x) { return x; }

#define SQUARE(x) ((x) * (x)) // Twice as a factor.

// Paints.
void main() {
    float a   = SQUARE(used(HALF)); // A quarter.
}
)");
}

TEST(ReadableText, AMacroThatMeansTwoThingsIsWrittenOut) {
    const std::string text =
        glsl::readableText(stageCode("#define A 1\nint a = A;\n#undef A\n#define A 2\nint b = A;\nfloat "
                                     "t;\n#define t (t * 2.)\nfloat c = t;\n"));
    EXPECT_THAT(text, AllOf(HasSubstr("int a = 1;"), HasSubstr("int b = A;"), HasSubstr("c = (t * 2.);"),
                            Not(HasSubstr("#define t"))));
}

std::string forWeb(const std::string& text) {
    return spelled(glsl::forWebGl(stageCode("#version 330\n" + text)));
}

TEST(WebGlsl, EveryConversionIsWrittenOut) {
    EXPECT_THAT(forWeb("struct S { float a; }; uniform float u = 1; float f(float x, int n) { S s = S(n); "
                       "float v[2] = float[](1, n);"
                       "return n > x ? -1 : max(x, 0) * (n + 1) + f(010, 2); }"),
                AllOf(HasSubstr("uniform float u ;"), HasSubstr("S ( float ( n ) )"),
                      HasSubstr("( 1.0 , float ( n ) )"),
                      HasSubstr("float ( n ) > x ? - 1.0 : max ( x , 0.0 ) * float ( ( n + 1 ) ) + f ( float "
                                "( 010 ) , 2 )")));
}

TEST(WebGlsl, WhatItLacksIsNamedAtItsLine) {
    EXPECT_THAT(faultOf([] { forWeb("float f(float x) {\nreturn fma(x, x, x); }"); }),
                HasSubstr("main.glsl:3:8: error: WebGL 2 has no 'fma'"));
    EXPECT_THAT(faultOf([] { forWeb("double d;"); }), HasSubstr("double precision"));
    EXPECT_THAT(faultOf([] { forWeb("float a[2][2];"); }), HasSubstr("arrays of arrays, such as 'a'"));
}

}  // namespace
}  // namespace raytoy::test
