#pragma once

#include <memory>
#include <optional>
#include <span>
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

    /// Data keeps the standard output apart, for `readData`.
    enum class Output { Text, Data };

    /// Throws an Error that names the program if it cannot be started.
    explicit Process(const Arguments& arguments, Output output = Output::Text);
    /// Kills the child if it still runs.
    ~Process();

    /// False once the child has stopped reading.
    bool write(std::string_view bytes);
    /// These two are for Output::Data. Each waits 50 ms at most, and returns nothing at the end of its
    /// stream. The first returns how many bytes it has read, and the second takes what standard error has
    /// got.
    std::optional<size_t> readData(std::span<char> bytes);
    std::optional<std::string> readLog();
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
