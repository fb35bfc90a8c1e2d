#include <gmock/gmock.h>

#include <random>

#include "playback/transport.h"
#include "sound/device_clock.h"
#include "sound/mixer.h"
#include "support/sounds.h"

namespace raytoy::test {
namespace {

using sound::Sample;

/// Plays mixes one after another, as a device would.
struct Speakers {
    void play(const sound::Mix& mix, size_t count = 1024) {
        std::vector<Sample> samples(count);
        mixer.fill(mix, now(), samples);
        heard.insert(heard.end(), samples.begin(), samples.end());
    }
    double now() const { return static_cast<double>(heard.size()) / 44100; }

    float largestStep() const {
        float largest = std::abs(heard[0].left);
        for (size_t index = 1; index < heard.size(); ++index)
            largest = std::max(largest, std::abs(heard[index].left - heard[index - 1].left));
        return largest;
    }

    sound::Mixer mixer;
    std::vector<Sample> heard;
};

std::shared_ptr<const sound::DrawnSound> constantSound(int version, float level, int64_t blocks = 8) {
    sound::DrawnSound drawn{version};
    for (int64_t block = 0; block < blocks; ++block)
        drawn.blocks[block] = std::make_shared<std::vector<Sample>>(drawn.blockLength, Sample{level, level});
    return std::make_shared<const sound::DrawnSound>(drawn);
}

TEST(Mixer, ATrackComesOutSampleForSampleAtItsTimeAndSpeed) {
    const Signal tone = sine(300, 0.5);
    for (const double speed : {1.0, 2.0}) {
        Speakers speakers;
        for (int buffer = 0; buffer < 3; ++buffer)
            speakers.play({{7, 0, speed}, {std::make_shared<ComputedTrack>(tone)}, nullptr, 0.5F});
        for (size_t index = 256; index < speakers.heard.size(); ++index)
            ASSERT_NEAR(speakers.heard[index].right,
                        tone(7 + speed * static_cast<double>(index) / 44100).right / 2, 1e-6)
                << index;
    }
}

TEST(Mixer, NoChangeClicks) {
    Speakers speakers;
    sound::Mix mix = {{0, 0, 1}, {}, constantSound(1, 0.9F)};
    const auto after = [&](const std::function<void()>& change) {
        change();
        speakers.play(mix);
    };
    after([] {});
    after([&] { mix.drawn = constantSound(2, -0.9F); });
    EXPECT_EQ(speakers.heard.back().left, -0.9F);
    after([&] { mix.volume = 0; });
    after([&] { mix.volume = 1; });
    // The drawing falls behind at the end of the second block.
    for (int buffer = 0; buffer < 5; ++buffer) after([&] { mix.drawn = constantSound(2, -0.9F, 2); });
    EXPECT_EQ(speakers.heard.back().left, 0);
    after([&] { mix.tracks = {std::make_shared<ComputedTrack>(sine(20, 0.9))}; });
    after([&] { mix.playhead = {0.5375, speakers.now(), 1, TimeRange{0.51, 0.545}}; });
    after([&] { mix.playhead.speed = 0; });
    EXPECT_EQ(speakers.heard.back().left, 0);
    EXPECT_LT(speakers.largestStep(), 0.012);
}

TEST(Mixer, NeitherNanNorAnOverloadGetsOut) {
    Speakers speakers;
    const Signal wild = [](double time) { return Sample{std::nanf(""), time < 0.01 ? 1e30F : -HUGE_VALF}; };
    speakers.play({{0, 0, 1}, {std::make_shared<ComputedTrack>(wild)}, nullptr, 50});
    for (const Sample sample : speakers.heard) {
        ASSERT_EQ(sample.left, 0);
        ASSERT_LE(std::abs(sample.right), 1);
    }
    EXPECT_EQ(speakers.heard.back().right, -1);
}

class OneClock : public testing::TestWithParam<playback::Transport::Stepping> {};

/// The device's crystal is 0.1% fast, which would be 0.6 s in all, and it asks for each buffer up to 10 ms
/// off its time.
TEST_P(OneClock, PictureAndSoundStayTogetherForTenMinutesThroughAPauseASeekAndSlowFrames) {
    constexpr double latency = 0.09;
    constexpr double bufferSeconds = 512 / 44100.0 / 1.001;
    std::mt19937 random(1);
    sound::DeviceClock clock;
    playback::Transport transport;
    transport.setLatency(latency);
    double nextFrame = 0;
    double previousClock = 0;
    double worst = 0;
    // What is heard, by the number of its buffer.
    std::vector<double> heard;
    for (int buffer = 0; buffer * bufferSeconds < 600; ++buffer) {
        const double now = buffer * bufferSeconds;
        const double heardAt =
            clock.takeSamples(now + std::uniform_real_distribution(-0.01, 0.01)(random), 512, latency);
        if (buffer > 0) {
            ASSERT_NEAR(heardAt - previousClock, 512 / 44100.0, 1e-9);
        }
        previousClock = heardAt;
        heard.push_back(transport.playhead().timeAt(heardAt));
        if (now < nextFrame) continue;
        nextFrame = now + (buffer % 997 == 0 ? 2.5 : 0.016);
        const bool isPaused = now > 100 && now < 110;
        if (now > 200 && transport.time() < 1000) transport.seek(1000);
        transport.tick(clock.now(now), !isPaused);
        if (isPaused) continue;
        const double shownAt = now + transport.advance(GetParam());
        const double place = (shownAt - latency) / bufferSeconds;
        const bool settles = now < 1 || (now > 110 && now < 113) || (now > 200 && now < 203);
        if (settles || place >= buffer) continue;
        const double soundTime =
            heard.at(static_cast<size_t>(place)) + (place - std::floor(place)) * bufferSeconds;
        worst = std::max(worst, std::abs(soundTime - transport.time()));
    }
    EXPECT_GT(transport.time(), 1395);
    // A frame on the grid of feedback is up to one step old already.
    EXPECT_LT(worst, GetParam() == playback::Transport::Stepping::OnGrid ? 1.3 / 60 : 0.5 / 60);
}

INSTANTIATE_TEST_SUITE_P(, OneClock,
                         testing::Values(playback::Transport::Stepping::Free,
                                         playback::Transport::Stepping::Rounded,
                                         playback::Transport::Stepping::OnGrid));

}  // namespace
}  // namespace raytoy::test
