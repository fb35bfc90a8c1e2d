#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

/// Runs other programs, found on PATH. They get an argument list, so no shell ever parses users' text.
namespace raytoy::platform {

using Arguments = std::vector<std::string>;

/// A child that reads from a pipe, and whose standard output and error are collected.
class Process {
public:
    struct Outcome {
        /// The exit status. It is also non-zero if a signal ended the child.
        int status = 0;
        /// The last 64 KiB of the child's output.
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
