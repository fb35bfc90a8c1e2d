#include <gmock/gmock.h>

#include <random>

#include "base/attempt.h"
#include "glsl/assist/completion.h"
#include "glsl/assist/help.h"
#include "glsl/assist/new_control.h"
#include "loader/loading.h"
#include "support/analyzed.h"
#include "support/type_check.h"

namespace raytoy::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Files = std::map<Path, std::string>;

std::string inMain(const std::string& body, const std::string& globals = "") {
    return "#version 330\n" + globals + "\nvoid main() {\n" + body;
}

/// The type of an expression among a few variables.
std::string typeOf(const std::string& expression) {
    const Analyzed text(
        inMain("(" + expression + ");}",
               "struct S { vec3 n; float a[3]; }; S s[2]; mat2x3 m; vec2 v; ivec3 i; uint u;\n"
               "uniform sampler2D t; uniform isamplerCube c; float f(float x); vec2 f(int x);\n"
               "#define TWICE(x) ((x) + (x))"));
    const Diagnostics problems = text.shader.problems();
    return problems.empty() ? typeName(text.shader.stages().at(0).analysis.expressions.back().type)
                            : problems[0].message;
}

TEST(Analysis, KnowsTheTypeOfEachKindOfExpression) {
    const std::map<std::string, std::string> expected = {
        {"m * v", "vec3"},
        {"vec3(1) * m", "vec2"},
        {"m * mat4x2(1)", "mat4x3"},
        {"transpose(m)", "mat3x2"},
        {"m[1].zy", "vec2"},
        {"s[1].a", "float[3]"},
        {"s.length()", "int"},
        {"i * 0.5", "vec3"},
        {"u << 2", "uint"},
        {"f(1)", "vec2"},
        {"f(1.)", "float"},
        {"texture(t, v)", "vec4"},
        {"texture(c, s[0].n)", "ivec4"},
        {"textureSize(t, 0)", "ivec2"},
        {"lessThan(i, i)", "bvec3"},
        {"true ? 1 : 2.", "float"},
        {"TWICE(v).x", "float"},
        {"max(i, 1)", "ivec3"},
        {"v == v", "bool"},
        {"v + i", "'+' does not work on vec2 and ivec3"},
        {"v.z", "vec2 has no member 'z'"},
        {"smoothstpe(0., 1., v)", "'smoothstpe' is not declared; did you mean 'smoothstep'?"}};
    for (const auto& [expression, type] : expected) EXPECT_EQ(typeOf(expression), type) << expression;
}

TEST(Analysis, GlslangAgreesWithTheTypesOfTheShadertoySample) {
    const loader::Loaded loaded = loader::loadShader(RAYTOY_SOURCE_DIR "/samples/shadertoy", {});
    TypeChecks checks = withTypeChecks(loaded.project->passes.back().fragment);
    EXPECT_GT(checks.checked, 100U);
    EXPECT_EQ(checks.unknown, 0U);
    EXPECT_EQ(validateAsEs(checks.code).status, 0);
    // One wrong type must be enough to fail.
    const auto isFloatCheck = [](const glsl::Token& left, const glsl::Token& right) {
        return left.is(":") && right.is("float");
    };
    std::next(std::ranges::adjacent_find(checks.code.tokens, isFloatCheck))->text = "int";
    EXPECT_NE(validateAsEs(checks.code).status, 0);
}

TEST(Analysis, KnowsWhatEachDialectSupplies) {
    for (const char* text :
         {"void mainImage(out vec4 o, vec2 p) { o = texture(iChannel1, p / iResolution.xy) * iTime + "
          "iCh0.size.x; }",
          "void mainImage(out vec4 o, vec2 p) { o = iCurrentCursor + vec4(iPalette[3], iFocus); }",
          "#iUniform color3 tint = color3(1)\n#iKeyboard\nvoid main() { gl_FragColor = vec4(tint, "
          "isKeyDown(Key_A)); }",
          "o.rgb = hsv(t, snoise2D(FC.xy / r * rotate2D(PI)), 1.);",
          "void main() { o = vec4(gl_FragCoord.xy / r, m); }",
          "varying vec2 vUv; void main() { gl_FragColor = vec4(cameraPosition, vUv.x); }"})
        EXPECT_THAT(Analyzed(text).shader.problems(), IsEmpty()) << text;
}

std::vector<std::string> completionsOf(const std::string& text, const Files& others = {}) {
    const Analyzed analyzed(text, others);
    const auto [file, cursor] = analyzed.cursor();
    const glsl::Span word{file, glsl::wordStart(file->text, cursor), cursor};
    std::vector<std::string> words;
    for (const glsl::Completion& each : glsl::complete(analyzed.shader, {file, word.begin}, word.text()))
        words.push_back(each.word);
    return words;
}

TEST(Completion, OffersWhatIsInScopeNearestFirst) {
    EXPECT_THAT(completionsOf(inMain("{ float zz1; } float zz2; for (int zz3;;) { zz$ } float zz4; }",
                                     "float zz0; void f(int zz5) {}")),
                ElementsAre("zz3", "zz2", "zz0"));
    EXPECT_EQ(completionsOf(inMain("float d = smoo$")).at(0), "smoothstep");
    EXPECT_THAT(completionsOf("void mainImage(out vec4 o, vec2 p) { o = iRes$"), Contains("iResolution"));
    EXPECT_THAT(completionsOf(inMain("gl_$")), Not(Contains("gl_Position")));
    EXPECT_THAT(completionsOf(inMain("sdB$", "#include \"a.glsl\""),
                              {{"a.glsl", "#define sdBall 1\nfloat sdBox(vec3 p) {"}}),
                IsSupersetOf({"sdBall", "sdBox"}));
}

TEST(Completion, OffersMembersInHalfTypedCode) {
    const std::string globals =
        "struct Hit { float t; vec2 uv; }; Hit trace(vec3 d);\n#define FIRST(a) (a)[0]";
    EXPECT_THAT(completionsOf(inMain("if (max(1., trace(vec3(0)).$", globals)), ElementsAre("t", "uv"));
    EXPECT_THAT(completionsOf(inMain("Hit h[2]; FIRST(h).uv.$\nfloat x;}", globals)),
                ElementsAre("x", "y", "xy", "r", "g", "rg"));
}

TEST(Completion, StaysOutOfNewNamesNumbersAndComments) {
    for (const char* body : {"vec3 s$", "float x = 1.$", "float x = 1e$", "// s$", "/* s$ */"})
        EXPECT_THAT(completionsOf(inMain(body)), IsEmpty()) << body;
    EXPECT_THAT(completionsOf(inMain("", "uniform float a; // @ra$")), ElementsAre("range"));
    EXPECT_THAT(completionsOf(inMain("#ifdef FOG$", "#define FOGGY")), ElementsAre("FOGGY"));
    EXPECT_THAT(completionsOf(inMain("#inc$")), ElementsAre("include"));
}

std::string hoverOf(const std::string& text) {
    const Analyzed analyzed(text);
    const glsl::Hover hover = glsl::hoverAt(analyzed.shader, analyzed.cursor()).value_or(glsl::Hover{});
    return hover.code + " | " + hover.help;
}

TEST(Hover, GivesTheDeclarationAndItsComment) {
    EXPECT_EQ(hoverOf(inMain("f$(1.);", "// Not this.\n\n// Two\n// lines.\nvec2 f(in float x) {}")),
              "vec2 f(float x) | Two lines.");
    EXPECT_EQ(hoverOf(inMain("$N;", "#define N (1 + 2) /* Steps. */")), "#define N (1 + 2) | Steps.");
    EXPECT_EQ(hoverOf(inMain("gl_FragCoord.z$y;")), "vec2 | ");
    EXPECT_THAT(hoverOf(inMain("no$rmalize(vec3(1));")), testing::StartsWith("vec3 normalize(vec3 v) | "));
}

TEST(Signatures, FollowTheArgumentThatIsBeingTyped) {
    const Analyzed text(inMain("f(a[1], vec2(g(1, 2), $", "void f(int a); void f(int a, out vec2 b);"));
    const glsl::Signatures found = glsl::signaturesAt(text.shader, text.cursor()).value();
    const glsl::CallSignature& form = found.forms.at(found.form);
    const glsl::Range parameter = form.parameters.at(found.argument);
    EXPECT_EQ(form.text.substr(parameter.begin, parameter.size()), "out vec2 b");
}

std::string renamed(const std::string& text, const std::string& name = "z", const Files& others = {},
                    std::string_view file = "fs.glsl") {
    const Analyzed analyzed(text, others);
    std::string result;
    for (const Diagnostic& fault : attempt([&] {
             result = analyzed.changed(glsl::rename(analyzed.shader, analyzed.cursor(), name), file);
         }))
        result = fault.message;
    return result;
}

TEST(Rename, ChangesJustTheWordsThatMeanTheSame) {
    EXPECT_EQ(renamed("struct S { int a; }; int a$; void main() { S s; s.a = a; int a = a; a++; } // a"),
              "struct S { int a; }; int z; void main() { S s; s.a = z; int a = z; a++; } // a");
    EXPECT_EQ(renamed("int f(int); int f(float x) {} void main() { f$(1); f(1.); } int f(int x) {}"),
              "int z(int); int f(float x) {} void main() { z(1); f(1.); } int z(int x) {}");
    EXPECT_EQ(
        renamed(
            "int $a;\n#define M(b) b + a\n#define N(a) a\nvoid main() { M(a);\n#if 0\na; s.a;\n#endif\n}"),
        "int z;\n#define M(b) b + z\n#define N(a) a\nvoid main() { M(z);\n#if 0\nz; s.a;\n#endif\n}");
    EXPECT_EQ(renamed("#define $A 1\n#if A\nvoid main() { A; }\n#endif"),
              "#define z 1\n#if z\nvoid main() { z; }\n#endif");
}

TEST(Rename, ReachesIntoRayAnnotations) {
    EXPECT_EQ(
        renamed("void f(float hit) { // @floor hit\n}\nvoid main() { float hi$t; // @hit hit, a.hit\n}"),
        "void f(float hit) { // @floor hit\n}\nvoid main() { float z; // @hit z, a.hit\n}");
}

TEST(Rename, FollowsAVaryingAndAnInclude) {
    EXPECT_EQ(renamed(inMain("uv$;}", "in vec2 uv;"), "z",
                      {{"vs.glsl", "out vec2 uv; void main() { uv = vec2(0); }"}}, "vs.glsl"),
              "out vec2 z; void main() { z = vec2(0); }");
    EXPECT_EQ(renamed(inMain("f$();}", "#include \"a.glsl\""), "z", {{"a.glsl", "void f() {}"}}, "a.glsl"),
              "void z() {}");
}

TEST(Rename, RefusesWhatWouldChangeTheMeaning) {
    EXPECT_THAT(renamed("int $a; void main() { int z; a; }"), HasSubstr("already has"));
    EXPECT_THAT(renamed("int $a; void main() {}", "sin"), HasSubstr("GLSL's own"));
    EXPECT_THAT(renamed("int $a; void main() {}", "1a"), HasSubstr("not a name"));
    EXPECT_THAT(renamed("void mainImage(out vec4 o, vec2 p) { iTi$me; }"), HasSubstr("not the shader's own"));
    EXPECT_THAT(renamed("#define M a\nvoid f() { int a; M; } void main() { int $a; M; }"),
                HasSubstr("by hand"));
    EXPECT_THAT(renamed("#define M(x) x##b\nvoid main() { int $ab; M(a); }"), HasSubstr("by hand"));
}

std::string withControl(const std::string& text) {
    const Analyzed analyzed(text);
    std::string result;
    for (const Diagnostic& fault :
         attempt([&] { result = analyzed.changed(glsl::newControl(analyzed.shader, analyzed.cursor())); }))
        result = fault.message;
    return result;
}

TEST(NewControl, DeclaresAUniformThatStartsWithTheValue) {
    EXPECT_EQ(withControl("int amount;\r\n// About.\r\nvoid main() {\r\n-.2$5; }"),
              "int amount;\r\nuniform float amount2 = .25; // @range 0 0.5\r\n// About.\r\nvoid main() "
              "{\r\n-amount2; }");
    EXPECT_EQ(withControl("void main() { v$ec3(1, .5, 0); }"),
              "uniform vec3 tint = vec3(1, .5, 0); // @color\nvoid main() { tint; }");
    EXPECT_EQ(withControl("const int N = $4;\nvoid main() { N; }"),
              "uniform int N = 4; // @range 0 8\nvoid main() { N; }");
    for (const char* text :
         {"const int N = $4;\nvoid main() { float a[N]; }", "#if $1\n#endif\nvoid main() {}",
          "#define R $2.\nconst float a = R; void main() {}"})
        EXPECT_THAT(withControl(text), HasSubstr("needs a constant")) << text;
}

/// Cuts the text, or drops, doubles or inserts a piece of it.
std::string mangled(std::string text, std::mt19937& random) {
    const std::array<const char*, 12> pieces = {
        "(", ")", "{", "}", "[", ".", "/*", "\n#if ", "\n#define p(", "struct ", "\"", "\\\n"};
    for (unsigned count = 1 + random() % 4; count > 0; --count) {
        const size_t at = random() % (text.size() + 1);
        const size_t kind = random() % 4;
        if (kind == 0) text.resize(at);
        if (kind == 1) text.erase(at, random() % 40);
        if (kind == 2) text.insert(at, text.substr(at, random() % 40));
        if (kind == 3) text.insert(at, pieces.at(random() % pieces.size()));
    }
    return text;
}

TEST(Analysis, KeepsWhatStandsBeforeTheDamageInMangledShaders) {
    std::mt19937 random(7);
    for (const char* sample : {"starter-tracer", "starter-marcher", "raytrace"}) {
        const std::string text = readFile(Path(RAYTOY_SOURCE_DIR "/samples") / sample / "fs.glsl");
        for (int round = 0; round < 60; ++round) {
            const Analyzed analyzed("float sentinel() { return 1.; }\n" +
                                    mangled(text.substr(text.find('\n')), random));
            const glsl::SourceFile* file = analyzed.cursor().file;
            ASSERT_EQ(glsl::definitionsIn(analyzed.shader, *file).at(0).name.text(), "sentinel")
                << file->text;
            for (int place = 0; place < 8; ++place) {
                const glsl::Place cursor{file, random() % (file->text.size() + 1)};
                glsl::complete(analyzed.shader, cursor, "");
                glsl::hoverAt(analyzed.shader, cursor);
                glsl::signaturesAt(analyzed.shader, cursor);
                const std::vector<glsl::Span> references = glsl::referencesAt(analyzed.shader, cursor);
                for (const glsl::Span& each : references) ASSERT_EQ(each.text(), references[0].text());
            }
        }
    }
}

TEST(Analysis, OffersAParameterWhereverItsFunctionIsCutOff) {
    const std::string text = readFile(RAYTOY_SOURCE_DIR "/samples/starter-marcher/fs.glsl");
    const size_t end = text.find("return t;");
    for (const glsl::Token& token : glsl::lex(std::string_view(text).substr(0, end)).tokens) {
        const auto cut = static_cast<size_t>(token.text.data() - text.data());
        if (cut < text.find("float t = 0.0")) continue;
        EXPECT_THAT(completionsOf(text.substr(0, cut) + "\norig$"), Contains("origin"))
            << token.line << ":" << token.column;
    }
}

}  // namespace
}  // namespace raytoy::test
