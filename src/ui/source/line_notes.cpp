#include "ui/source/line_notes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raytoy::ui {
namespace {

/// Finds the lines of an older text in the buffer. Those before the first change and after the last are
/// found.
class OlderText {
public:
    OlderText(const glsl::Sources* sources, const OpenFile& file) : now_(file.buffer) {
        const glsl::SourceFile* older = sources ? sources->find(file.shown.name) : nullptr;
        if (!older) return;
        isSame_ = older->text == now_.text();
        if (!isSame_) lines_ = splitLines(older->text);
        growth_ = isSame_ ? 0 : now_.lines().count() - LineIndex(older->text).count();
    }

    /// Takes a line from 1, and gives one from 0.
    std::optional<size_t> find(int number) const {
        const auto line = static_cast<size_t>(number - 1);
        if (isSame_ && number > 0) return std::min(line, now_.lines().count() - 1);
        if (line >= lines_.size()) return std::nullopt;
        for (const size_t guess : {line, line + growth_}) {
            if (guess < now_.lines().count() && now_.line(guess) == lines_[line]) return guess;
        }
        return std::nullopt;
    }

private:
    const editing::TextBuffer& now_;
    bool isSame_ = false;
    std::vector<std::string_view> lines_;
    /// It wraps below zero if lines were removed.
    size_t growth_ = 0;
};

std::string shortNumber(double value) {
    if (std::isnan(value)) return "NaN";
    return fmt::format(
        fmt::runtime(value == std::floor(value) && std::abs(value) < 1e10 ? "{:.0f}" : "{:.4g}"),
        value + 0.0);
}

void addFaults(const OpenFile& file, const State& state, LineNotes& notes) {
    if (state.diagnostics.empty()) return;
    const OlderText older(state.sources.get(), file);
    for (const Diagnostic& fault : state.diagnostics) {
        const auto line = fault.place.file == file.shown.name ? older.find(fault.place.line) : std::nullopt;
        if (!line || (notes[*line].fault && notes[*line].fault->severity >= fault.severity)) continue;
        const SourceLocation place = {{}, static_cast<int>(*line) + 1, fault.place.column};
        const glsl::Span span = glsl::markedBy({.place = place, .message = fault.message}, file.buffer.file(),
                                               file.buffer.lines());
        notes[*line].fault = &fault;
        notes[*line].marked = {span.begin, span.end};
    }
}

void addValues(const OpenFile& file, const State& state, LineNotes& notes) {
    const InspectResult& result = state.inspectResult;
    if (result.lineValuesFile != file.shown.name || !state.inspectRequest.pixel) return;
    const OlderText older(result.lineValuesSources.get(), file);
    for (const LineValue& value : result.lineValues) {
        const std::optional<size_t> line = older.find(value.line);
        if (!line) continue;
        LineNote& note = notes[*line];
        // The line itself says what gets its only value.
        const bool isNamed =
            !value.target.empty() && std::ranges::count(result.lineValues, value.line, &LineValue::line) > 1;
        note.values.append(note.values.empty() ? "" : "  ")
            .append(isNamed ? value.target + " = " : "")
            .append(describe(value));
        const std::vector<double>& parts = value.values;
        const bool isColor =
            (parts.size() == 3 || parts.size() == 4) && value.components[2] == "z" &&
            std::all_of(parts.begin(), parts.begin() + 3, [](double part) { return part >= 0 && part <= 1; });
        if (isColor)
            note.color = ImVec4(static_cast<float>(parts[0]), static_cast<float>(parts[1]),
                                static_cast<float>(parts[2]), 1);
    }
}

}  // namespace

std::string describe(const LineValue& value) {
    std::vector<std::string> parts;
    std::string_view member;
    for (size_t index = 0; index < value.values.size(); ++index) {
        // The components of a struct are named by the member that they start.
        const std::string_view component = value.components[index];
        const std::string_view head = component.substr(0, component.find_first_of(".["));
        const bool isNamed =
            head != member && (head.size() > 1 || head.find_first_of("xyzw") != 0) && !head.empty();
        member = head;
        parts.push_back((isNamed ? std::string(head) + ": " : "") + shortNumber(value.values[index]));
    }
    std::string text = parts.size() == 1 ? parts[0] : "(" + join(parts, ", ") + ")";
    if (value.isBool) text = value.values[0] != 0 ? "true" : "false";
    return value.visits > 1 ? fmt::format("{}, last of {}", text, value.visits) : text;
}

LineNotes notesOn(const OpenFile& file, const State& state) {
    LineNotes notes;
    addFaults(file, state, notes);
    addValues(file, state, notes);
    for (const Watch& watch : state.inspectRequest.watches) {
        if (watch.file == file.shown.name) notes[static_cast<size_t>(watch.line - 1)].isWatched = true;
    }
    return notes;
}

}  // namespace raytoy::ui
