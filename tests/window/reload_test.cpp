#include "window/real_window.h"

namespace raytoy::test {
namespace {

namespace fs = std::filesystem;
using Reload = RealWindow;

constexpr Rgb errorStrip = {0x3D, 0x1E, 0x23};

TEST_F(Reload, EveryWayOfSavingShows) {
    const Path file = folder.write("a/fs.glsl", painting(red));
    launch({"a"});
    ASSERT_TRUE(shows(red));
    folder.write("a/fs.glsl", painting(green));
    ASSERT_TRUE(shows(green)) << "in place";
    fs::rename(folder.write("a/.new", painting(blue)), file);
    ASSERT_TRUE(shows(blue)) << "by rename";
    fs::rename(file, folder / "a/fs.glsl~");
    folder.write("a/fs.glsl", painting(red, "o.a = p.x;"));
    fs::remove(folder / "a/fs.glsl~");
    ASSERT_TRUE(shows(red)) << "with a backup";
    for (int shade = 0; shade <= 50; ++shade)
        folder.write("a/fs.glsl", painting({shade, 99, 99}, std::string(shade % 3, ';')));
    ASSERT_TRUE(shows({50, 99, 99})) << "many at once";
    fs::remove_all(folder / "a");
    ASSERT_TRUE(shows(errorStrip, 1200, 3));
    folder.write("a/fs.glsl", painting(green));
    ASSERT_TRUE(shows(green)) << "deleted and made again";
}

TEST_F(Reload, LinksAreFollowed) {
    fs::create_symlink(folder.write("elsewhere/one.glsl", painting(red)), folder / "link.glsl");
    launch({"link.glsl"});
    ASSERT_TRUE(shows(red));
    folder.write("elsewhere/one.glsl", painting(green));
    ASSERT_TRUE(shows(green));
    fs::create_symlink(folder.write("other/two.glsl", painting(blue)), folder / "next");
    fs::rename(folder / "next", folder / "link.glsl");
    ASSERT_TRUE(shows(blue));
}

TEST_F(Reload, ABrokenSaveKeepsThePictureAndShowsItsError) {
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    folder.write("a.glsl", painting(green, " o = nonsense; // 100%s%n"));
    ASSERT_TRUE(shows(errorStrip, 1200, 3));
    EXPECT_TRUE(prints("a.glsl:3:"));
    EXPECT_TRUE(shows(red));
    folder.write("a.glsl", painting(blue));
    EXPECT_TRUE(shows(blue, 1200, 3));
}

TEST_F(Reload, AMissingIncludeMayAppearLater) {
    folder.write("a.glsl", "#include \"not/yet/here.glsl\"");
    launch({"a.glsl"});
    ASSERT_TRUE(shows(errorStrip, 1200, 3));
    folder.write("not/yet/here.glsl", painting(green));
    EXPECT_TRUE(shows(green));
}

TEST_F(Reload, TexturesAreWatched) {
    folder.write("a.glsl", toy("o = texture(iChannel0, p);"));
    folder.write("wall.png", pngOf({1, 1}, {red}));
    launch({"a.glsl", "--channel0", "wall.png"});
    ASSERT_TRUE(shows(red));
    folder.write("wall.png", pngOf({1, 1}, {blue}));
    EXPECT_TRUE(shows(blue));
}

TEST_F(Reload, AnEndlessLoopIsReportedAndTheLastPictureStays) {
    folder.write("a.glsl", painting(red));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    folder.write("a.glsl", painting(green, "\nfor (float i = 0.; i < 1.; i + .01) o.g = sin(o.g + p.x);"));
    EXPECT_TRUE(prints("a.glsl:4:"));
    ASSERT_TRUE(shows(errorStrip, 1200, 3));
    EXPECT_TRUE(shows(red));
    folder.write("a.glsl", painting(blue));
    EXPECT_TRUE(shows(blue));
}

TEST_F(Reload, ASaveTakesOverFromAShaderThatNeedsMinutesAFrame) {
    folder.write("a.glsl", painting(red,
                                    "float x = p.x * p.y + iTime; for (int i; i < 60000; i++) x = sin(x) * "
                                    "cos(x * 3.) + tan(x * .1); o.r += x * 1e-6;"));
    launch({"a.glsl"});
    ASSERT_TRUE(shows(red));
    folder.write("a.glsl", painting(blue));
    EXPECT_TRUE(shows(blue));
}

}  // namespace
}  // namespace raytoy::test
