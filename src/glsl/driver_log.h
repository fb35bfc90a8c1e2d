#pragma once

#include "glsl/emit.h"

namespace raytoy::glsl {

struct LogEntry {
    Severity severity = Severity::Error;
    /// In the text that the driver was given; zero if the log does not say.
    int line = 0;
    int column = 0;
    std::string message;

    bool operator==(const LogEntry&) const = default;
};

/// Reads a compiler's or linker's log in Mesa's, NVIDIA's, AMD's, Intel's or Apple's format.
std::vector<LogEntry> parseDriverLog(std::string_view log);

/// The log in the user's terms: their files, their lines and their names.
Diagnostics explainDriverLog(std::string_view log, const EmittedText& text);

}  // namespace raytoy::glsl
