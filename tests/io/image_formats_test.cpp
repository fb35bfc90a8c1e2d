#include <gmock/gmock.h>

#include "base/diagnostic.h"
#include "io/image_reader.h"
#include "io/image_writer.h"
#include "support/pictures.h"

namespace raytoy::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> pixelOf(const std::string& bytes, int x = 0, int y = 0) {
    const Image image = io::decodeImage(bytes, "a");
    if (image.type() == SampleType::Short) return {image.at<uint16_t>(x, y), image.at<uint16_t>(x, y) + 4};
    return {image.at(x, y), image.at(x, y) + 4};
}

std::string refusalOf(const std::string& bytes) {
    try {
        io::decodeImage(bytes, "a");
    } catch (const Error& error) {
        return error.what();
    }
    return "no fault";
}

/// The picture's blocks of 8 by 8 pixels as digits, row by row.
std::string blocksOf(const Image& image) {
    std::string digits;
    for (int y = 4; y < image.size().height; y += 8) {
        for (int x = 4; x < image.size().width; x += 8) digits += std::to_string((*image.at(x, y) + 20) / 40);
        digits += ' ';
    }
    return digits;
}

TEST(ImageFormats, EachExifOrientationComesOutUpright) {
    Image stored({24, 16}, 3);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 24; ++x) std::fill_n(stored.at(x, y), 3, 40 * (1 + x / 8 + y / 8 * 3));
    }
    const std::string jpeg = io::encodeImage(stored, io::ImageFormat::Jpeg);
    const std::string png = io::encodeImage(stored, io::ImageFormat::Png);
    const char* const upright[] = {"123 456 ",  "321 654 ",  "654 321 ",  "456 123 ",
                                   "14 25 36 ", "41 52 63 ", "63 52 41 ", "36 25 14 "};
    for (char value = 1; value <= 8; ++value) {
        const std::string big = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s;
        const std::string little = "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
        for (const std::string& file :
             {std::string(jpeg).insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + big),
              std::string(jpeg).insert(20, "\xFF\xE1\0\x22"s + "Exif\0\0"s + little),
              std::string(png).insert(33, "\0\0\0\x1A"s + "eXIf" + big + "\0\0\0\0"s)}) {
            EXPECT_EQ(blocksOf(io::decodeImage(file, "a")), upright[value - 1]);
        }
    }
}

TEST(ImageFormats, NetpbmIsScaledToItsMaximum) {
    EXPECT_THAT(pixelOf("P6 1 1 15\n\x0F\x05\0"s), ElementsAre(255, 85, 0, 255));
    EXPECT_THAT(pixelOf("P6\r\n1 1\r\n255\r\n\n\2\3"), ElementsAre(10, 2, 3, 255));
    EXPECT_THAT(pixelOf("P3\r\n# note\r\n2 1\r\n100\r\n0 0 0\r\n100 20 # note\n 300", 1),
                ElementsAre(255, 51, 255, 255));
    EXPECT_THAT(pixelOf("P2 1 1 1000 200"), ElementsAre(13107, 13107, 13107, 65535));
    EXPECT_THAT(pixelOf("P5 1 1 65535\n\x12\x34"), ElementsAre(0x1234, 0x1234, 0x1234, 65535));
    for (const char* cut : {"P6 1 1 255\n\1\2", "P3 1 1 255 10 20", "P3 1"})
        EXPECT_THAT(refusalOf(cut), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("P3 1 1 0 0 0 0"), HasSubstr("maximum"));
}

/// A header for three pixels by two.
std::string ddsHeader(const std::string& pixelFormat) {
    std::string header = "DDS \x7C\0\0\0\0\0\0\0\2\0\0\0\3"s;
    header.resize(80);
    header += pixelFormat;
    header.resize(128);
    return header;
}

TEST(ImageFormats, DdsIsDecoded) {
    const auto dxt = [](const char* code, const std::string& data) {
        return ddsHeader("\4\0\0\0"s + code) + data;
    };
    // Red and blue, with the codes 0, 1 and 2 in the first row and 3 in the second.
    const std::string colors = "\0\xF8\x1F\0\x24\3\0\0"s;
    EXPECT_THAT(pixelOf(dxt("DXT1", colors), 1), ElementsAre(0, 0, 255, 255));
    EXPECT_THAT(pixelOf(dxt("DXT1", colors), 2), ElementsAre(170, 0, 85, 255));
    EXPECT_THAT(pixelOf(dxt("DXT1", "\x1F\0\0\xF8\x24\3\0\0"s), 0, 1), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(pixelOf(dxt("DXT3", "\0\0\xF3\0\0\0\0\0"s + colors), 0, 1), ElementsAre(85, 0, 170, 51));
    EXPECT_THAT(pixelOf(dxt("DXT5", "\x46\0\x18\0\0\0\0\0"s + colors), 1), ElementsAre(0, 0, 255, 50));
    const std::string bgr =
        ddsHeader("\x40\0\0\0\0\0\0\0\x18\0\0\0\0\0\xFF\0\0\xFF\0\0\xFF"s) + std::string(15, '\0') + "\1\2\3";
    EXPECT_THAT(pixelOf(bgr, 2, 1), ElementsAre(3, 2, 1, 255));
    for (const std::string& whole : {bgr, dxt("DXT1", colors)}) {
        for (size_t kept = 4; kept < whole.size(); ++kept)
            EXPECT_THAT(refusalOf(whole.substr(0, kept)), HasSubstr("cut short"));
    }
    EXPECT_THAT(refusalOf(dxt("ATI2", colors)), HasSubstr("DDS"));
}

TEST(ImageFormats, ThoseThatAreNotReadAreNamed) {
    const std::pair<std::string, const char*> cases[] = {
        {"\0\0\0 ftypavif"s, "AVIF"},
        {"\0\0\0 ftypheic"s, "HEIC"},
        {"MM\0*"s, "TIFF"},
        {"\xABKTX 20", "KTX"},
        {"<?xml version='1.0'?>\n<svg>", "SVG"},
        {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"}};
    for (const auto& [bytes, name] : cases) EXPECT_THAT(refusalOf(bytes), HasSubstr(name));
}

}  // namespace
}  // namespace raytoy::test
