#pragma once

#include <exception>
#include <string>
#include <vector>

namespace raytoy {

enum class Severity { Warning, Error };

/// A position in a user's file. Lines and columns count from 1; zero means unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;

    bool operator==(const SourceLocation&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceLocation place;
    std::string message;
    std::string sourceLine;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic warningAt(SourceLocation place, std::string message);
Diagnostic errorAt(SourceLocation place, std::string message);

/// Formats as `file:line:column: error: message`, leaving out the parts that are unknown.
std::string describe(const Diagnostic& diagnostic);

/// Like `describe`, followed by the source line and a caret, for a terminal.
std::string describeWithSource(const Diagnostic& diagnostic);

/// Writes the diagnostics to standard error, each with its source line.
void printDiagnostics(const Diagnostics& diagnostics);

/// Appends the diagnostics that `all` lacks, so that passes which share a file report its errors once.
void addUnique(Diagnostics& all, const Diagnostics& more);

/// A failure caused by the user's input or machine. raytoy's own bugs are assertions instead.
class Error : public std::exception {
public:
    explicit Error(Diagnostics diagnostics);
    explicit Error(const std::string& message) : Error(SourceLocation{}, message) {}
    Error(SourceLocation place, std::string message);

    const Diagnostics& diagnostics() const { return diagnostics_; }
    const char* what() const noexcept override { return summary_.c_str(); }

private:
    Diagnostics diagnostics_;
    std::string summary_;
};

/// An error in the command line, which gives exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace raytoy
