#include <fmt/format.h>

#include "gl/driver.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

using testing::HasSubstr;

Color sampleThroughBuffer(const std::string& buffer, const std::string& image) {
    TestShader shader({{"a.glsl", toy(buffer)}, {"main.glsl", toy(image, "#iChannel0 \"file://a.glsl\"")}},
                      {}, "main.glsl");
    shader.renderer.draw(shader.inputs, {.jitter = {0.25, 0.25}, .floatPicture = true});
    return shader.at();
}

TEST(Jitter, ReachesABufferThatIsAPictureAndNoBufferOfData) {
    const std::string ownPixel = "o = texelFetch(iChannel0, ivec2(p), 0);";
    EXPECT_THAT(sampleThroughBuffer("o = vec4(p.x);", ownPixel), isGrey(0.75F));
    EXPECT_THAT(sampleThroughBuffer("o = vec4(ivec2(p).x == 0 ? p.x : 0.);", ownPixel), isGrey(0.75F));
    for (const char* buffer :
         {"if (p == vec2(.5)) o = vec4(.5);", "vec2 c; c = p - .5; o = vec4(c.x != 0. ? 0. : .5);",
          "o = vec4(all(equal(p, vec2(.5)))) / 2.;", "if (gl_FragCoord.y <= .5) o = vec4(.5);"}) {
        EXPECT_THAT(sampleThroughBuffer(buffer, ownPixel), isGrey(0.5F)) << buffer;
    }
    EXPECT_THAT(sampleThroughBuffer("o = vec4(p.x);", "int i = 0; o = texelFetch(iChannel0, ivec2(i), 0);"),
                isGrey(0.5F));
}

TEST(FragCoordLayouts, HoldInBandsAndSamples) {
    const std::pair<const char*, Color> cases[] = {{"origin_upper_left", {0.5F, 5.5F}},
                                                   {"pixel_center_integer", {0, 2}},
                                                   {"origin_upper_left, pixel_center_integer", {0, 5}}};
    for (const auto& [layout, seen] : cases) {
        TestShader shader(
            {{"fs.glsl", fmt::format("#version 330\nlayout({}) in vec4 gl_FragCoord; out vec4 o;\n"
                                     "void main() {{ o = vec4(gl_FragCoord.xy, 0, 1); }}",
                                     layout)}});
        shader.draw();
        EXPECT_THAT(shader.at(0, 2), isColor(seen[0], seen[1], 0)) << layout;
        shader.renderer.draw(shader.inputs,
                             {.jitter = {0.25, 0.25}, .floatPicture = true, .band = Rect{0, 2, 8, 2}});
        EXPECT_THAT(shader.at(0, 2), isColor(seen[0] + 0.25F, seen[1] + (seen[1] > 4 ? -0.25F : 0.25F), 0))
            << layout;
    }
}

TEST(Outputs, TheOneAtLocationZeroOrTheWrittenOneIsShown) {
    for (const char* location : {"0u", "MAIN", "(MAIN + 1) - 1", "0x0, index = 0"}) {
        const std::string text = fmt::format(
            "#version 330\nconst int MAIN = 0;\nlayout(location = 1) out vec4 a;\n"
            "layout(location = {}) out vec4 b;\nvoid main() {{ a = vec4(1); b = vec4(.5); }}",
            location);
        EXPECT_THAT(firstPixel({{"fs.glsl", text}}), isGrey(0.5F)) << location;
    }
    for (const char* text : {"#version 330\nout vec4 a; out vec4 b; void main() { b = vec4(.5); }",
                             "#version 330\nout vec4 a, b; void main() { vec4 a = vec4(.5); b = a; }",
                             "#version 150\nout vec4 gl_FragColor; void main() { gl_FragColor = vec4(.5); }",
                             "layout(location = 0) out vec4 a; void mainImage(out vec4 o, vec2 p) { a = "
                             "vec4(1); o = vec4(.5); }",
                             "out vec4 a; void mainImage(out vec4 o, vec2 p) { a = vec4(.5); }"}) {
        EXPECT_THAT(firstPixel({{"fs.glsl", text}}), isGrey(0.5F)) << text;
    }
}

TEST(SamplerArrays, TakeALoopsCounter) {
    // Each call reads an alpha of 1, whatever is bound.
    const std::string text = R"(precision highp float; uniform sampler2D layers[2]; float sum = 0.;
void add(sampler2D s, float weight) { sum += texture2D(s, vec2(0)).a * weight; }
void main() {
    for (int i = 0; i < 2; i++) {
        sum += texture2D(layers[i], texture2D(layers[1 - i], vec2(0)).xy).a * float(i + 1);
        if (i > 0) add(layers[i], 10.); else add(layers[i], 100.);
    }
    gl_FragColor = vec4(sum / 226.);
})";
    EXPECT_THAT(firstPixel({{"fs.glsl", text}}), isGrey(0.5F));
    const TestShader shader({{"fs.glsl", text}});
    EXPECT_THAT(shader.ready.pipeline->passes[0].text.fragment.text(),
                testing::ContainsRegex(R"(int\(i\) <= 0\) add\(layers\[0\], 10.\); else add\(layers\[1\])"));
}

TEST(UnguardedLoops, GetAWarningWhereTheDriverMayCutThem) {
    loader::ShaderOptions options;
    options.loopLimit = 0;
    const auto warns = [&](const std::string& body) {
        const TestShader shader(
            {{"fs.glsl",
              toy(body,
                  "const int N = 300; float f() { float s; for (int i = 0; i < N; i++) s++; return s; }")}},
            options);
        return std::ranges::any_of(shader.ready.warnings, [](const Diagnostic& each) {
            return each.message.find("cut short") != std::string::npos;
        });
    };
    EXPECT_FALSE(warns("for (int i = 0; i < 100; i++) o += f();"));
    for (const char* body : {"for (int i = 0; i < 90000; i++) o += p.x;",
                             "for (int i = 0; i < N; i++) o += f();", "while (o.x < p.x) o++;"}) {
        const bool warned = warns(body);
        EXPECT_EQ(warned, gl::driver().cutsLoops) << body;
    }
}

TEST(LiveNumbers, AValueThatACompilerTreatsSpeciallyGetsACompile) {
    const auto liveCode = [](const std::string& code, const char* number) {
        const TestShader shader(
            {{"fs.glsl", "#version 330\nout vec4 o; uniform float x;\n" + replaceAll(code, "@", number)}});
        return render::liveText(shader.ready.pipeline->project->passes[0], true, 64).fragment.text();
    };
    for (const char* code : {"const float E = @; void main() { o = vec4(pow(x, E)); }",
                             "const float E = @, F = E * 1.0; void main() { o = pow(vec4(x), vec4(F)); }",
                             "void main() { float e = @; o = vec4(pow(x, e)); }",
                             "float f(float e) { return pow(x, e); } void main() { o = vec4(f(@)); }"}) {
        EXPECT_EQ(liveCode(code, "2.5"), liveCode(code, "32.0")) << code;
        EXPECT_NE(liveCode(code, "2.5"), liveCode(code, "2.0")) << code;
        EXPECT_NE(liveCode(code, "3.0"), liveCode(code, "2.0")) << code;
    }
    const std::string product = "void main() { o = vec4(sqrt(x) * @); }";
    EXPECT_EQ(liveCode(product, "1.0"), liveCode(product, "2.0"));
    EXPECT_NE(liveCode(product, "1.0"), liveCode(product, "0.0"));
}

TEST(LongExpressions, DrawOrNameTheLimit) {
    const auto sumOf = [](size_t terms) {
        return toy("o = vec4(" + join(std::vector<std::string>(terms, "p.x"), " + ") + ") / 1000.;");
    };
    EXPECT_THAT(firstPixel({{"fs.glsl", sumOf(1000)}}), isGrey(0.5F));
    EXPECT_THAT(faultOf({{"fs.glsl", sumOf(20000)}}), HasSubstr("limit of 10000 operators"));
}

TEST(Zeroing, ShortArraysNeedNoLoop) {
    TestShader shader(
        {{"fs.glsl", toy("S s[2]; vec2 b[N * 2]; o = vec4(.5 + a[int(p.x)] + b[5].y + s[1].m[2]);",
                         "const int N = 3; float a[N]; struct S { float m[3]; };")}});
    shader.draw();
    EXPECT_THAT(shader.at(), isGrey(0.5F));
    EXPECT_THAT(shader.ready.pipeline->passes[0].text.fragment.text(), testing::Not(HasSubstr("for(")));
}

}  // namespace
}  // namespace raytoy::test
