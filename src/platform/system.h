#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"

namespace raytoy::platform {

/// The command line in UTF-8, without the program's name.
std::vector<std::string> commandLine(int count, char** values);

/// Nothing if the variable is unset or empty.
std::optional<std::string> environmentVariable(const char* name);

/// Holds `shaders`, `samples` and `fonts`: `share/raytoy` beside the program or one folder above
/// it.
Path dataFolder();
/// The user's folders for settings and for state, such as unsaved text. They need not exist yet.
Path configFolder();
Path stateFolder();
Path homeFolder();

bool standardErrorIsTerminal();

/// From now on Ctrl+C, SIGTERM and SIGHUP set the flag instead of ending the process; a second one ends
/// it. A closed pipe or a file size limit makes a write fail instead of raising a signal.
const std::atomic<bool>& catchInterrupts();

/// Lowers the calling thread's priority, so that background work does not slow the window.
void lowerThreadPriority();

/// Year, month from 1, day from 1, and seconds since midnight.
struct LocalTime {
    int year = 0;
    int month = 0;
    int day = 0;
    double seconds = 0;
};
LocalTime localTime();

}  // namespace raytoy::platform
