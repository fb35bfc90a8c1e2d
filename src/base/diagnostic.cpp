#include "base/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace raytoy {

Diagnostic warningAt(SourceLocation place, std::string message) {
    return {Severity::Warning, std::move(place), std::move(message), {}};
}

Diagnostic errorAt(SourceLocation place, std::string message) {
    return {Severity::Error, std::move(place), std::move(message), {}};
}

std::string describe(const Diagnostic& diagnostic) {
    const SourceLocation& place = diagnostic.place;
    std::string where = place.file.empty() ? "raytoy" : place.file;
    if (place.line > 0) where += fmt::format(":{}", place.line);
    if (place.line > 0 && place.column > 0) where += fmt::format(":{}", place.column);
    const char* severity = diagnostic.severity == Severity::Error ? "error" : "warning";
    return fmt::format("{}: {}: {}", where, severity, diagnostic.message);
}

std::string describeWithSource(const Diagnostic& diagnostic) {
    std::string text = describe(diagnostic) + '\n';
    if (diagnostic.sourceLine.empty()) return text;
    // A tab would misplace the caret, and the terminal would interpret other control characters.
    std::string line = diagnostic.sourceLine;
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    text += fmt::format("{:>6} | {}\n", diagnostic.place.line, line);
    const auto column = static_cast<size_t>(diagnostic.place.column);
    if (column > 0 && column <= line.size()) text += fmt::format("{:>6} | {:>{}}\n", "", '^', column);
    return text;
}

void printDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        std::fputs(describeWithSource(diagnostic).c_str(), stderr);
}

void addUnique(Diagnostics& all, const Diagnostics& more) {
    for (const Diagnostic& diagnostic : more) {
        if (std::find(all.begin(), all.end(), diagnostic) == all.end()) all.push_back(diagnostic);
    }
}

Error::Error(Diagnostics diagnostics) : diagnostics_(std::move(diagnostics)) {
    const auto first = std::find_if(diagnostics_.begin(), diagnostics_.end(),
                                    [](const Diagnostic& each) { return each.severity == Severity::Error; });
    if (first != diagnostics_.end()) summary_ = describe(*first);
}

Error::Error(SourceLocation place, std::string message)
    : Error(Diagnostics{errorAt(std::move(place), std::move(message))}) {}

}  // namespace raytoy
