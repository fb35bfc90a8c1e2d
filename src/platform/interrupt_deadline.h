#pragma once

#include <future>
#include <string>
#include <thread>

namespace raytoy::platform {

/// A call into the driver cannot be interrupted, and may take minutes. If this object still lives two
/// seconds after an interrupt, it prints `message`, removes unfinished files and ends the process.
class InterruptDeadline {
public:
    InterruptDeadline(std::string message, int status);
    ~InterruptDeadline();

private:
    std::promise<void> met_;
    std::thread thread_;
};

}  // namespace raytoy::platform
