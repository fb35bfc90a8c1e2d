#include "tutorial/exercises.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <set>

#include "inspect/rays.h"
#include "render/drawn.h"
#include "tutorial/judge.h"

namespace raytoy::test {
namespace {

/// The answer with the change of this kind that exercise-answers.md lists for it.
tutorial::Texts otherAnswer(const Exercise& exercise, const std::string& kind) {
    static const std::string list = readFile(RAYTOY_SOURCE_DIR "/tests/data/exercise-answers.md");
    const size_t line = list.find("- " + kind, list.find("## " + exercise.id));
    const std::vector<std::string_view> parts =
        split(std::string_view(list).substr(line, list.find('\n', line) - line), '`');
    tutorial::Texts texts = tutorial::answerOf(exercise);
    std::string& text = texts.at(loader::canonicalPath(exercise.folder / exercise.answer.back().file));
    const size_t at = text.rfind(parts.at(1));
    text.replace(at, parts.at(1).size(), parts.at(3));
    return texts;
}

class Exercised : public testing::TestWithParam<std::string> {};

TEST_P(Exercised, TwoRightAnswersPassAndTheStartAndANearMissDoNot) {
    const Exercise& exercise = *tutorial::findExercise(GetParam());
    const auto build = [&](const tutorial::Texts& texts) {
        return headless().open(exercise.folder, {}, texts);
    };
    const compile::ReadyShader answer = build(tutorial::answerOf(exercise));
    const auto differenceOf = [&](const tutorial::Texts& texts) {
        return tutorial::Judge(build(texts).pipeline, answer.pipeline).verdict(exercise).value().difference;
    };
    EXPECT_THAT(answer.warnings, testing::IsEmpty());
    EXPECT_NE(differenceOf(tutorial::startOf(exercise)), "");
    EXPECT_NE(differenceOf(otherAnswer(exercise, "wrong")), "");
    EXPECT_EQ(differenceOf(tutorial::answerOf(exercise)), "");
    EXPECT_EQ(differenceOf(otherAnswer(exercise, "right")), "");
    EXPECT_GE(exercise.hints.size(), 2U);

    // The diagram must work from the start, as that is when it helps.
    const compile::ReadyShader start = build(tutorial::startOf(exercise));
    const bool hasRays =
        !exercise.stepId.starts_with("raymarch/01") && !exercise.stepId.starts_with("raymarch/02");
    EXPECT_EQ(inspect::buildRayProbe(*start.pipeline->project, 0, headless().context()).has_value(), hasRays);
}

std::vector<std::string> exerciseIds() {
    std::vector<std::string> ids;
    for (const Exercise& each : tutorial::allExercises()) ids.push_back(each.id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(, Exercised, testing::ValuesIn(exerciseIds()), testNameOf);

TEST(Exercises, EveryStepHasSomeAndEachTrackHasAllThreeKinds) {
    std::set<std::string> steps;
    std::set<std::string> kinds;
    for (const Exercise& each : tutorial::allExercises()) {
        steps.insert(each.stepId);
        kinds.insert(each.id.substr(0, each.id.find('/')) + each.kind);
    }
    EXPECT_GE(tutorial::allExercises().size(), 40U);
    EXPECT_EQ(steps.size(), loader::tutorialSteps().size());
    EXPECT_EQ(kinds.size(), 9U);
}

class RayOfAPixel : public testing::Test {
protected:
    RayPath follow(const std::string& name, Pixel pixel) {
        step.emplace("shaders/" + name);
        step->draw({.size = {201, 101}});
        const inspect::Probe probe =
            inspect::buildRayProbe(*step->ready.pipeline->project, 0, headless().context()).value();
        return inspect::readRay(step->renderer, probe, pixel, {}).value();
    }

    static void expectNear(glm::dvec3 found, glm::dvec3 expected) {
        EXPECT_LT(distance(found, expected), 2e-3) << found.x << " " << found.y << " " << found.z;
    }

    std::optional<Bundled> step;
};

TEST_F(RayOfAPixel, HasItsScreenItsBouncesAndItsShadowRays) {
    const RayPath path = follow("raytrace/09-bounces", {100, 0});
    const glm::dvec3 onScreen = {0, -100.0 / 101, -1};
    expectNear(path.screen.value().pixel, onScreen);
    expectNear(path.screen->corners[2], {201.0 / 101, 1, -1});
    ASSERT_EQ(path.segments.size(), 3U);
    expectNear(path.segments[0].at(path.segments[0].hit.value()), onScreen * 0.505);
    expectNear(path.segments[0].normal.value(), {0, 1, 0});
    EXPECT_TRUE(path.segments[1].isShadow && !path.segments[1].hit);
    expectNear(path.segments[1].direction, glm::dvec3(1 / std::sqrt(3.0)));
    expectNear(path.segments[2].direction, normalize(glm::dvec3(0, -onScreen.y, -1)));
    EXPECT_EQ(path.spheres.size(), 3U);
    EXPECT_EQ(path.floor, -0.5);
}

TEST_F(RayOfAPixel, HasEachStepOfAMarchAndTheFieldAroundIt) {
    const RaySegment ray = follow("raymarch/03-sphere", {120, 50}).segments.at(0);
    ASSERT_GT(ray.steps.size(), 4U);
    double travelled = 0;
    for (const RaySegment::Step& each : ray.steps) {
        EXPECT_NEAR(each.distance, travelled, 1e-4);
        EXPECT_NEAR(each.radius, length(ray.at(travelled)) - 1, 1e-4);
        travelled += each.radius;
    }
    EXPECT_NEAR(ray.hit.value(), travelled, 1e-3);

    const inspect::Probe probe =
        inspect::buildSliceProbe(*step->ready.pipeline->project, 0, headless().context()).value();
    const FieldSlice slice =
        inspect::readSlice(step->renderer, probe, {{0, 0, 2}, {96, 0, 0}, {0, 48, 0}}, {}).value();
    EXPECT_NEAR(slice.distances.at(96 + 3), length(glm::dvec3(3.5, 0.75, 2)) - 1, 1e-4);
}

}  // namespace
}  // namespace raytoy::test
