#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// `globals` define `f`, which has to give a half, in strict GLSL 3.30 unless `later` is set.
void expectHalf(const std::string& version, const std::string& globals, bool later = false) {
    const std::string text = version.empty() ? toy("o = vec4(f());", globals)
                                             : "#version " + version + "\n" + globals +
                                                   "\nvoid main() { gl_FragColor = vec4(f()); }";
    SCOPED_TRACE(text);
    try {
        TestShader shader({{"fs.glsl", text}});
        shader.draw();
        EXPECT_THAT(shader.at(), isGrey(0.5F));
        EXPECT_EQ(shader.ready.pipeline->passes[0].program->needsLaterVersion, later);
    } catch (const Error& error) {
        ADD_FAILURE() << error.what();
    }
}

TEST(LenientCode, BecomesStrictInAnyVersion) {
    for (const char* globals :
         {"struct L { vec2 t[2]; mat2 m; float a, b; }; const L l[] = {{{{1, 2}, vec2(3, 4),}, {{5, 6}, {7, "
          "8}}, 9, 16},};"
          "float f() { return (l[0].t[1].x + l[0].m[0][0]) / l[0].b; }",
          "float f() { float[2] a = {1, 2}, b = {3, 4}; vec2 v = {a[1], b[1]}; return v.x / v.y; }",
          "struct S { int n[2]; }; float one() { return 1; } vec2 two(S s) { return s.n[0] > 0 ? ivec2(5) : "
          "-ivec2(1) * (s.n[1] - 5); }"
          "float f() { return one() / two(S(int[](0, 3))).y; }",
          "float whole(int n) { return n / 2; } uint u() { return 2; } float f() { return whole(3) / "
          "float(u()); }",
          "layout(set = 0, binding = 3) uniform sampler2D t; uniform layout(location = 2) float k = .5; "
          "float f() { return k * texture(t, vec2(0)).a; }",
          "float g(in const float x) { const float a = x * 2., b = 1.; const float c = a + b; return c; } "
          "float f() { return 1.5 / g(1.); }",
          "float g() { return .125; } const float a = g(); float b[] = {a, a * 2.}; const float c = 2. * "
          "b[1]; float f() { return c; }",
          "struct S { float x; }; float f() { S s = S(.25); float a = 1.; a.x = 2.; return (s.x.xx * a.rr).y "
          "+ (a - 2.).xxx.z + 0.0.x; }",
          "float f() { vec3 v[2]; mat4x2 m; return float(v[1].length() + v.length() - 3) / "
          "float(m.length()); }",
          "struct C { float k; }; uniform struct C c; float g(struct C d) { return d.k; } float f() { struct "
          "C e = {.5}; return g(e); }",
          ";; float g() { return 1f / 2.0f; };; float f() { return g(); };",
          "uniform float w[]; float f() { float s = .5; for (int i = 0; i < 3; i++) s += w[i] * w[40] * 0.; "
          "return s; }",
          "uniform sampler2D texture; float f() { return texture2D(texture, vec2(0)).a * texture(texture, "
          "vec2(0)).a / 2.; }"}) {
        for (const char* version : {"", "120", "330 core // note", "330core", "410"})
            expectHalf(version, globals);
    }
    expectHalf("330",
               "float g(bool b) { if (b) return; else return .5; } float f() { return g(true) + g(false); }");
    expectHalf("330", "float unused() {} float f() { unused(); return .5; }");
}

TEST(LenientCode, LeavesTheSwizzleOfAVectorAlone) {
    expectHalf("",
               "float normalize(float a, float b) { return a / b; } float f() { return normalize(vec2(3, "
               "4)).x - .1; }");
    expectHalf("", "float f() { vec2 v = vec2(1, 7); return (v *= v.y > 0. ? .5 : 2.).x; }");
}

TEST(LenientCode, TakesCgWhereTheFileHasNoNamesLikeIt) {
    for (const char* version : {"", "120"}) {
        expectHalf(version, "float f() { int n = 1; return (float)n / (half)(int)2.9; }");
        expectHalf(version,
                   "half f() { float2 v = saturate(float2(7, -1)); return lerp(v.y, v.x, frac(3.5)) + "
                   "atan2(0., 1.); }");
        expectHalf(version, "float f() { return -fmod(-2.5, 2.); }");
        expectHalf(version,
                   "struct S { float half2; }; float saturate(float); float saturate(float int2) { return "
                   "int2 / 4.; }"
                   "float f() { S s = S(2.); return saturate(s.half2); }");
    }
    EXPECT_THAT(faultOf({{"fs.glsl", "#version 330\nvoid main() { gl_FragColor = vec4(frac(.5)); }"}}),
                HasSubstr("frac"));
}

TEST(LenientCode, GetsTheDriversLatestVersionWhereItsOwnFails) {
    expectHalf("330", "float f() { uint n = 3; n = n * 2 + 2; return 4. / n; }", true);
    expectHalf("150", "float f() { double d = 1.0lf; return float(d / 2.0lf) * bitCount(4); }", true);
    expectHalf("460", "float f() { return .5; }");
    EXPECT_THAT(faultOf({{"fs.glsl", toy("double d = 1.0lf; uint n = 3;\no = nonsense;")}}),
                StartsWith("fs.glsl:4:"));
}

TEST(LenientCode, KeepsRealMistakesAsErrors) {
    for (const char* globals :
         {"float f() { return 5. % 2.; }", "vec3 f() { return 1; }", "int f() { return 1.5; }",
          "float a[2] = {1, 2, 3};", "const float a = 1.; void f() { a = 2.; }"}) {
        EXPECT_THAT(faultOf({{"fs.glsl", toy("", globals)}}), StartsWith("fs.glsl:1:")) << globals;
    }
}

}  // namespace
}  // namespace raytoy::test
