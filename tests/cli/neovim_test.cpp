#include <gmock/gmock.h>

#include "support/program.h"

namespace raytoy::test {
namespace {

TEST(Neovim, GetsEveryKindOfAnswerWithTheManualsSetup) {
    const TempFolder folder;
    const std::string manual = readFile(RAYTOY_SOURCE_DIR "/docs/language-server.md");
    const size_t setup = manual.find('\n', manual.find("```lua"));
    folder.write("init.lua", manual.substr(setup, manual.find("```", setup) - setup));
    folder.write("lib.glsl", "// Up and down.\r\nfloat wave(float x) { return sin(x); }\r\n");
    folder.write("fs.glsl",
                 "#include \"lib.glsl\"\n"
                 "void mainImage(out vec4 o, vec2 p) {\n"
                 "    o = /* 😀 */ vec4(1, .5, 0, 1) * iTimeDelt;\n"
                 "    o.rgb *= wave(p.x);\n"
                 "}\n");
    const Outcome outcome =
        runProgram({"nvim", "--headless", "-n", "-u", "init.lua", "fs.glsl", "-S",
                    RAYTOY_SOURCE_DIR "/tests/data/neovim_client.lua"},
                   {folder.path(), {{"PATH", std::string(RAYTOY_BINARY_DIR ":") + std::getenv("PATH")}}});
    EXPECT_THAT(splitLines(trim(outcome.out)),
                testing::ElementsAre("diagnostic 2 39 48 did you mean 'iTimeDelta'?", "completion iTimeDelta",
                                     "hover ```glsl float wave(float x) ``` Up and down.",
                                     "signature float wave(float x)", "definition lib.glsl", "references 2",
                                     "symbol mainImage", "color 0.5"))
        << outcome;
    EXPECT_EQ(readFile(folder / "lib.glsl"), "// Up and down.\r\nfloat tide(float x) { return sin(x); }\r\n");
    EXPECT_THAT(readFile(folder / "fs.glsl"), testing::HasSubstr("o.rgb *= tide(p.x);"));
}

TEST(Lsp, RefusesInputThatIsNoMessage) {
    const Outcome outcome =
        runProgram({"sh", "-c", "printf 'hello\\r\\n\\r\\n' | \"$0\" lsp --stdio", raytoyPath()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("Content-Length"));
}

}  // namespace
}  // namespace raytoy::test
