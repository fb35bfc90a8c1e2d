#include "cli/workbench.h"

namespace raytoy::test {
namespace {

using Manual = Workbench;

/// The contents of the page's `sh` blocks.
std::string commandsOf(const Path& page) {
    const std::string text = readFile(page);
    std::string commands;
    bool inside = false;
    for (const std::string_view line : splitLines(text)) {
        if (line.starts_with("```")) {
            inside = line == "```sh";
        } else if (inside) {
            commands.append(line).append("\n");
        }
    }
    return commands;
}

TEST_F(Manual, ItsCommandsRunWithTheInstalledProgram) {
    ASSERT_EQ(
        runProgram({"cmake", "--install", RAYTOY_BINARY_DIR, "--prefix", toUtf8(folder / "first")}).status,
        0);
    std::filesystem::rename(folder / "first", folder / "moved");
    const std::string path = toUtf8(folder / "moved/bin") + ":" + std::getenv("PATH");
    for (const std::string page : {"commands", "debugging", "dialects", "export", "shaders", "sharing"}) {
        const std::string commands = commandsOf(folder / "moved/share/doc/raytoy/docs" / (page + ".md"));
        ASSERT_THAT(commands, HasSubstr("raytoy ")) << page;
        create_directory(folder / page);
        create_directory_symlink(folder / "moved/share/raytoy/samples", folder / page / "samples");
        const Outcome outcome = runProgram({"bash", "-exc", commands}, {folder / page, {{"PATH", path}}});
        EXPECT_EQ(outcome.status, 0) << outcome;
    }
}

TEST_F(Manual, CompletionKnowsCommandsFlagsAndSteps) {
    const auto complete = [](const std::string& before, const std::string& word) {
        return runProgram(
                   {"bash", "-c",
                    R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _raytoy "$1"; echo "${COMPREPLY[@]}")",
                    RAYTOY_SOURCE_DIR "/cmake/packaging/completion.bash", raytoyPath(), before, word})
            .out;
    };
    EXPECT_EQ(complete("render", "--sk"), "--skip-existing\n");
    EXPECT_EQ(complete("probe", "raymarch/03"), "raymarch/03-sphere\n");
}

}  // namespace
}  // namespace raytoy::test
