#include "render/slicer.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>

namespace raytoy::render {
namespace {

TEST(Slicer, CoversAnAreaExactlyOnce) {
    std::mt19937 random(5);
    const auto upTo = [&](unsigned most) { return static_cast<int>(random() % most) + 1; };
    for (int round = 0; round < 100; ++round) {
        const Rect area = {upTo(9), upTo(9), upTo(300), upTo(150)};
        std::vector<int> visits(area.size().area());
        for (Slicer slicer(area, 1, 1.0 / upTo(20000), 256); !slicer.finished();
             slicer.took(upTo(30) / 10.0)) {
            const Rect slice = slicer.next();
            for (int pixel = 0; pixel < slice.width * slice.height; ++pixel) {
                const int row = slice.y - area.y + pixel / slice.width;
                ++visits.at(row * area.width + slice.x - area.x + pixel % slice.width);
            }
        }
        ASSERT_EQ(std::ranges::count(visits, 1), std::ssize(visits)) << "round " << round;
    }
}

struct SlicedFrame {
    double seconds = 0;
    double longestSlice = 0;
};

/// 1280x720 in slices of 5 ms, on a driver that takes `secondsFor` so many pixels.
SlicedFrame sliceFrame(double knownSecondsPerPixel, const std::function<double(double)>& secondsFor) {
    SlicedFrame frame;
    for (Slicer slicer({0, 0, 1280, 720}, 0.005, knownSecondsPerPixel, 256); !slicer.finished();) {
        const double seconds = secondsFor(static_cast<double>(slicer.next().size().area()));
        slicer.took(seconds);
        frame = {frame.seconds + seconds, std::max(frame.longestSlice, seconds)};
    }
    return frame;
}

TEST(Slicer, KeepsSlicesShortWhereTheirPixelsAreWhatCosts) {
    for (const double known : {0.0, 5e-6}) {
        EXPECT_LT(sliceFrame(known, [](double pixels) { return 3e-4 + pixels * 5e-6; }).longestSlice, 0.008);
    }
}

TEST(Slicer, FillsAGpuThatIsAsSlowOverOnePixelAsOverThousands) {
    // In one piece the frame takes 0.92 s, and in the smallest slices 72 s.
    for (const double known : {0.0, 1e-6, 1e-4}) {
        const SlicedFrame frame =
            sliceFrame(known, [](double pixels) { return std::max(0.02, pixels * 1e-6); });
        EXPECT_LT(frame.seconds, 2) << known;
        EXPECT_LT(frame.longestSlice, 0.06) << known;
    }
}

TEST(Slicer, DoesNotMultiplyTheWaitsOfABusyMachine) {
    std::mt19937 random(3);
    // In one piece the frame takes 0.1 s, and in the smallest slices 29 s.
    for (const double known : {0.0, 1e-7, 1e-5}) {
        const auto secondsFor = [&](double pixels) {
            return 0.004 + static_cast<double>(random() % 9) * 0.001 + pixels * 1e-7;
        };
        EXPECT_LT(sliceFrame(known, secondsFor).seconds, 1.5) << known;
    }
}

}  // namespace
}  // namespace raytoy::render
