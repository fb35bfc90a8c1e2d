#include <gmock/gmock.h>

#include <cmath>

#include "playback/auto_scale.h"
#include "playback/frame_pacer.h"

namespace raytoy::playback {
namespace {

TEST(FramePacer, HoldsTheDisplaysRateOnAnyTimer) {
    for (const double tick : {1e-6, 0.001, 0.0156}) {
        FramePacer pacer;
        int frames = 0;
        for (double now = 100; now < 110; ++frames) {
            pacer.beginFrame(now, 60);
            now += 0.002;
            if (const double wait = pacer.secondsUntilDue(now); wait > 0)
                now = std::ceil((now + wait) / tick) * tick;
        }
        EXPECT_THAT(frames, testing::AllOf(testing::Ge(600), testing::Le(635))) << tick;
    }
}

TEST(FramePacer, MakesUpForOneFrameAfterASleep) {
    FramePacer pacer;
    pacer.beginFrame(50, 60);
    pacer.beginFrame(50, 60);
    EXPECT_NEAR(pacer.secondsUntilDue(50), 0.95 / 60, 1e-9);
}

double scaleAfter(std::initializer_list<double> frames, double fixed = 0) {
    AutoScale scale;
    for (const double seconds : frames) scale.observe(fixed, seconds);
    return scale.scale();
}

TEST(AutoScale, ReachesThirtyFramesASecondAndComesBack) {
    EXPECT_EQ(scaleAfter({0.04}), 1);
    EXPECT_EQ(scaleAfter({0.125}), 0.5);
    EXPECT_EQ(scaleAfter({2.5}), 0.125);
    EXPECT_EQ(scaleAfter({2.5, 0.01}), 1);
}

TEST(AutoScale, IgnoresAStallAndSmallChanges) {
    EXPECT_EQ(scaleAfter({0.01, 1, 1, 0.01}), 1);
    EXPECT_EQ(scaleAfter({0.01, 1, 1, 1}), 0.175);
    EXPECT_EQ(scaleAfter({0.045, 0.04, 0.036}), 0.7);
}

TEST(AutoScale, LeavesAPictureSharpBesideSlowerFeedback) {
    EXPECT_EQ(scaleAfter({0.1}, 0.5), 1);
}

}  // namespace
}  // namespace raytoy::playback
