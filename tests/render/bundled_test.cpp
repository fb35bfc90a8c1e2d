

#include <algorithm>
#include <cmath>

#include "inspect/probes.h"
#include "render/drawn.h"
#include "support/program.h"

namespace raytoy::test {
namespace {

class StepOrSample : public testing::TestWithParam<std::string> {};

void expectValidGlsl(const render::BuiltPass& pass) {
    const TempFolder folder;
    const Outcome outcome =
        runProgram({"glslangValidator", "-l", toUtf8(folder.write("a.vert", pass.text.vertex.text())),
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

    const auto live = render::buildPipeline(
        project, {.loopLimit = 1000000, .liveNumbers = 4096, .context = [] { return headless().context(); }});
    for (const render::BuiltPass& pass : live->passes) expectValidGlsl(pass);
    shader.renderer.setPipeline(live);
    shader.renderer.rewind();
    // Folded constants round differently, which a hash function magnifies.
    EXPECT_GE(likeness(shader.draw(inputs), plain, 2), 0.8);
}

INSTANTIATE_TEST_SUITE_P(, StepOrSample, testing::ValuesIn(allStepsAndSamples()), testNameOf);

}  // namespace
}  // namespace raytoy::test
