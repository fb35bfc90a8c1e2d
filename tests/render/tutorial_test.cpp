#include <algorithm>
#include <cmath>

#include "cpu-raytracer/tracer.h"
#include "loader/resolved_path.h"
#include "render/drawn.h"

namespace raytoy::test {
namespace {

class Step : public testing::TestWithParam<std::string> {};

/// Values at the two ends of what the control offers, or far from its default where it has no ends.
std::vector<Value> extremesOf(const Control& control) {
    const size_t count = control.initial.size();
    switch (control.kind) {
        case ControlKind::Camera: return {{40, 20, 0.2, 0.1, 0.5}, {-180, -89, 0, 0, -3}};
        case ControlKind::Direction: return {{0, 1, 0}, {0, -1, 0}, {-1, 0, 0}};
        case ControlKind::Choice: return {{0}, {static_cast<double>(control.annotation.choices.size()) - 1}};
        default: break;
    }
    const std::array<double, 2> ends = control.annotation.range.value_or(std::array{0.0, 1.0});
    return {Value(count, ends[0]), Value(count, ends[1])};
}

bool hasNotANumber(Bundled& step, const FrameInputs& inputs) {
    step.renderer.draw(inputs, {.floatPicture = true});
    const Image image = step.renderer.read(step.renderer.picturePass(), 3, SampleType::Float);
    return std::any_of(image.at<float>(), image.at<float>() + 3 * image.size().area(),
                       [](float value) { return std::isnan(value); });
}

TEST_P(Step, EveryControlChangesThePictureAndNoneGivesNaN) {
    Bundled step(GetParam());
    FrameInputs inputs{.size = {160, 96}, .time = 1};
    const Image atRest = step.draw(inputs);
    for (const Control& control : step.ready.pipeline->controls) {
        double leastLikeness = 1;
        for (const Value& value : extremesOf(control)) {
            inputs.values = {{control.name, {control.typeName(), value}}};
            leastLikeness = std::min(leastLikeness, likeness(step.draw(inputs), atRest, 1));
            EXPECT_FALSE(hasNotANumber(step, inputs)) << control.name << " = " << value[0];
        }
        EXPECT_LT(leastLikeness, 0.998) << control.name;
    }
    const std::string& notes = step.ready.loaded.notes;
    for (size_t end = notes.find("`](#control)"); end != std::string::npos;
         end = notes.find("`](#control)", end + 1)) {
        const size_t begin = notes.rfind('`', end - 1) + 1;
        EXPECT_TRUE(findControl(step.ready.pipeline->controls, notes.substr(begin, end - begin)))
            << notes.substr(begin, end - begin);
    }
    EXPECT_THAT(step.ready.warnings, testing::IsEmpty());
    EXPECT_THAT(step.ready.pipeline->unusedNames, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(, Step, testing::ValuesIn(allSteps()), testNameOf);

class PinnedStep : public testing::TestWithParam<std::string> {};

Path expectedPictureOf(const std::string& step) {
    return Path(RAYTOY_SOURCE_DIR "/tests/data/expected") / (step.substr(step.find('/') + 1) + ".png");
}

std::vector<std::string> pinnedSteps() {
    std::vector<std::string> steps = allSteps();
    std::erase_if(steps, [](const std::string& step) { return !exists(expectedPictureOf(step)); });
    return steps;
}

TEST_P(PinnedStep, MatchesTheIndependentRenderer) {
    // The far letters of this step are smaller than a pixel.
    const double enough = GetParam().ends_with("07-repeat") ? 0.8 : 0.985;
    EXPECT_GE(likeness(Bundled(GetParam()).draw({.size = {400, 240}}),
                       loadPicture(expectedPictureOf(GetParam())), 3),
              enough);
}

INSTANTIATE_TEST_SUITE_P(, PinnedStep, testing::ValuesIn(pinnedSteps()), testNameOf);

TEST(Tutorial, HasItsStepsInTeachingOrder) {
    const Listing steps = loader::tutorialSteps();
    ASSERT_EQ(steps.size(), 25U);
    EXPECT_EQ(pinnedSteps().size(), 23U);
    EXPECT_EQ(steps[0].id, "raytrace/01-rays");
    EXPECT_EQ(steps[10].id, "raymarch/01-uv");
    EXPECT_EQ(steps[24].id, "lighting/07-finish");
}

TEST(Tutorial, TheLegacySampleDrawsTheBouncesScene) {
    EXPECT_GE(likeness(Bundled("samples/raytrace").draw({.size = {400, 240}}),
                       loadPicture(expectedPictureOf("shaders/raytrace/09-bounces")), 3),
              0.985);
}

Image traceOnTheCpu(Size size, double fieldOfView) {
    Image image(size, 3);
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            const auto color = cpu_raytracer::toDisplay(cpu_raytracer::trace(cpu_raytracer::cameraRay(
                {column, size.height - 1 - row}, {size.width, size.height}, fieldOfView)));
            for (int part = 0; part < 3; ++part)
                image.at(column, row)[part] = static_cast<uint8_t>(std::lround(color[part] * 255));
        }
    }
    return image;
}

TEST(Tutorial, TheGlowingSpheresMatchTheCpuTracer) {
    Bundled step("shaders/raytrace/10-emissive");
    for (const Size size : {Size{320, 180}, Size{150, 200}}) {
        for (const double fieldOfView : {40.0, 75.0}) {
            const Image drawn =
                step.draw({.size = size, .values = {{"fieldOfView", {"float", {fieldOfView}}}}});
            EXPECT_GE(likeness(drawn, traceOnTheCpu(size, fieldOfView), 3), 0.995)
                << size.width << " " << fieldOfView;
        }
    }
}

}  // namespace
}  // namespace raytoy::test
