#include <pwd.h>
#include <signal.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/native_system.h"
#include "platform/system.h"

namespace raytoy::platform {
namespace {

std::atomic<bool> interrupted = false;

void onInterrupt(int number) {
    if (!interrupted.exchange(true)) return;
    signal(number, SIG_DFL);
    raise(number);
}

}  // namespace

std::vector<std::string> commandLine(int count, char** values) {
    if (count < 1) return {};
    return {values + 1, values + count};
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (!value || *value == '\0') return std::nullopt;
    return value;
}

Path homeFolder() {
    if (const auto home = environmentVariable("HOME")) return *home;
    passwd entry{};
    passwd* found = nullptr;
    char strings[4096];
    getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
    return found ? found->pw_dir : "/";
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

const std::atomic<bool>& catchInterrupts() {
    struct sigaction action = {};
    action.sa_handler = onInterrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Under nohup, a render must outlive its terminal.
    struct sigaction hangUp = {};
    sigaction(SIGHUP, nullptr, &hangUp);
    if (hangUp.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return interrupted;
}

std::tm toLocalCalendar(std::time_t time) {
    std::tm calendar{};
    localtime_r(&time, &calendar);
    return calendar;
}

void requestFineTimers() {}

void callDuringModalLoop(void (* /*callback*/)()) {}

}  // namespace raytoy::platform
