#include "platform/win32.h"
// This needs windows.h first.
#include <shellapi.h>

#include "platform/native_desktop.h"
#include "platform/system.h"

namespace raytoy::platform {

void startInTerminal(const Arguments& arguments) {
    startDetached(arguments);
}

void openInDefaultEditor(const Path& absoluteFile) {
    // The verb "open" is never used: an included file may have any extension, and it would run a script.
    const auto result = reinterpret_cast<INT_PTR>(
        ShellExecuteW(nullptr, L"edit", absoluteFile.c_str(), nullptr, nullptr, SW_SHOWNORMAL));
    constexpr INT_PTR lastFaultCode = 32;
    if (result <= lastFaultCode) startDetached({"notepad", toUtf8(absoluteFile)});
}

std::vector<FontFile> fontCandidates(char32_t /*character*/) {
    const Path folder = toPath(environmentVariable("WINDIR").value_or("C:\\Windows")) / "Fonts";
    std::vector<FontFile> fonts;
    for (const char* name : {"segoeui.ttf", "YuGothM.ttc", "meiryo.ttc", "msgothic.ttc", "msyh.ttc",
                             "malgun.ttf", "seguisym.ttf"})
        fonts.push_back({folder / name});
    return fonts;
}

Arguments cameraInput(const std::string& device) {
    return {"-f", "dshow", "-i", "video=" + device};
}

std::string usualCamera() {
    return {};
}

}  // namespace raytoy::platform
