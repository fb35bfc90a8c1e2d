#include "platform/native_desktop.h"

namespace raytoy::platform {

void startInTerminal(const Arguments& arguments) {
    // Terminal accepts only a shell command line, so AppleScript is used to quote each argument.
    Arguments command = {"osascript", "-e", R"(on run words_
set line_ to "exec"
repeat with word_ in words_
set line_ to line_ & " " & quoted form of (word_ as text)
end repeat
tell application "Terminal"
do script line_
activate
end tell
end run)",
                         "--"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    startDetached(command);
}

void openInDefaultEditor(const Path& absoluteFile) {
    startDetached({"open", "-t", toUtf8(absoluteFile)});
}

std::vector<FontFile> fontCandidates(char32_t /*character*/) {
    const Path folder = "/System/Library/Fonts";
    return {{folder / "ヒラギノ角ゴシック W3.ttc"},
            {folder / "Hiragino Sans GB.ttc"},
            {folder / "AppleSDGothicNeo.ttc"},
            {folder / "Supplemental/Arial Unicode.ttf"},
            {folder / "Apple Symbols.ttf"}};
}

Arguments cameraInput(const std::string& device) {
    return {"-f", "avfoundation", "-framerate", "30", "-i", device + ":none"};
}

std::string usualCamera() {
    return "0";
}

}  // namespace raytoy::platform
