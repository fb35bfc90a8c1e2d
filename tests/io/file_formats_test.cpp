#include "base/file_formats.h"

#include <gmock/gmock.h>

#include "io/video_writer.h"
#include "support/pictures.h"
#include "support/program.h"

namespace raytoy::test {
namespace {

constexpr Size testSize = {16, 16};

Image filledWith(Rgb color, int channels = 3) {
    Image image(testSize, channels);
    for (size_t index = 0; index < image.byteCount(); ++index) {
        const size_t channel = index % static_cast<size_t>(channels);
        image.at()[index] = static_cast<uint8_t>(channel < 3 ? color.at(channel) : 77);
    }
    return image;
}

void expectStillReadsBack(const FileFormat& format, ImageFormat encoder) {
    Image image = filledWith({200, 130, 90}, format.alpha ? 4 : 3);
    if (format.depth == SampleType::Float) {
        image = Image(testSize, 3, SampleType::Float);
        std::fill_n(image.at<float>(), testSize.area() * 3, 4.F);
    }
    const Image read = io::decodeImage(io::encodeImage(image, encoder), "a");
    ASSERT_EQ(read.size(), testSize);
    ASSERT_EQ(read.type(), format.depth);
    if (format.depth == SampleType::Float) {
        EXPECT_EQ(read.at<float>()[2], 4);
        EXPECT_EQ(read.at<float>()[3], 1);
    } else {
        EXPECT_LE(difference(rgbAt(read, 8, 8), {200, 130, 90}), 2);
        EXPECT_EQ(read.at()[3], format.alpha ? 77 : 255);
    }
}

void expectVideoReadsBack(const FileFormat& format, VideoFormat encoder, int frameCount) {
    const TempFolder folder;
    const std::string name = "a" + std::string(format.endings.front());
    io::VideoWriter writer(folder / name, encoder, {testSize, 25, frameCount});
    writer.write(filledWith({200, 130, 90}));
    writer.write(filledWith({20, 60, 220}));
    writer.finish();
    ASSERT_EQ(runProgram({"ffmpeg", "-i", name, "-vf", "fps=25", "%d.png"}, {folder.path()}).status, 0);
    EXPECT_LE(difference(rgbAt(loadPicture(folder / "2.png"), 8, 8), {20, 60, 220}), 5);
    if (format.readable) {
        EXPECT_LE(difference(rgbAt(loadPicture(folder / name), 8, 8), {200, 130, 90}), 5);
    }
}

TEST(FileFormats, EveryRowThatCanBeWrittenReadsBack) {
    for (const FileFormat& format : fileFormats()) {
        SCOPED_TRACE(format.name);
        if (const auto* still = std::get_if<ImageFormat>(&format.encoder))
            expectStillReadsBack(format, *still);
        if (const auto* video = std::get_if<VideoFormat>(&format.encoder))
            expectVideoReadsBack(format, *video, 2);
    }
}

TEST(FileFormats, AGifTooLongForOnePaletteReadsBackToo) {
    expectVideoReadsBack(*fileFormatOf("a.gif"), VideoFormat::Gif, 10'000'000);
}

TEST(FileFormats, AnEndingFindsItsRowInEitherCase) {
    EXPECT_EQ(fileFormatOf("a.JPEG"), fileFormatOf("b.jpg"));
    EXPECT_EQ(fileFormatOf("a.glsl"), nullptr);
    EXPECT_TRUE(fileFormatOf("a.dds")->readable);
    EXPECT_TRUE(isSoundOrVideo("a.FLAC"));
    EXPECT_TRUE(isSoundOrVideo("a.mov"));
    EXPECT_FALSE(isSoundOrVideo("a.gif"));
}

TEST(FileFormats, AGifRateHasADelayOfWholeHundredths) {
    EXPECT_EQ(nearestGifRate(60), 50);
    EXPECT_EQ(nearestGifRate(30), 100.0 / 3);
    EXPECT_EQ(nearestGifRate(24), 25);
    EXPECT_EQ(nearestGifRate(12), 12.5);
    EXPECT_EQ(nearestGifRate(0.5), 0.5);
}

}  // namespace
}  // namespace raytoy::test
