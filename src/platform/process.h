#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

/// Other programs, found on PATH and started with an argument list: no shell ever sees users' text.
namespace raytoy::platform {

using Arguments = std::vector<std::string>;

/// A child that reads from a pipe, and whose standard output and error are collected.
class Process {
public:
    struct Outcome {
        /// Non-zero too if a signal ended it.
        int status = 0;
        /// The last 64 KiB.
        std::string output;
    };

    /// Throws an Error that names the program if it cannot be started.
    explicit Process(const Arguments& arguments);
    /// Kills the child if it still runs.
    ~Process();

    /// False once the child has stopped reading.
    bool write(std::string_view bytes);
    /// Closes the pipe and waits for the child to end.
    Outcome wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Starts a program that may outlive raytoy, and does not wait. Throws an Error if it cannot be started.
void startDetached(const Arguments& arguments);

bool isOnPath(const std::string& program);

}  // namespace raytoy::platform
