#include "cli/workbench.h"
#include "io/png_record.h"

namespace raytoy::test {
namespace {

class SavedPng : public Workbench {
protected:
    void SetUp() override {
        folder.write("shared/green.glsl", "float green() { return iTime / 10.; } // caf\xE9");
        folder.write("source/fs.glsl", toy("o = vec4(red, green(), p.x / 255., 1);",
                                           "uniform float red = 1.;\n#include \"../shared/green.glsl\""));
        const std::string source = toUtf8(folder / "source");
        ASSERT_EQ(runRaytoy({"render", source, "-o", "shot.png", "--size", "5x3", "--time", "4", "--set",
                             "red=0.2"},
                            {folder.path()})
                      .status,
                  0);
        remove_all(folder / "source");
        remove_all(folder / "shared");
    }

    std::string record() const { return io::readPngRecord(bytes("shot.png"), "shot.png"); }

    void writeWithRecord(std::string_view name, const std::string& text) const {
        std::string png = pngOf({1, 1}, {{}});
        io::insertPngRecord(png, text);
        folder.write(name, png);
    }
};

TEST_F(SavedPng, ReopensWithItsFilesGone) {
    succeed("render shot.png -o again.png");
    EXPECT_EQ(picture("again.png").size(), (Size{5, 3}));
    EXPECT_LE(difference(rgbAt(picture("again.png"), 4, 0), {51, 102, 4}), 1);
    EXPECT_THAT(record(), testing::Not(HasSubstr(toUtf8(folder.path()))));
}

TEST_F(SavedPng, UnpacksWithItsValuesAsAPreset) {
    succeed("new copy --from shot.png");
    succeed("render copy -o again.png --size 5x3 --time 4 --preset saved");
    EXPECT_EQ(likeness(picture("again.png"), picture("shot.png")), 1);
}

TEST_F(SavedPng, NeverUnpacksOutsideTheFolder) {
    for (const std::string& name : {std::string("../escaped.glsl"), toUtf8(folder / "escaped.glsl")}) {
        writeWithRecord("evil.png", replaceAll(record(), "\"fs.glsl\"", "\"" + name + "\""));
        expectRefusal("new copy --from evil.png", 1, "evil.png");
        EXPECT_THAT(filesIn("."), testing::ElementsAre("evil.png", "shot.png"));
    }
}

TEST_F(SavedPng, AForeignDamagedOrNewerOneIsExplained) {
    succeed("render shot.png -o bare.png --no-source");
    expectRefusal("check bare.png", 1, "no shader");
    folder.write("cut.png", bytes("shot.png").substr(0, 90));
    expectRefusal("check cut.png", 1, "damaged");
    writeWithRecord("newer.png", R"({"version": 99})");
    expectRefusal("check newer.png", 1, "newer");
}

using StoredFormats = Workbench;

TEST_F(StoredFormats, ThePngOfVersionOneOpens) {
    succeed("render " RAYTOY_SOURCE_DIR "/tests/data/formats/v1/shot.png -o a.png");
    EXPECT_EQ(picture("a.png").size(), (Size{4, 2}));
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 102, 153}));
}

TEST_F(StoredFormats, ThePresetsOfVersionOneOpen) {
    succeed("render " RAYTOY_SOURCE_DIR "/tests/data/formats/v1/shader --preset dusk --size 1x1 -o a.png");
    EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 0, 153}));
}

}  // namespace
}  // namespace raytoy::test
