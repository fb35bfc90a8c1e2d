#pragma once

#include <complex>
#include <cstring>
#include <numbers>

#include "sound/sound_source.h"
#include "support/program.h"

namespace raytoy::test {

constexpr double tau = 2 * std::numbers::pi;

/// Sound as a function of the time in seconds.
using Signal = std::function<sound::Sample(double)>;

inline Signal sine(double hertz, double amplitude) {
    return [=](double time) {
        const auto value = static_cast<float>(amplitude * std::sin(tau * hertz * time));
        return sound::Sample{value, value};
    };
}

class ComputedTrack : public sound::Track {
public:
    explicit ComputedTrack(Signal signal) : signal_(std::move(signal)) { length = INT32_MAX; }

    void read(int64_t first, std::span<sound::Sample> samples) const override {
        for (sound::Sample& sample : samples) {
            sample = first < 0 ? sound::Sample{} : signal_(static_cast<double>(first) / 44100);
            ++first;
        }
    }

private:
    Signal signal_;
};

/// One term of the discrete Fourier transform, by its definition, of the 2048 samples before `end`.
inline double fourierMagnitude(const Signal& signal, int end, int bin) {
    std::complex<double> sum;
    for (int index = std::max(0, 2048 - end); index < 2048; ++index) {
        const sound::Sample sample = signal((end - 2048 + index) / 44100.0);
        sum += std::polar(1.0, -tau * bin * index / 2048) * ((sample.left + sample.right) / 2.0);
    }
    return std::abs(sum);
}

/// Runs ffmpeg in `folder` with `line`, which is split at its spaces, and returns its standard output.
inline std::string ffmpeg(const Path& folder, const std::string& line) {
    Words command = {"ffmpeg", "-v", "error", "-y"};
    for (const std::string_view word : split(line, ' ')) command.emplace_back(word);
    const Outcome outcome = runProgram(command, {folder});
    if (outcome.status != 0) throw std::runtime_error(line + ": " + outcome.err);
    return outcome.out;
}

template <typename Number>
std::vector<Number> numbersIn(std::string_view bytes) {
    std::vector<Number> numbers(bytes.size() / sizeof(Number));
    if (!numbers.empty()) std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(Number));
    return numbers;
}

/// ffmpeg's source of a video at 10 frames a second, whose frame N is the grey 8 N, over a lower half of
/// blue.
inline std::string countingVideo(int frames, const std::string& size = "32x16") {
    return "-f lavfi -i color=s=" + size +
           ":r=10,format=gbrp,geq=r=8*N*lt(Y\\,H/2):g=8*N*lt(Y\\,H/2):b=if(lt(Y\\,H/2)\\,8*N\\,255)" +
           " -frames:v " + std::to_string(frames);
}

}  // namespace raytoy::test
