#include <nlohmann/json.hpp>

#include "cli/workbench.h"
#include "io/png_record.h"

namespace raytoy::test {
namespace {

using testing::ElementsAre;
using testing::Not;

class Saving : public Workbench {
protected:
    Rgb drawn(const std::string& shader) const {
        succeed("render " + shader + " --size 1x1 -o seen.png");
        return rgbAt(picture("seen.png"), 0, 0);
    }

    std::string recordOf(const std::string& png) const { return io::readPngRecord(bytes(png), png); }

    void writeWithRecord(std::string_view name, const std::string& text) const {
        std::string png = pngOf({1, 1}, {{}});
        io::insertPngRecord(png, text);
        folder.write(name, png);
    }

    const std::string blue = pngOf({1, 1}, {{0, 0, 255}});
    const std::string green = pngOf({1, 1}, {{0, 255, 0}});
    const std::string reads = "o = texture(iChannel0, vec2(.5));";
};

TEST_F(Saving, AnOutputThatIsAnInputIsRefusedByAnySpelling) {
    folder.write("s/a.glsl", toy(reads, "#iChannel0 \"file://2007.png\""));
    folder.write("s/2007.png", blue);
    create_directory_symlink(folder / "s", folder / "link");
    for (const std::string output : {"s/2007.png", "link/2007.png", "new/../s/2007.png",
                                     "s/%d.png --frames 0:3000", "s/%d.png --frame 2007"})
        expectRefusal("render s --size 1x1 -o " + output, 2, "replace s/2007.png");
    EXPECT_EQ(bytes("s/2007.png"), blue);
    succeed("render s --size 1x1 -o shot.png");
    expectRefusal("render shot.png -o ./shot.png", 2, "replace shot.png");
}

TEST_F(Saving, APngHoldsOnlyWhatDrewItAndNoAbsolutePath) {
    const std::string secret = toUtf8(folder.write("private/secret.glsl", "// the secret text"));
    const std::string image = toUtf8(folder.write("private/a.png", green));
    folder.write("b.png", blue);
    folder.write("s/x_c.glsl", toy("o = vec4(1); // the draft text"));
    folder.write("s/x.glsl",
                 toy("o = texture(t, vec2(.5)) * 2. /2. /1.;",
                     "uniform sampler2D t; // @texture " + image + "\n#if 0\n#include \"" + secret +
                         "\"\n#include \"../private/secret.glsl\"\n#iChannel0 \"file://" + image +
                         "\"\n#include \"C:\\Users\\someone\\a.glsl\"\n#endif"));
    succeed("render s/x.glsl --texture t=b.png --size 1x1 -o shot.png");
    for (const std::string& words : Words{"secret text", "draft text", "someone", toUtf8(folder.path())})
        EXPECT_THAT(recordOf("shot.png"), Not(HasSubstr(words)));
    EXPECT_EQ(drawn("shot.png"), (Rgb{0, 0, 255}));
}

TEST_F(Saving, ACopyOfAPngHasOnlyShaderFiles) {
    folder.write("a.glsl", toy("o = vec4(0, 0, 1, 1);"));
    succeed("render a.glsl --size 1x1 -o shot.png");
    nlohmann::json record = nlohmann::json::parse(recordOf("shot.png"));
    record["files"] = {{"a.glsl", "#include \".git/config\"\n#include \"Makefile\"\n" + bytes("a.glsl")},
                       {".git/config", ""},
                       {"Makefile", ""},
                       {"unused.sh", ""}};
    writeWithRecord("odd.png", record.dump());
    succeed("new copy --from odd.png");
    EXPECT_THAT(filesIn("copy"), ElementsAre("Makefile.glsl", "_git", "a.glsl"));
    EXPECT_EQ(drawn("copy"), (Rgb{0, 0, 255}));
}

TEST_F(Saving, TheWiringOfAPngReachesNoFileOnTheDisk) {
    folder.write("a.glsl", toy(reads));
    folder.write("b.glsl", toy("o = vec4(1);"));
    succeed("render a.glsl --size 1x1 -o shot.png");
    nlohmann::json record = nlohmann::json::parse(recordOf("shot.png"));
    record["version"] = 2;
    for (const std::string& file : Words{"b.glsl", "../b.glsl", toUtf8(folder / "b.glsl")}) {
        record["wiring"] = {{"buffers", {{{"name", "b"}, {"file", file}}}}};
        writeWithRecord("odd.png", record.dump());
        expectRefusal("check odd.png", 1, "b.glsl");
    }
}

TEST_F(Saving, NewPrintsACommandThatRunsAsPrinted) {
    folder.write("take2", "");
    for (const std::string name : {"take[2]", "{a,b}", "~", "it's", "steps"}) {
        const std::string said = raytoy("new " + name).err;
        const std::string words = said.substr(said.find("with: raytoy ") + 13);
        EXPECT_EQ(runProgram({"bash", "-c", "printf %s " + words}, {folder.path()}).out,
                  name == "steps" ? "./steps" : name);
    }
}

TEST_F(Saving, APngFindsTheVeryTexturesThatDrewIt) {
    folder.write("art/x.png", blue);
    folder.write("more/x.png", green);
    folder.write("s/a.glsl", toy("o = texture(iChannel0, p) * .2 + texture(iChannel1, p);",
                                 "#iChannel0 \"file://../art/x.png\"\n#iChannel1 \"file://../more/x.png\""));
    succeed("render s --size 1x1 -o out/x.png");
    EXPECT_EQ(drawn("out/x.png"), (Rgb{0, 255, 51}));
    rename(folder / "art/x.png", folder / "x.png");
    remove_all(folder / "more");
    expectRefusal("check out/x.png", 0, "stand-in");
}

TEST_F(Saving, ATextureThatHasChangedSinceIsNamed) {
    folder.write("a.glsl", toy(reads, "#iChannel0 \"file://t.png\""));
    folder.write("t.png", blue);
    succeed("render a.glsl --size 1x1 -o shot.png");
    folder.write("t.png", green);
    expectRefusal("check shot.png", 0, "t.png: warning: this is not the texture");
}

TEST_F(Saving, ACopyHasTheFilesOfEveryBranch) {
    folder.write(
        "s/fs.glsl",
        toy("o = C;", "#ifdef OTHER\n#include \"../far/b.glsl\"\n#else\n#include \"a.glsl\"\n#endif"));
    folder.write("s/a.glsl", "#define C vec4(1)");
    folder.write("far/b.glsl", "#include \"deep/c.glsl\"");
    folder.write("far/deep/c.glsl", "uniform sampler2D t; // @texture ../t.png\n#define C texture(t, p)");
    folder.write("far/t.png", blue);
    succeed("new copy --from s");
    remove_all(folder / "far");
    EXPECT_EQ(drawn("copy"), (Rgb{255, 255, 255}));
    EXPECT_EQ(drawn("copy -D OTHER"), (Rgb{0, 0, 255}));
}

TEST_F(Saving, NamesThatOtherSystemsRefuseAreChanged) {
    folder.write("s/fs.glsl",
                 toy("o = vec4(a, b, c, 1);",
                     "#include \"aux.glsl\"\n#include \"caf\xE9.glsl\"\n#include \"caf\xE8.glsl\""));
    folder.write("s/aux.glsl", "float a = .2;");
    folder.write("s/caf\xE9.glsl", "float b = .4;");
    folder.write("s/caf\xE8.glsl", "float c = .6;");
    succeed("render s --size 1x1 -o shot.png");
    succeed("new copy --from s");
    EXPECT_EQ(drawn("shot.png"), (Rgb{51, 102, 153}));
    EXPECT_EQ(drawn("copy"), (Rgb{51, 102, 153}));
}

TEST_F(Saving, AnEscapedSpaceIsNoFrameNumber) {
    folder.write("a.glsl", toy("o = vec4(1);"));
    succeed("render a.glsl --size 1x1 -o out/late%20dusk.png");
    EXPECT_THAT(filesIn("out"), ElementsAre("late%20dusk.png"));
}

TEST_F(Saving, DamagedWiringIsReportedAndLeftAndStrictMindsIt) {
    folder.write("s/fs.glsl", toy("o = vec4(1);"));
    for (const std::string wiring :
         {"3", R"({"quad": "round"})", R"({"feeds": {"t": "tide"}})", R"({"defines": "A"})", "{"}) {
        const std::string text = R"({"version": 2, "shaders": {"fs.glsl": {"wiring": )" + wiring + "}}}";
        folder.write("s/raytoy.json", text);
        expectRefusal("render s --size 1x1 -o a.png", 0, "raytoy.json: warning: the file is damaged");
        EXPECT_EQ(bytes("s/raytoy.json"), text);
    }
    expectRefusal("render s --size 1x1 -o strict.png --strict", 1, "warning");
    EXPECT_EQ(rgbAt(picture("strict.png"), 0, 0), (Rgb{255, 255, 255}));
}

TEST_F(Saving, AFormatsVersionRisesOnlyWhereItMust) {
    folder.write("s/fs.glsl", toy("o = vec4(q);", "uniform float q;"));
    succeed("new plain --from s");
    EXPECT_THAT(filesIn("plain"), ElementsAre("fs.glsl"));
    succeed("new preset --from s --set q=1");
    EXPECT_THAT(bytes("preset/raytoy.json"), HasSubstr("\"version\": 1"));
    succeed("render s -D A --size 1x1 -o one.png");
    EXPECT_THAT(recordOf("one.png"), HasSubstr("\"version\":1"));
    succeed("render s --feed q=time --size 1x1 -o two.png");
    EXPECT_THAT(recordOf("two.png"), HasSubstr("\"version\":2"));
}

TEST_F(Saving, TheFilesOfVersionTwoOpen) {
    for (const std::string name : {"shader", "shot.png"}) {
        succeed("render " RAYTOY_SOURCE_DIR "/tests/data/formats/v2/" + name + " --size 4x2 -o a.png");
        EXPECT_EQ(rgbAt(picture("a.png"), 0, 0), (Rgb{51, 102, 153})) << name;
    }
}

TEST_F(Saving, ASideFileAndAPackagesModuleComeAlong) {
    folder.write("p/.vedarc", "{IMPORTED: {pic: {PATH: './art/t.png'}}}");
    folder.write("p/art/t.png", blue);
    folder.write("p/node_modules/half/index.glsl", "float f() { return .2; }\n#pragma glslify: export(f)\n");
    folder.write("p/s/a.frag",
                 "precision mediump float;\nuniform float time;\nuniform sampler2D pic;\n#pragma glslify: g "
                 "= require(half)\n"
                 "void main() { gl_FragColor = texture2D(pic, vec2(.5)) + vec4(g(), 0, 0, 0); }\n");
    succeed("render p/s/a.frag --dialect veda --size 1x1 -o shot.png");
    EXPECT_EQ(drawn("shot.png"), (Rgb{51, 0, 255}));
    succeed("new copy --from shot.png");
    remove_all(folder / "p");
    EXPECT_EQ(drawn("copy"), (Rgb{51, 0, 255}));
}

TEST_F(Saving, WrongFeedsAndTexturesAreWrongUsage) {
    folder.write("a.glsl", toy("o = vec4(1);"));
    expectRefusal("check a.glsl --feed t=tide", 2, "time, delta, frame");
    expectRefusal("check a.glsl --texture t", 2, "NAME=FILE");
}

}  // namespace
}  // namespace raytoy::test
