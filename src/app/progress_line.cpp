#include "app/progress_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "platform/system.h"

namespace raytoy::app {
namespace {

std::string asClockTime(double seconds) {
    const long long whole = std::llround(seconds);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

ProgressLine::ProgressLine() : onTerminal_(platform::standardErrorIsTerminal()) {}

ProgressLine::~ProgressLine() {
    if (shownLength_ > 0) std::cerr << '\r' << std::string(shownLength_, ' ') << '\r';
}

void ProgressLine::show(double done) {
    constexpr double secondsBetween = 0.2;
    constexpr int barLength = 30;
    if (!onTerminal_ || sinceShown_.seconds() < secondsBetween) return;
    sinceShown_.restart();
    const std::string bar(static_cast<size_t>(done * barLength), '#');
    std::string line = fmt::format("[{:<{}}] {:3}%", bar, barLength, static_cast<int>(done * 100));
    if (done >= 1) {
        line += "  writing";
    } else if (done > 0) {
        line += fmt::format("  {} left", asClockTime(sinceStart_.seconds() * (1 - done) / done));
    }
    // Padding instead of an escape code, which not every Windows console knows.
    shownLength_ = std::max(shownLength_, line.size());
    std::cerr << fmt::format("\r{:<{}}", line, shownLength_);
}

}  // namespace raytoy::app
