#pragma once

#include <string>

#include "base/stopwatch.h"

namespace raytoy::app {

/// A line of progress on standard error, if that is a terminal. It is wiped when this goes.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// `done` is within 0..1. Work that ends at once shows nothing.
    void show(double done);

private:
    bool onTerminal_;
    size_t shownLength_ = 0;
    Stopwatch sinceStart_;
    Stopwatch sinceShown_;
};

}  // namespace raytoy::app
