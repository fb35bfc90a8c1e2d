#include "platform/win32.h"
// These need windows.h first.
#include <io.h>
#include <mmsystem.h>
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "platform/native_system.h"
#include "platform/system.h"

// A laptop's driver looks for these exports, and then runs raytoy on the fast GPU.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}

namespace raytoy::platform {
namespace {

void (*modalCallback)() = nullptr;
UINT_PTR modalTimer = 0;

void CALLBACK onModalTimer(HWND /*window*/, UINT /*message*/, UINT_PTR /*timer*/, DWORD /*time*/) {
    if (modalCallback) modalCallback();
}

std::atomic<bool> interrupted = false;

BOOL WINAPI onInterrupt(DWORD /*kind*/) {
    // The second interrupt is left unhandled, which ends the process.
    return interrupted.exchange(true) ? FALSE : TRUE;
}

Path applicationData(const char* variable) {
    const std::optional<std::string> folder = environmentVariable(variable);
    return (folder ? toPath(*folder) : homeFolder()) / "raytoy";
}

}  // namespace

std::vector<std::string> commandLine(int /*count*/, char** /*values*/) {
    SetConsoleOutputCP(CP_UTF8);
    // The arguments of main lack every character outside the ANSI code page, so the wide ones are used.
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(toUtf8(words[index]));
    LocalFree(words);
    return arguments;
}

std::optional<std::string> environmentVariable(const char* name) {
    const wchar_t* value = _wgetenv(toPath(name).c_str());
    if (!value || *value == L'\0') return std::nullopt;
    return toUtf8(value);
}

Path programPath() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

Path homeFolder() {
    return toPath(environmentVariable("USERPROFILE").value_or("C:\\"));
}

Path configFolder() {
    return applicationData("APPDATA");
}

Path stateFolder() {
    return applicationData("LOCALAPPDATA");
}

bool standardErrorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

const std::atomic<bool>& catchInterrupts() {
    [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(onInterrupt, TRUE);
    return interrupted;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void requestFineTimers() {
    timeBeginPeriod(1);
}

void callDuringModalLoop(void (*callback)()) {
    modalCallback = callback;
    if (callback && modalTimer == 0) modalTimer = SetTimer(nullptr, 0, USER_TIMER_MINIMUM, onModalTimer);
    if (!callback && modalTimer != 0) KillTimer(nullptr, std::exchange(modalTimer, 0));
}

std::tm toLocalCalendar(std::time_t time) {
    std::tm calendar{};
    localtime_s(&calendar, &time);
    return calendar;
}

}  // namespace raytoy::platform
