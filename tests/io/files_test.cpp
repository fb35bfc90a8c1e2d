#include <gmock/gmock.h>

#include "base/diagnostic.h"
#include "io/png_record.h"
#include "io/write_file.h"
#include "support/pictures.h"

namespace raytoy::test {
namespace {

TEST(Writing, ALinkStaysALink) {
    const TempFolder folder;
    create_symlink(folder.write("real", "old"), folder / "link");
    io::writeFile(folder / "link", "new");
    EXPECT_TRUE(is_symlink(folder / "link"));
    EXPECT_EQ(readFile(folder / "real"), "new");
}

TEST(Writing, AnAbandonedFileLeavesNothing) {
    const TempFolder folder;
    io::PendingFile(folder / "a").append("half");
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(Writing, ANewFolderRefusesNamesThatLeaveIt) {
    const TempFolder folder;
    for (const char* name : {"../a", "/a", "b/../../a", "..\\a", "C:a"}) {
        EXPECT_THROW(io::writeNewFolder(folder / "new", {{"fine", ""}, {name, ""}}), Error) << name;
        EXPECT_TRUE(is_empty(folder.path()));
    }
}

TEST(Images, SixteenBitsAreKept) {
    // One grey pixel of 0x1234, stored without compression.
    using namespace std::string_view_literals;
    const std::string_view png =
        "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x10\0\0\0\0\x6A\xEE\x47\x16"
        "\0\0\0\x0EIDAT\x78\x01\x01\x03\0\xFC\xFF\0\x12\x34\0\x5B\0\x47\0\0\0\0\0\0\0\0IEND\xAE\x42\x60\x82"sv;
    const Image image = io::decodeImage(png, "a.png");
    ASSERT_EQ(image.type(), SampleType::Short);
    EXPECT_EQ(image.at<uint16_t>()[0], 0x1234);
}

TEST(Images, ARecordCutAnywhereIsAnErrorAndLeavesThePixelsAlone) {
    std::string png = pngOf({1, 1}, {{1, 2, 3}});
    const size_t plainSize = png.size();
    io::insertPngRecord(png, "記録");
    EXPECT_EQ(io::readPngRecord(png, "a.png"), "記録");
    EXPECT_EQ(rgbAt(io::decodeImage(png, "a.png"), 0, 0), (Rgb{1, 2, 3}));
    constexpr size_t headerSize = 33;
    for (size_t kept = 0; kept < headerSize + png.size() - plainSize; ++kept)
        EXPECT_THROW(io::readPngRecord(png.substr(0, kept), "a.png"), Error);
}

}  // namespace
}  // namespace raytoy::test
