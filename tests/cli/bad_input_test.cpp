#include <fmt/format.h>
#include <sys/stat.h>

#include "cli/workbench.h"

namespace raytoy::test {
namespace {

using BadInput = Workbench;

TEST_F(BadInput, AFileThatIsNoShaderIsNamed) {
    folder.write("empty.glsl", "");
    folder.write("binary.glsl", std::string("\x7F"
                                            "ELF\0\0\1",
                                            7));
    create_directory(folder / "hollow");
    for (const std::string name : {"missing.glsl", "empty.glsl", "binary.glsl", "hollow"}) {
        expectRefusal("check " + name, 1, name);
        expectRefusal("render -o a.png " + name, 1, name);
    }
    EXPECT_FALSE(exists(folder / "a.png"));
}

TEST_F(BadInput, ABadIncludeNamesTheIncludingLine) {
    mkfifo((folder / "pipe").c_str(), 0600);
    create_directory(folder / "folder");
    for (const char* name : {"missing.glsl", "pipe", "folder", "/dev/zero", "a.glsl"}) {
        folder.write("a.glsl", toy("", fmt::format("\n#include \"{}\"", name)));
        expectRefusal("check a.glsl", 1, "a.glsl:2:");
    }
}

TEST_F(BadInput, WrongUsageIsStatusTwo) {
    for (const std::string flags :
         {"--size 0x4", "--size -4x4", "--size 4", "--fps 0", "--fps nan", "--time inf", "--frame -1",
          "--frames 5:2", "--samples 0", "--time 1 --frame 1", "--mouse 3", "--dialect klingon", "--nonsense",
          "--frames 0:2"}) {
        expectRefusal("render raymarch/01-uv -o a.png " + flags, 2, "error");
    }
    expectRefusal("render raymarch/01-uv -o a.png --size 16385x1", 2, "16384");
    expectRefusal("render raymarch/01-uv -o a.tiff", 2, ".png");
    expectRefusal("render raytrace/09-bounces -o a.png --set bonces=1", 2, "bounces");
    EXPECT_THAT(filesIn("."), testing::IsEmpty());
}

TEST_F(BadInput, AnEmptyPathIsNotTheTutorial) {
    using Words = std::vector<std::string>;
    for (const Words& words : {Words{"check", ""}, Words{"render", "", "-o", "a.png"}, Words{"new", ""},
                               Words{"new", "a", "--from", ""}}) {
        EXPECT_EQ(runRaytoy(words, {folder.path()}).status, 2) << words[0];
    }
    EXPECT_THAT(filesIn("."), testing::IsEmpty());
}

TEST_F(BadInput, AnImageCutAnywhereIsNamed) {
    folder.write("a.glsl", toy("o = texture(iChannel0, p);"));
    for (const std::string name : {"a.hdr", "a.png", "a.jpg", "a.ppm"}) {
        succeed("render raymarch/01-uv --size 32x32 --no-source -o " + name);
        const std::string whole = bytes(name);
        for (const size_t tenths : {3, 5, 8}) {
            folder.write(name, whole.substr(0, whole.size() * tenths / 10));
            expectRefusal("check a.glsl --channel0 " + name, 1, name);
        }
    }
}

TEST_F(BadInput, APresetValueThatFitsNoControlGetsAWarning) {
    folder.write("fs.glsl", toy("o = vec4(level, gain, fine, 1);", "uniform float level, gain, fine;"));
    folder.write("raytoy.json", R"({"version": 1, "shaders": {"fs.glsl": {"presets": {"p": {"values": {
        "level": {"type": "vec2", "value": [1, 1]}, "gian": {"type": "float", "value": [1]},
        "fine": {"type": "float", "value": [1]}}}}}}})");
    const Outcome outcome = raytoy("check . --preset p");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("'level'"), HasSubstr("'gian'"), testing::Not(HasSubstr("'fine'"))));
}

TEST_F(BadInput, AnOutputThatCannotBeWrittenIsNamed) {
    folder.write("file", "");
    expectRefusal("render raymarch/01-uv -o file/a.png", 1, "file/a.png");
}

TEST_F(BadInput, TheWindowSaysWhatToTryWithoutADisplay) {
    expectRefusal("raymarch/01-uv", 1, "raytoy render");
}

TEST_F(BadInput, AnOldOpenGlIsRefused) {
    const Outcome outcome =
        runRaytoy({"check", "raymarch/01-uv"}, {.environment = {{"MESA_GL_VERSION_OVERRIDE", "3.1"}}});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("OpenGL 3.3"));
}

TEST_F(BadInput, AnEndlessLoopIsAnErrorWithItsLine) {
    folder.write("a.glsl", toy("for (float i = 0.; i < 1.; i + .01) o.r += p.x;"));
    expectRefusal("render a.glsl -o a.png", 1, "a.glsl:3:");
    EXPECT_FALSE(exists(folder / "a.png"));
}

TEST_F(BadInput, EachLimitRefusesWithinAMemoryCap) {
    std::string doubling = "#define M0 x x\n";
    for (int level = 1; level < 40; ++level)
        doubling += fmt::format("#define M{} M{} M{}\n", level, level - 1, level - 1);
    folder.write("macros.glsl", toy("M39", doubling));
    folder.write("nested.glsl", toy(std::string(100000, '{') + std::string(100000, '}')));
    folder.write("tokens.glsl", toy(std::string(3'000'000, ';')));
    for (int level = 0; level < 80; ++level)
        folder.write(fmt::format("deep{}.glsl", level), fmt::format("#include \"deep{}.glsl\"\n", level + 1));
    resize_file(folder.write("large.glsl", toy("")), uintmax_t{1} << 33);
    resize_file(folder.write("large.json", "{"), uintmax_t{1} << 33);
    folder.write("huge.ppm", "P6 16000 16000 255\n");
    folder.write("image.glsl", toy("o = texture(iChannel0, p);", "#iChannel0 \"file://huge.ppm\""));
    for (const char* name : {"macros.glsl", "nested.glsl", "tokens.glsl", "deep0.glsl", "large.glsl",
                             "large.json", "image.glsl"}) {
        Words command = {"prlimit", "--data=1000000000", raytoyPath(), "check", name};
        // A sanitizer reserves far more than any cap.
        if (RAYTOY_SANITIZED) command.erase(command.begin(), command.begin() + 2);
        const Outcome outcome = runProgram(command, {folder.path()});
        EXPECT_EQ(outcome.status, 1) << name;
        EXPECT_THAT(outcome.err.substr(0, 500), HasSubstr("limit")) << name;
    }
}

}  // namespace
}  // namespace raytoy::test
