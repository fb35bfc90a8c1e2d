#include "render/sample_accumulator.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace raytoy::render {
namespace {

/// Moves the numbers `step * i` modulo 1 to the middles of `count` equal cells, keeping their order.
std::vector<double> spreadOverCells(int count, double step) {
    // Half a pixel or more would put a sample into the next pixel once the driver has rounded it.
    constexpr double farthest = 0.49;
    const auto position = [&](size_t index) { return std::fmod(0.5 + step * static_cast<double>(index), 1); };
    std::vector<size_t> order(static_cast<size_t>(count));
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](size_t left, size_t right) { return position(left) < position(right); });
    std::vector<double> offsets(order.size());
    for (size_t cell = 0; cell < order.size(); ++cell) {
        offsets[order[cell]] =
            std::clamp((static_cast<double>(cell) + 0.5) / count - 0.5, -farthest, farthest);
    }
    return offsets;
}

/// Clamps a sample. NaN fails the comparison, and so counts as black instead of spoiling the whole pixel.
float limitSample(float value, float brightest, bool keepsNegative = false) {
    if (keepsNegative && value < 0) return std::max(value, -brightest);
    return std::min(value > 0 ? value : 0.0F, brightest);
}

uint16_t shortOf(float value) {
    return static_cast<uint16_t>(std::lrint(limitSample(value, 1) * 65535.0));
}

template <typename Sample, typename Convert>
void divideSums(const Image& sums, int count, Sample* out, Convert convert) {
    const auto* sum = sums.at<float>();
    const bool hasAlpha = sums.channels() == 4;
    for (size_t left = sums.size().area(); left > 0; --left, sum += sums.channels()) {
        const float weight = hasAlpha ? sum[3] : static_cast<float>(count);
        for (int channel = 0; channel < 3; ++channel)
            *out++ = convert(weight > 0 ? sum[channel] / weight : 0);
        if (hasAlpha) *out++ = convert(sum[3] / static_cast<float>(count));
    }
}

}  // namespace

std::vector<Point> samplePattern(int count) {
    // The R2 low-discrepancy sequence, based on the plastic number, covers a square evenly at any length.
    constexpr double plastic = 1.324717957244746;
    const std::vector<double> columns = spreadOverCells(count, 1 / plastic);
    const std::vector<double> rows = spreadOverCells(count, 1 / (plastic * plastic));
    std::vector<Point> pattern(columns.size());
    for (size_t index = 0; index < pattern.size(); ++index) pattern[index] = {columns[index], rows[index]};
    return pattern;
}

Image roundedToShorts(const Image& floats) {
    Image shorts(floats.size(), floats.channels(), SampleType::Short);
    const auto* first = floats.at<float>();
    std::transform(first, first + floats.byteCount() / sizeof(float), shorts.at<uint16_t>(), shortOf);
    return shorts;
}

SampleAccumulator::SampleAccumulator(Size size, int channels, SampleType result, bool keepsNegatives)
    : sums_(size, channels, SampleType::Float), result_(result), keepsNegatives_(keepsNegatives) {
    assert(channels == 3 || channels == 4);
    std::fill_n(sums_.at(), sums_.byteCount(), 0);
}

void SampleAccumulator::add(const Image& sample) {
    assert(sample.size() == sums_.size() && sample.pixelBytes() == sums_.pixelBytes());
    // The float limit is low enough that the maximum number of samples has a finite sum.
    const float brightest = result_ == SampleType::Float ? 1e33F : 1;
    const auto* values = sample.at<float>();
    auto* sums = sums_.at<float>();
    const size_t size = sums_.byteCount() / sizeof(float);
    if (sums_.channels() == 3) {
        for (size_t index = 0; index < size; ++index)
            sums[index] += limitSample(values[index], brightest, keepsNegatives_);
    } else {
        for (size_t red = 0; red < size; red += 4) {
            const float alpha = limitSample(values[red + 3], 1);
            for (size_t index = red; index < red + 3; ++index) {
                sums[index] += limitSample(values[index], brightest, keepsNegatives_) * alpha;
            }
            sums[red + 3] += alpha;
        }
    }
    ++count_;
}

Image SampleAccumulator::mean() const {
    assert(count_ > 0);
    Image image(sums_.size(), sums_.channels(), result_);
    if (result_ == SampleType::Float) {
        divideSums(sums_, count_, image.at<float>(), [](float value) { return value; });
    } else if (result_ == SampleType::Short) {
        divideSums(sums_, count_, image.at<uint16_t>(), shortOf);
    } else {
        divideSums(sums_, count_, image.at(),
                   [](float value) { return static_cast<uint8_t>(std::lrint(std::min(value, 1.0F) * 255)); });
    }
    return image;
}

}  // namespace raytoy::render
