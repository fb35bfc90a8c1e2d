#include "sound/analyzer.h"

#include <gmock/gmock.h>

#include <random>

#include "sound/live_analyzer.h"
#include "support/sounds.h"

namespace raytoy::test {
namespace {

const sound::Layouts everything = sound::Layouts().set();

sound::Spectra spectraOf(const Signal& signal, double time,
                         sound::Layouts wanted = sound::only(sound::Layout::Shadertoy)) {
    return sound::Analyzer(std::make_shared<ComputedTrack>(signal)).at(time, wanted).value();
}

void expectBytes(const std::array<uint8_t, 1024>& bytes, size_t first, const std::vector<int>& expected) {
    for (size_t index = 0; index < expected.size(); ++index)
        EXPECT_NEAR(bytes[first + index], expected[index], 1) << index;
}

/// Two tones that swell, so that every block differs.
sound::Sample swelling(double time) {
    return {static_cast<float>(0.3 * time * std::sin(tau * 440 * time)),
            static_cast<float>(0.2 * std::sin(tau * 1000 * time))};
}

// The figures are those of Chromium's AnalyserNode.
TEST(Analyzer, ItGivesTheBrowsersLevelsAndWave) {
    const sound::Spectra onABin = spectraOf(sine(1378.125, 0.1), 1);
    expectBytes(onABin.levels, 62, {167, 225, 242, 225, 167, 0});
    expectBytes(onABin.wave, 0, {137, 138, 139, 140});
    expectBytes(spectraOf(sine(1378.125, 0.01), 1).levels, 62, {94, 152, 169, 152, 94, 0});
    const sound::Spectra loud = spectraOf(sine(440, 0.5), 1);
    expectBytes(loud.levels, 17, {78, 168, 255, 255, 255, 250, 146, 81});
    expectBytes(loud.wave, 0, {102, 98, 94, 91});

    const Signal tone = sine(1378.125, 0.1);
    expectBytes(spectraOf([&](double time) { return sound::Sample{tone(time).left}; }, 1).levels, 64, {220});
    const Signal ending = [&](double time) { return time < 0.5 ? tone(time) : sound::Sample{}; };
    expectBytes(spectraOf(ending, 0.75).levels, 64, {142});
    expectBytes(spectraOf(ending, 1).levels, 64, {36});
    EXPECT_THAT(spectraOf(ending, 1).wave, testing::Each(128));
    EXPECT_THAT(spectraOf(tone, -3).levels, testing::Each(0));
}

TEST(Analyzer, BonzomaticsSpectraFollowTheirFormulasFrameByFrame) {
    EXPECT_NEAR(spectraOf(sine(1378.125, 0.1), 1, everything).fft[64], 0.2, 1e-5);
    const sound::Spectra spectra = spectraOf(swelling, 3, everything);
    for (const int bin : {0, 20, 46, 1023}) {
        double fft = 0;
        double smoothed = 0;
        double damped = 0;
        double integrated = 0;
        for (int frame = 0; frame <= 180; ++frame) {
            fft = 2 * fourierMagnitude(swelling, 735 * frame, bin) / 1024;
            smoothed = 0.9 * smoothed + 0.1 * fft;
            damped = 0.6 * damped + 0.4 * fft;
            integrated += damped;
        }
        const auto index = static_cast<size_t>(bin);
        EXPECT_NEAR(spectra.fft[index], fft, 1e-5) << bin;
        EXPECT_NEAR(spectra.smoothed[index], smoothed, 1e-5) << bin;
        EXPECT_NEAR(spectra.integrated[index], integrated, 1e-3) << bin;
    }
}

TEST(Analyzer, TheIntegralWrapsAt1024) {
    // A tone on a bin adds twice its amplitude in each frame, once the first three blocks have filled.
    const auto at = [](double time) {
        return spectraOf(sine(1378.125, 5), time, sound::only(sound::Layout::Integrated)).integrated[64];
    };
    EXPECT_NEAR(at(2) - at(1), 600 - 1024, 0.1);
}

TEST(Analyzer, WhatItGivesDependsOnTheTimeAlone) {
    sound::Analyzer wandering(std::make_shared<ComputedTrack>(swelling));
    std::mt19937 random(7);
    for (int round = 0; round < 6; ++round) {
        const double time = std::uniform_real_distribution(0.0, 1.0)(random);
        const sound::Spectra fresh = spectraOf(swelling, time, everything);
        const sound::Spectra again = wandering.at(time, everything).value();
        EXPECT_EQ(again.levels, fresh.levels);
        EXPECT_EQ(again.smoothed, fresh.smoothed);
        EXPECT_EQ(again.integrated, fresh.integrated);
    }
    EXPECT_FALSE(wandering.at(1e4, everything, [] { return false; }));
}

TEST(Analyzer, SoundThatArrivesInPiecesGivesTheSame) {
    sound::LiveAnalyzer live;
    std::vector<sound::Sample> samples(441);
    for (int piece = 0; piece < 50; ++piece) {
        ComputedTrack(swelling).read(piece * std::ssize(samples), samples);
        live.add(samples);
    }
    const sound::Spectra expected = spectraOf(swelling, 0.5, everything);
    EXPECT_EQ(live.newest()->levels, expected.levels);
    EXPECT_EQ(live.newest()->integrated, expected.integrated);
}

}  // namespace
}  // namespace raytoy::test
