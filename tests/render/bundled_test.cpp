#include <algorithm>
#include <cmath>
#include <functional>

#include "inspect/probes.h"
#include "render/drawn.h"
#include "render/sample_answers.h"
#include "support/program.h"

namespace raytoy::test {
namespace {

class StepOrSample : public testing::TestWithParam<std::string> {};

void expectValidGlsl(const render::BuiltPass& pass) {
    const TempFolder folder;
    const Outcome outcome =
        pass.text.isCompute
            ? runProgram({"glslangValidator", toUtf8(folder.write("a.comp", pass.text.fragment.text()))})
            : runProgram({"glslangValidator", "-l", toUtf8(folder.write("a.vert", pass.text.vertex.text())),
                          toUtf8(folder.write("a.frag", pass.text.fragment.text()))});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

/// The picture as the pixel inspector's program computes it.
Image instrumentedPicture(Bundled& shader, const inspect::Probe& probe, Size size) {
    const Image words =
        inspect::ask(shader.renderer, probe, {0, 0, size.width, size.height}, {0, 0, 0}, {}).value();
    Image picture(size, 3);
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            for (int part = 0; part < 3; ++part) {
                const float value = words.at<float>(column, size.height - 1 - row)[part];
                picture.at(column, row)[part] =
                    static_cast<uint8_t>(std::lround(value > 0 ? std::min(value, 1.F) * 255 : 0));
            }
        }
    }
    return picture;
}

TEST_P(StepOrSample, IsValidGlslAndDrawsTheSameInEveryVariant) {
    Bundled shader(GetParam());
    const FrameInputs inputs{.size = {64, 40}, .time = 1};
    const Image plain = shader.draw(inputs);
    const std::shared_ptr<const Project>& project = shader.ready.pipeline->project;
    for (const render::BuiltPass& pass : shader.ready.pipeline->passes) expectValidGlsl(pass);

    const inspect::Probe probe =
        inspect::buildPixelProbe(*project, shader.renderer.picturePass(), headless().context());
    expectValidGlsl(probe.built);
    EXPECT_EQ(likeness(instrumentedPicture(shader, probe, inputs.size), plain, 1), 1);

    const glsl::Code& fragment = project->passes.back().fragment;
    expectValidGlsl(inspect::buildLineProbe(*project, probe.pass,
                                            fragment.sources->files()[fragment.mainFile].name,
                                            headless().context())
                        .built);
    EXPECT_THAT(loader::analyzeShader(shader.ready.loaded.path, {})->problems(), testing::IsEmpty());

    const auto live = render::buildPipeline(
        project, {.loopLimit = 1000000, .liveNumbers = 4096, .context = [] { return headless().context(); }});
    for (const render::BuiltPass& pass : live->passes) expectValidGlsl(pass);
    shader.renderer.setPipeline(live);
    shader.renderer.rewind();
    // Folded constants round differently, which a hash function magnifies.
    EXPECT_GE(likeness(shader.draw(inputs), plain, 2), 0.8);
}

INSTANTIATE_TEST_SUITE_P(, StepOrSample, testing::ValuesIn(allStepsAndSamples()), testNameOf);

constexpr Size sampleSize = {320, 200};

glm::vec2 centredPosition(int column, int row) {
    return glm::vec2(2 * column + 1 - sampleSize.width, sampleSize.height - 2 * row - 1) / 200.F;
}

Rgb toRgb(glm::vec3 color) {
    const glm::ivec3 bytes = round(clamp(color, 0.F, 1.F) * 255.F);
    return {bytes.r, bytes.g, bytes.b};
}

Image firstFrameOf(Bundled& sample) {
    return sample.draw({.size = sampleSize, .timeDelta = 1e-6, .mouse = {.pointer = Point{160, 100}}});
}

using SampleCheck = std::function<void(Bundled&)>;

/// Expects `share` of the pixels in the top `rows` rows to be within `tolerance` of the answer.
SampleCheck matchesAnswer(const std::function<glm::vec3(glm::vec2)>& answer, int tolerance = 2,
                          double share = 1, int rows = sampleSize.height) {
    return [=](Bundled& sample) {
        const Image picture = firstFrameOf(sample);
        int alike = 0;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < sampleSize.width; ++column) {
                const Rgb expected = toRgb(answer(centredPosition(column, row)));
                alike += difference(rgbAt(picture, column, row), expected) <= tolerance ? 1 : 0;
            }
        }
        EXPECT_GE(alike, share * rows * sampleSize.width);
    };
}

/// The noise is within -1..1, so it moves a ring by at most 0.17.
void expectRingsWithinTheirNoise(Bundled& sample) {
    const Image picture = firstFrameOf(sample);
    for (int column = 0; column < sampleSize.width; ++column) {
        const Rgb least = toRgb(answers::noisyRings(centredPosition(column, 100), 0.17F));
        const Rgb most = toRgb(answers::noisyRings(centredPosition(column, 100), -0.17F));
        for (size_t part = 0; part < 3; ++part) {
            EXPECT_GE(rgbAt(picture, column, 100)[part], least[part] - 1) << column;
            EXPECT_LE(rgbAt(picture, column, 100)[part], most[part] + 1) << column;
        }
    }
}

/// A cell is 2 pixels wide, and a live one is yellow. The checked corner lies clear of the ring.
void expectConwaysRule(Bundled& sample) {
    const auto isAlive = [](const Image& picture, int x, int y) {
        return difference(rgbAt(picture, 2 * x, 2 * y), {255, 217, 128}) <= 2;
    };
    const Image sown = firstFrameOf(sample);
    const Image next = sample.draw({.size = sampleSize, .frame = 3});
    constexpr int side = 40;
    int living = 0;
    int wrong = 0;
    for (int y = 1; y <= side; ++y) {
        for (int x = 1; x <= side; ++x) {
            int block = 0;
            for (int index = 0; index < 9; ++index)
                block += isAlive(sown, x + index % 3 - 1, y + index / 3 - 1) ? 1 : 0;
            living += isAlive(sown, x, y) ? 1 : 0;
            wrong += isAlive(next, x, y) != (block == 3 || (block == 4 && isAlive(sown, x, y))) ? 1 : 0;
        }
    }
    EXPECT_NEAR(living, 0.3 * side * side, 0.05 * side * side);
    // The sample now and then sows a patch of 6 by 6 cells again.
    EXPECT_LE(wrong, 36);
}

void expectTheBouncesScene(Bundled& sample) {
    const Image expected = loadPicture(RAYTOY_SOURCE_DIR "/tests/data/expected/raytrace/09-bounces.png");
    EXPECT_GE(likeness(sample.draw({.size = expected.size()}), expected, 3), 0.985);
}

/// The dot starts in the middle, and has left it after a second.
void expectAFadingDot(Bundled& sample) {
    const glm::vec3 tint(1, 0.5, 0.2);
    EXPECT_LE(difference(rgbAt(firstFrameOf(sample), 160, 100), toRgb(tint)), 1);
    EXPECT_LE(difference(rgbAt(sample.draw({.size = sampleSize, .time = 1, .frame = 1}), 160, 100),
                         toRgb(0.98F * tint)),
              1);
}

/// At time 0 the pens stand on a circle, the first on the right.
glm::vec3 fivePens(glm::vec2 p) {
    glm::vec3 color(0.03, 0.04, 0.08);
    for (int pen = 0; pen < 5; ++pen) {
        const float share = static_cast<float>(pen) / 5;
        const glm::vec2 away =
            p - 0.6F * glm::vec2(std::cos(6.2831853F * share), std::sin(6.2831853F * share));
        color +=
            mix(glm::vec3(1, 0.45, 0.15), glm::vec3(0.15, 0.45, 1), share) * std::exp(-200 * dot(away, away));
    }
    return color;
}

/// Ten slats of 32 pixels. After one second the middle of the fifth is 0.525 turned, so only a sliver is
/// left.
void expectTurningSlats(Bundled& sample) {
    const Image picture = sample.draw({.size = sampleSize, .time = 1});
    const Rgb gap = toRgb({0.05, 0.05, 0.1});
    EXPECT_LE(difference(rgbAt(picture, 141, 10), gap), 1);
    EXPECT_GT(difference(rgbAt(picture, 144, 10), gap), 50);
    EXPECT_LE(difference(rgbAt(picture, 146, 10), gap), 1);
}

/// Every pixel lands one grain inside the picture.
void expectAllGrains(Bundled& sample) {
    EXPECT_LE(difference(rgbAt(firstFrameOf(sample), 215, 100), toRgb({0.03, 0.04, 0.08})), 1);
    const Image next = sample.draw({.size = sampleSize, .frame = 1});
    double grains = 0;
    for (int row = 0; row < sampleSize.height; ++row) {
        for (int column = 0; column < sampleSize.width; ++column)
            grains +=
                std::round(-std::log(std::max(1.08 - rgbAt(next, column, row)[2] / 255.0, 0.01)) / 0.02);
    }
    EXPECT_NEAR(grains, 320 * 200, 0.05 * 320 * 200);
}

class Sample : public testing::TestWithParam<std::string> {};

TEST_P(Sample, DrawsWhatWasWorkedOutForIt) {
    // Rounding decides the pixels at a fractal's edge, and a hash made of a sine magnifies it.
    const std::map<std::string, SampleCheck> checks = {
        {"samples/bonzomatic", matchesAnswer(answers::hoops)},
        {"samples/bonzomatic-compute", expectAllGrains},
        {"samples/bookofshaders",
         matchesAnswer([](glm::vec2 p) { return answers::poolTiles(p / 2.F + glm::vec2(0.8, 0.5)); }, 8,
                       0.9)},
        {"samples/chimes", matchesAnswer(answers::nightSky, 1, 1, 40)},
        {"samples/compute", matchesAnswer(
                                [](glm::vec2 p) {
                                    const float up = normalize(glm::vec3(p, -1.6)).y;
                                    return pow(mix(glm::vec3(0.7, 0.75, 0.8), glm::vec3(0.2, 0.35, 0.7), up),
                                               glm::vec3(1 / 2.2));
                                },
                                2, 1, 40)},
        {"samples/isf", matchesAnswer(fivePens, 12)},
        {"samples/julia", matchesAnswer(answers::julia, 2, 0.95)},
        {"samples/keyboard-life", expectConwaysRule},
        {"samples/mandelbrot", matchesAnswer(answers::mandelbrot, 2, 0.99)},
        {"samples/path-tracer", matchesAnswer(answers::duskSky, 2, 1, 15)},
        {"samples/raytrace", expectTheBouncesScene},
        {"samples/sandbox", matchesAnswer(answers::sparks)},
        {"samples/shadertoy", matchesAnswer([](glm::vec2 p) { return answers::sunset(p, 0.01F); }, 2, 1, 58)},
        {"samples/shadertoy-export", matchesAnswer(answers::lightPens)},
        {"samples/starter", matchesAnswer([](glm::vec2 p) {
             const float wave = 0.5F + 0.5F * std::cos(6.2831853F * 3 * length(p));
             return mix(glm::vec3(0.05, 0.05, 0.15), glm::vec3(1, 0.5, 0.2), wave);
         })},
        {"samples/starter-feedback", expectAFadingDot},
        {"samples/starter-marcher",
         matchesAnswer([](glm::vec2 p) { return answers::ballOnFloor(p, true); }, 2, 0.99)},
        {"samples/starter-tracer",
         matchesAnswer([](glm::vec2 p) { return answers::ballOnFloor(p, false); }, 1, 0.999)},
        {"samples/transition", expectTurningSlats},
        {"samples/twigl", expectRingsWithinTheirNoise},
        {"samples/welcome", matchesAnswer(answers::eveningSky, 2, 1, 40)},
        {"samples/vscode", matchesAnswer(answers::kaleidoscope, 8, 0.75)}};
    ASSERT_TRUE(checks.contains(GetParam())) << "a new sample needs a check here";
    Bundled sample(GetParam());
    checks.at(GetParam())(sample);
}

INSTANTIATE_TEST_SUITE_P(, Sample, testing::ValuesIn(foldersIn({"samples"})), testNameOf);

}  // namespace
}  // namespace raytoy::test
