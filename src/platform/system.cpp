#include "platform/system.h"

#include <chrono>

#include "platform/native_system.h"

namespace raytoy::platform {

Path dataFolder() {
    const Path programFolder = programPath().parent_path();
    Path beside = programFolder / "share" / "raytoy";
    std::error_code ignored;
    if (std::filesystem::is_directory(beside, ignored)) return beside;
    return programFolder.parent_path() / "share" / "raytoy";
}

LocalTime localTime() {
    const auto now = std::chrono::system_clock::now();
    const auto wholeSeconds = std::chrono::floor<std::chrono::seconds>(now);
    const std::tm calendar = toLocalCalendar(std::chrono::system_clock::to_time_t(wholeSeconds));
    const double fraction = std::chrono::duration<double>(now - wholeSeconds).count();
    return {calendar.tm_year + 1900, calendar.tm_mon + 1, calendar.tm_mday,
            calendar.tm_hour * 3600 + calendar.tm_min * 60 + calendar.tm_sec + fraction};
}

}  // namespace raytoy::platform
