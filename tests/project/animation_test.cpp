#include "project/animation.h"

#include <gmock/gmock.h>

#include <random>

namespace raytoy::test {
namespace {

double at(const Automation& automation, double time) {
    return automation.valueAt(time).at(0);
}

TEST(Keyframes, EachCurveHasItsShapeAndTheEndsAreHeld) {
    const Automation keys = {"float", {{1, {10}, Curve::Hold}, {2, {20}, Curve::Linear}, {4, {30}}}};
    for (const auto& [time, value] :
         {std::pair{-5.0, 10.0}, {1.99, 10}, {2, 20}, {2.5, 22.5}, {4, 30}, {99, 30}})
        EXPECT_DOUBLE_EQ(at(keys, time), value) << time;
    const Automation eased = {"float", {{0, {0}, Curve::Smooth}, {2, {1}}}};
    EXPECT_DOUBLE_EQ(at(eased, 0.5), 3 * 0.25 * 0.25 - 2 * 0.25 * 0.25 * 0.25);
}

TEST(Keyframes, ASmoothCurveHasNoCornerAndNeverOvershoots) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> number(0.1, 1);
    Automation curve;
    for (int key = 0; key < 40; ++key)
        curve.setKey({key + number(random) / 2, {number(random)}, Curve::Smooth});
    for (size_t key = 1; key < curve.keys.size(); ++key) {
        const Keyframe& from = curve.keys[key - 1];
        const Keyframe& to = curve.keys[key];
        constexpr double step = 1e-6;
        EXPECT_NEAR(at(curve, to.time + step) - to.value[0], to.value[0] - at(curve, to.time - step), 1e-9);
        for (int tenth = 1; tenth < 10; ++tenth) {
            const double value = at(curve, std::lerp(from.time, to.time, tenth / 10.0));
            EXPECT_GE((value - from.value[0]) * (to.value[0] - value), 0);
        }
    }
}

TEST(Keyframes, WholeNumbersAreRoundedASwitchIsHeldAndABandIsAdded) {
    const Controls controls = {{"count", *glsl::parseType("int"), ControlKind::Number, {0}},
                               {"on", *glsl::parseType("bool"), ControlKind::Toggle, {0}},
                               {"size", *glsl::parseType("float"), ControlKind::Number, {1}},
                               {"other", *glsl::parseType("vec2"), ControlKind::Number, {0, 0}}};
    const Animation animation = {{{"count", {"int", {{0, {0}}, {1, {3}}}}},
                                  {"on", {"bool", {{0, {0}}, {1, {1}}}}},
                                  {"size", {"float", {}, SoundBand{0, 21.5, 4}}},
                                  {"other", {"float", {{0, {7}}}}}}};
    sound::Spectra spectra;
    spectra.levels[1] = 255;
    EXPECT_EQ(animatedValues({}, animation, controls, 0.9, &spectra),
              (Values{{"count", {"int", {3}}}, {"on", {"bool", {0}}}, {"size", {"float", {3}}}}));
}

}  // namespace
}  // namespace raytoy::test
