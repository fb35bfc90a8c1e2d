#pragma once

#include <functional>
#include <list>

namespace raytoy {

/// Registers a cleanup for as long as this object lives, because `exitAfterCleanups` runs no destructors.
class ExitCleanup {
public:
    /// `work` runs on another thread, so it must be safe whatever its owner is doing.
    explicit ExitCleanup(std::function<void()> work);
    ExitCleanup(const ExitCleanup&) = delete;
    ExitCleanup& operator=(const ExitCleanup&) = delete;
    ~ExitCleanup();

private:
    std::list<std::function<void()>>::iterator entry_;
};

/// Runs the cleanups, newest first, and ends the process without waiting for any other thread.
[[noreturn]] void exitAfterCleanups(int status);

}  // namespace raytoy
