#include "glsl/driver_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "glsl/translate/translate.h"

namespace raytoy::glsl {
namespace {

/// Each `take` consumes what it finds, and any spaces after it.
struct LogCursor {
    std::string_view rest;

    bool take(std::string_view lowerCaseWord) {
        if (lowerCase(rest.substr(0, lowerCaseWord.size())) != lowerCaseWord) return false;
        rest = trim(rest.substr(lowerCaseWord.size()));
        return true;
    }

    bool takeNumber(int& number) {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        const std::optional<int> parsed = parseInteger(digits);
        number = parsed.value_or(0);
        return parsed && take(digits);
    }

    /// `0:12(5):` from Mesa, `0(12) :` from NVIDIA, `0:12:` from the others.
    void takeLocation(LogEntry& entry) {
        LogCursor ahead = *this;
        int source = 0;
        int line = 0;
        int column = 0;
        if (!ahead.takeNumber(source) && !rest.starts_with('(')) return;
        if (ahead.take("(")) {
            if (!ahead.takeNumber(line) || !ahead.take(")")) return;
        } else if (!ahead.take(":") || !ahead.takeNumber(line) ||
                   (ahead.take("(") && !(ahead.takeNumber(column) && ahead.take(")")))) {
            return;
        }
        if (!ahead.take(":")) return;
        entry.line = line;
        entry.column = column;
        *this = ahead;
    }

    /// `error:`, NVIDIA's `error C1008:` or AMD's `error(#143)`, and the same for warnings.
    bool takeSeverity(LogEntry& entry) {
        LogCursor ahead = *this;
        if (!ahead.take("preprocessor ")) ahead.take("fatal ");
        const bool warning = ahead.take("warning");
        if (!warning && !ahead.take("error")) return false;
        int code = 0;
        const bool amd = ahead.take("(#") && ahead.takeNumber(code) && ahead.take(")");
        if (!amd && ahead.take("c")) ahead.takeNumber(code);
        if (!amd && !ahead.take(":")) return false;
        entry.severity = warning ? Severity::Warning : Severity::Error;
        *this = ahead;
        return true;
    }
};

constexpr std::string_view candidatesLead = "; candidates are:";

/// Mesa lists a function's overloads after a failed call, each as an error of its own at the call's location.
std::string withCandidates(const LogEntry& call, std::span<const LogEntry> following) {
    constexpr size_t mostListed = 6;
    std::vector<std::string> signatures;
    for (const LogEntry& entry : following) {
        const bool isSignature = entry.message.ends_with(')') && entry.message.find('`') == std::string::npos;
        if (entry.line != call.line || entry.column != call.column || !isSignature) break;
        signatures.push_back(entry.message);
    }
    if (signatures.empty()) return call.message.substr(0, call.message.size() - candidatesLead.size());
    if (signatures.size() > mostListed) {
        signatures[mostListed] = fmt::format("and {} more", signatures.size() - mostListed);
        signatures.resize(mostListed + 1);
    }
    return call.message + " " + join(signatures, "; ");
}

}  // namespace

std::vector<LogEntry> parseDriverLog(std::string_view log) {
    std::vector<LogEntry> entries;
    for (const std::string_view line : splitLines(log)) {
        LogEntry entry;
        LogCursor cursor{trim(line)};
        const bool leading = cursor.takeSeverity(entry);
        cursor.takeLocation(entry);
        const bool trailing = cursor.takeSeverity(entry);
        const bool tally = cursor.rest.find("compilation error") != std::string_view::npos;
        if ((!leading && !trailing) || tally || cursor.rest.empty()) continue;
        entry.message = cursor.rest;
        entries.push_back(std::move(entry));
    }
    return entries;
}

Diagnostics explainDriverLog(std::string_view log, const EmittedText& text) {
    constexpr size_t mostShown = 20;
    std::vector<LogEntry> entries = parseDriverLog(log);
    std::stable_partition(entries.begin(), entries.end(),
                          [](const LogEntry& entry) { return entry.severity == Severity::Error; });
    Diagnostics diagnostics;
    int lastLine = 0;
    for (size_t index = 0; index < entries.size(); ++index) {
        LogEntry& entry = entries[index];
        // Drivers also report each expression around a mistake, so only a line's first error is kept.
        const bool consequence = entry.line > 0 && entry.line == std::exchange(lastLine, entry.line);
        if (consequence || diagnostics.size() == mostShown) continue;
        if (entry.message.ends_with(candidatesLead))
            entry.message = withCandidates(entry, std::span(entries).subspan(index + 1));
        std::string message = replaceAll(userSpelling(entry.message), "raytoy_", "");
        addUnique(diagnostics,
                  {{entry.severity, text.locationOf(entry.line, entry.column), std::move(message)}});
    }
    return diagnostics;
}

}  // namespace raytoy::glsl
