#pragma once

#include "glsl/emit.h"

namespace raytoy::glsl {

struct LogEntry {
    Severity severity = Severity::Error;
    /// Line and column refer to the text that the driver compiled, and are zero if the log has none.
    int line = 0;
    int column = 0;
    std::string message;

    bool operator==(const LogEntry&) const = default;
};

/// Reads a compiler's or linker's log in Mesa's, NVIDIA's, AMD's, Intel's or Apple's format.
std::vector<LogEntry> parseDriverLog(std::string_view log);

/// Converts a log to diagnostics that use the user's own files, lines and identifiers.
Diagnostics explainDriverLog(std::string_view log, const EmittedText& text);

}  // namespace raytoy::glsl
