#include <gmock/gmock.h>

#include <random>

#include "base/numbered_name.h"
#include "io/disk_files.h"
#include "io/sound_reader.h"
#include "io/video_reader.h"
#include "support/sounds.h"

namespace raytoy::test {
namespace {

class MediaReading : public testing::Test {
protected:
    void make(const std::string& line) const { ffmpeg(folder.path(), line); }

    static int numberOf(const std::shared_ptr<const Image>& frame) {
        return frame ? (frame->at(4, 2)[0] + 4) / 8 : -1;
    }

    void cut(const std::string& name) const {
        const std::string whole = readFile(folder / name);
        folder.write(name, whole.substr(0, whole.size() * 2 / 3));
    }

    TempFolder folder;
    Diagnostics warnings;
};

struct Container {
    std::string name;
    std::string options;
};

void PrintTo(const Container& container, std::ostream* stream) {
    *stream << container.name;
}

class VideoReading : public MediaReading, public testing::WithParamInterface<Container> {};

TEST_P(VideoReading, TheFrameIsTheLastThatHasStartedInAnyOrderOfTimes) {
    make(countingVideo(30) + " " + GetParam().options + " " + GetParam().name);
    const io::OpenedVideo opened = io::openVideo(folder / GetParam().name, warnings);
    EXPECT_NEAR(opened.video->seconds(), 3, 1e-6);
    const std::unique_ptr<VideoReader> reader = opened.video->open(false);
    for (int frame = 50; frame < 70; ++frame)
        ASSERT_EQ(numberOf(reader->frameAt(frame / 20.0, {})), frame / 2 % 30) << frame;
    for (const auto& [time, number] :
         {std::pair{1.299, 12}, {0.0, 0}, {2.95, 29}, {-0.05, 29}, {3000.7, 7}, {1.3, 13}})
        EXPECT_EQ(numberOf(reader->frameAt(time, {})), number) << time;
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_THAT(reader->warnings(), testing::IsEmpty());
}

// A large picture is read with seeks, and a small one is kept in memory.
INSTANTIATE_TEST_SUITE_P(
    , VideoReading,
    testing::Values(
        Container{"a.mp4", "-s 640x480 -sws_flags neighbor -vf pad=64:48 -pix_fmt yuv420p -g 7 -bf 2"},
        Container{"late.mkv", "-s 640x480 -sws_flags neighbor -pix_fmt yuv420p -g 7 -output_ts_offset 5"},
        Container{"a.webm", "-c:v libvpx -pix_fmt yuv420p -b:v 1M -crf 4 -qmax 10"},
        Container{"a.ogv", "-q:v 10 -pix_fmt yuv420p"}, Container{"a.avi", "-q:v 1"},
        Container{
            "a.gif",
            "-vf split[a][b];[a]trim=end_frame=30,palettegen[p];[b]trim=end_frame=30[c];[c][p]paletteuse"}));

TEST_F(MediaReading, FramesOfDifferentLengthsKeepTheirOwnTimes) {
    make(countingVideo(30) +
         " -vf settb=1/1000,setpts=N*N*20 -vsync vfr -enc_time_base 1/1000 -s 640x480 -sws_flags neighbor "
         "-c:v mpeg4 -q:v 1 -g 5 a.mkv");
    const std::unique_ptr<VideoReader> reader = io::openVideo(folder / "a.mkv", warnings).video->open(true);
    std::mt19937 random(5);
    for (int round = 0; round < 8; ++round) {
        const int number = static_cast<int>(random() % 29);
        const double time = 0.02 * (number + 1) * (number + 1) - 0.002;
        const std::shared_ptr<const Image> frame = reader->frameAt(time, {});
        EXPECT_NEAR(frame->at(4, 478)[0], 8 * number, 3) << time;
    }
}

TEST_F(MediaReading, ACutVideoPlaysWhatItHasAndSaysSo) {
    make(countingVideo(30) + " -c:v mjpeg a.mkv");
    cut("a.mkv");
    const io::OpenedVideo opened = io::openVideo(folder / "a.mkv", warnings);
    EXPECT_EQ(numberOf(opened.video->open(false)->frameAt(1, {})), 10);
    EXPECT_LT(opened.video->seconds(), 2.1);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(describe(warnings[0]),
                testing::HasSubstr("a.mkv: warning: the file is damaged or cut short"));
}

TEST_F(MediaReading, APlaylistWithAVideosEndingIsNotFollowed) {
    make(countingVideo(3) + " real.mp4");
    folder.write("list.mp4", "ffconcat version 1.0\nfile real.mp4\n");
    EXPECT_THROW(io::openVideo(folder / "list.mp4", warnings), Error);
}

TEST_F(MediaReading, ASequenceGoesByItsNumbersAndSkipsABrokenImage) {
    make(countingVideo(6) + " -start_number 8 take2-%d.png");
    folder.write("take2-11.png", "broken");
    folder.write("take2-011.png", "not of the sequence");
    io::DiskFiles disk;
    const std::vector<Path> files = numberedFiles(folder / "take2-%d.png", disk);
    ASSERT_EQ(files.size(), 6U);
    const std::unique_ptr<VideoReader> reader = io::openSequence(files, 10).video->open(false);
    for (const auto& [time, number] :
         {std::pair{0.3, 2}, {0.0, 0}, {0.1, 1}, {0.2, 2}, {0.35, 2}, {0.4, 4}, {0.7, 1}})
        EXPECT_EQ(numberOf(reader->frameAt(time, {})), number) << time;
    EXPECT_THAT(reader->warnings().at(0).place.file, testing::EndsWith("take2-11.png"));
}

TEST_F(MediaReading, ATrackKeepsItsLevelInMonoStereoAndAtAnotherRateAndRepeats) {
    make("-f lavfi -i aevalsrc=0.5*sin(2*PI*100*t):s=48000:d=0.5 mono.flac");
    make("-f lavfi -i aevalsrc=0.5*sin(2*PI*100*t)|-0.25:s=44100:d=0.5 stereo.wav");
    for (const std::string name : {"mono.flac", "stereo.wav"}) {
        const auto track = io::decodeTrack(folder / name, warnings);
        EXPECT_EQ(track->length, 22050);
        std::vector<sound::Sample> samples(30000);
        track->read(-100, samples);
        EXPECT_EQ(samples[99], sound::Sample{});
        for (const int index : {1234, 25000}) {
            const float left = sine(100, 0.5)((index - 100) / 44100.0).left;
            EXPECT_NEAR(samples[static_cast<size_t>(index)].left, left, 1e-3) << name;
            EXPECT_NEAR(samples[static_cast<size_t>(index)].right, name == "mono.flac" ? left : -0.25, 1e-3)
                << name;
        }
        EXPECT_NEAR(track->peaks.at(3), 127, 1);
    }
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(MediaReading, ACutTrackPlaysWhatItHasAndSaysSo) {
    for (const std::string name : {"a.wav", "a.mp3", "a.flac"}) {
        make("-f lavfi -i sine=d=3 " + name);
        cut(name);
        warnings.clear();
        EXPECT_NEAR(io::decodeTrack(folder / name, warnings)->seconds(), 2, 0.4) << name;
        EXPECT_EQ(warnings.size(), 1U) << name;
    }
}

}  // namespace
}  // namespace raytoy::test
