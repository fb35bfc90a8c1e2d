#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/diagnostic.h"
#include "platform/native_desktop.h"

namespace raytoy::platform {

void startInTerminal(const Arguments& arguments) {
    // Each terminal has the option that precedes its command. The first two start the user's preferred one.
    const std::vector<Arguments> terminals = {{"xdg-terminal-exec"},
                                              {"x-terminal-emulator", "-e"},
                                              {"gnome-terminal", "--"},
                                              {"ptyxis", "--"},
                                              {"konsole", "-e"},
                                              {"xfce4-terminal", "-x"},
                                              {"alacritty", "-e"},
                                              {"kitty"},
                                              {"foot"},
                                              {"xterm", "-e"}};
    for (Arguments command : terminals) {
        if (!isOnPath(command.front())) continue;
        command.insert(command.end(), arguments.begin(), arguments.end());
        startDetached(command);
        return;
    }
    throw Error("cannot find a terminal to run " + arguments.front() + " in");
}

void openInDefaultEditor(const Path& absoluteFile) {
    startDetached({"xdg-open", toUtf8(absoluteFile)});
}

std::vector<FontFile> fontCandidates(char32_t character) {
    if (!isOnPath("fc-list")) return {};
    const std::string pattern =
        fmt::format(":charset={:x}:outline=true:color=false", static_cast<uint32_t>(character));
    const std::string listing =
        Process({"fc-list", "--format", "font\t%{slant}\t%{weight}\t%{index}\t%{file}\n", pattern})
            .wait()
            .output;

    // Prefer an upright sans serif of regular weight, which best matches the panel's font.
    constexpr double regularWeight = 80;
    std::vector<std::tuple<bool, double, bool, int, std::string_view>> ranked;
    for (const std::string_view line : splitLines(listing)) {
        const std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() != 5 || fields[0] != "font") continue;
        const int index = parseInteger(fields[3]).value_or(0);
        // The upper bits pick an instance of a variable font, which stb_truetype cannot do.
        if (index > 0xffff) continue;
        const double weight = parseNumber(fields[2]).value_or(regularWeight);
        const bool sansSerif = lowerCase(fields[4]).find("sans") != std::string::npos;
        ranked.emplace_back(fields[1] != "0", std::abs(weight - regularWeight), !sansSerif, index, fields[4]);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<FontFile> fonts;
    fonts.reserve(ranked.size());
    for (const auto& [slanted, weightError, serif, index, file] : ranked)
        fonts.push_back({toPath(file), index});
    return fonts;
}

Arguments cameraInput(const std::string& device) {
    return {"-f", "v4l2", "-i", device};
}

std::string usualCamera() {
    return "/dev/video0";
}

}  // namespace raytoy::platform
