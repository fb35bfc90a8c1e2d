#pragma once

#include <cstddef>
#include <cstdint>

/// The limits on input. docs/limits.md lists the same figures.
namespace raytoy::limits {

constexpr size_t mebibyte = size_t{1} << 20;

constexpr size_t sourceBytes = 16 * mebibyte;
constexpr size_t exportBytes = 64 * mebibyte;
constexpr size_t imageFileBytes = 256 * mebibyte;
constexpr size_t savedPngBytes = 1024 * mebibyte;
constexpr size_t settingsBytes = 16 * mebibyte;
constexpr size_t imagePixels = size_t{8192} * 8192;
constexpr size_t tokens = 2'000'000;
constexpr int includeDepth = 64;
constexpr int nesting = 200;
constexpr int chainedOperators = 10'000;
constexpr size_t passes = 32;
constexpr int channels = 10;
constexpr int pictureSide = 16384;
constexpr int samples = 65536;
constexpr int frames = 100'000'000;
/// Past these, a PNG of feedback reopens with the rest of its frames on time.
constexpr size_t recordedSkips = 10'000;
constexpr int watchValues = 1024;
constexpr int defaultLoopRounds = 1'000'000;

constexpr int64_t trackSeconds = int64_t{3} * 3600;
/// After this long, Bonzomatic's integrated spectrum starts from zero again.
constexpr int64_t integratedSeconds = int64_t{12} * 3600;
constexpr double slowestSpeed = 0.05;
constexpr double fastestSpeed = 4;

/// How many values of ray annotations are read for one pixel.
constexpr int rayMarks = 400;

}  // namespace raytoy::limits
