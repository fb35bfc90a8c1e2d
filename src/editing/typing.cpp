#include "editing/typing.h"

#include <algorithm>

namespace raytoy::editing {
namespace {

/// A tab, or as many spaces as the first line after a `{` is indented by.
std::string indentStep(const TextBuffer& buffer) {
    for (size_t line = 1; line < buffer.lines().count(); ++line) {
        const std::string_view inner = indentOf(buffer, line);
        const std::string_view outer = indentOf(buffer, line - 1);
        if (!trim(buffer.line(line - 1)).ends_with('{') || inner.size() <= outer.size() ||
            inner.size() == buffer.line(line).size())
            continue;
        return inner.ends_with('\t') ? "\t" : std::string(inner.size() - outer.size(), ' ');
    }
    return "    ";
}

void replaceSelection(TextBuffer& buffer, std::string text, StepMark mark = {}) {
    const Selection now = buffer.selection();
    const size_t cursor = now.begin() + text.size();
    buffer.apply({{now.begin(), now.end(), std::move(text)}}, Selection::at(cursor), mark);
}

/// The first and the last.
std::pair<size_t, size_t> selectedLines(const TextBuffer& buffer) {
    const Selection now = buffer.selection();
    return {buffer.lines().lineOf(now.begin()), buffer.lines().lineOf(now.end() - (now.empty() ? 0 : 1))};
}

std::string_view beforeSelection(const TextBuffer& buffer) {
    const size_t begin = buffer.selection().begin();
    return buffer.slice(buffer.lines().begin(buffer.lines().lineOf(begin)), begin);
}

}  // namespace

void type(TextBuffer& buffer, std::string_view character) {
    // Each word is an undo step of its own.
    if (character == " " && !beforeSelection(buffer).ends_with(' ')) buffer.endStep();
    const bool startsLine = trim(beforeSelection(buffer)).empty();
    replaceSelection(buffer, std::string(character), {StepMark::Kind::Typing});
    if (character != "}" || !startsLine) return;
    const size_t cursor = buffer.selection().cursor;
    const auto brackets = matchingBrackets(buffer, cursor);
    if (!brackets || brackets->first + 1 != cursor) return;
    const LineIndex& lines = buffer.lines();
    buffer.apply({{lines.begin(lines.lineOf(cursor)), cursor - 1,
                   std::string(indentOf(buffer, lines.lineOf(brackets->second)))}},
                 {}, {StepMark::Kind::Typing});
}

void paste(TextBuffer& buffer, std::string_view text) {
    const LineIndex lines(text);
    std::string pasted;
    for (size_t line = 0; line < lines.count(); ++line) {
        if (line > 0) pasted += buffer.lineEnding();
        pasted += text.substr(lines.begin(line), lines.end(line) - lines.begin(line));
    }
    replaceSelection(buffer, std::move(pasted));
}

void breakLine(TextBuffer& buffer) {
    const Selection now = buffer.selection();
    const std::string_view before = beforeSelection(buffer);
    const std::string_view after =
        buffer.slice(now.end(), buffer.lines().end(buffer.lines().lineOf(now.end())));
    // Spaces on either side of the break would be left trailing, or would add to the indent.
    const size_t begin = now.begin() - (before.size() - (before.find_last_not_of(" \t") + 1));
    const size_t end =
        now.end() + (before.empty() ? 0 : std::min(after.find_first_not_of(" \t"), after.size()));
    const std::string outer =
        std::string(buffer.lineEnding()).append(before.substr(0, before.find_first_not_of(" \t")));
    const bool opens = trim(before).ends_with('{') || trim(before).ends_with('(');
    const std::string inner = opens ? outer + indentStep(buffer) : outer;
    const bool closes = opens && trim(after).starts_with('}');
    buffer.apply({{begin, end, closes ? inner + outer : inner}}, Selection::at(begin + inner.size()));
}

void erase(TextBuffer& buffer, Motion motion) {
    Selection erased = buffer.selection();
    const std::string_view before = beforeSelection(buffer);
    if (erased.empty() && motion == Motion::Left && !before.empty() &&
        before.find_first_not_of(' ') == std::string_view::npos) {
        erased.cursor -= (before.size() - 1) % indentStep(buffer).size() + 1;
    } else if (erased.empty()) {
        erased.cursor = destinationOf(buffer, motion);
    }
    buffer.apply({{erased.begin(), erased.end(), ""}}, Selection::at(erased.begin()),
                 {StepMark::Kind::Erasing});
}

void indent(TextBuffer& buffer) {
    const std::string step = indentStep(buffer);
    const LineIndex& lines = buffer.lines();
    const Selection now = buffer.selection();
    if (lines.lineOf(now.begin()) == lines.lineOf(now.end()))
        return replaceSelection(buffer, step.substr(columnsOf(beforeSelection(buffer)) % step.size()));
    std::vector<TextEdit> edits;
    for (auto [line, last] = selectedLines(buffer); line <= last; ++line) {
        if (!buffer.line(line).empty()) edits.push_back({lines.begin(line), lines.begin(line), step});
    }
    buffer.apply(edits);
}

void unindent(TextBuffer& buffer) {
    const size_t step = indentStep(buffer).size();
    std::vector<TextEdit> edits;
    for (auto [line, last] = selectedLines(buffer); line <= last; ++line) {
        const std::string_view present = indentOf(buffer, line);
        const size_t begin = buffer.lines().begin(line);
        edits.push_back(
            {begin, begin + (present.starts_with('\t') ? 1 : std::min(step, present.size())), ""});
    }
    buffer.apply(edits);
}

void toggleComment(TextBuffer& buffer) {
    const auto [first, last] = selectedLines(buffer);
    std::vector<size_t> lines;
    size_t leastIndent = buffer.text().size();
    bool allHaveOne = true;
    for (size_t line = first; line <= last; ++line) {
        if (trim(buffer.line(line)).empty() && first != last) continue;
        lines.push_back(line);
        leastIndent = std::min(leastIndent, indentOf(buffer, line).size());
        allHaveOne = allHaveOne && buffer.line(line).substr(indentOf(buffer, line).size()).starts_with("//");
    }
    std::vector<TextEdit> edits;
    for (const size_t line : lines) {
        const size_t at =
            buffer.lines().begin(line) + (allHaveOne ? indentOf(buffer, line).size() : leastIndent);
        const size_t mark = buffer.slice(at, at + 3) == "// " ? 3 : 2;
        edits.push_back(allHaveOne ? TextEdit{at, at + mark, ""} : TextEdit{at, at, "// "});
    }
    buffer.apply(edits);
}

void duplicateLines(TextBuffer& buffer) {
    const auto [first, last] = selectedLines(buffer);
    const size_t begin = buffer.lines().begin(first);
    buffer.apply({{begin, begin,
                   std::string(buffer.slice(begin, buffer.lines().end(last))).append(buffer.lineEnding())}});
}

void shiftLines(TextBuffer& buffer, bool upwards) {
    const auto [first, last] = selectedLines(buffer);
    const LineIndex& lines = buffer.lines();
    if (upwards ? first == 0 : last + 1 == lines.count()) return;
    const size_t begin = lines.begin(upwards ? first - 1 : first);
    const size_t end = lines.end(upwards ? last : last + 1);
    const size_t upperLast = upwards ? first - 1 : last;
    const std::string_view upper = buffer.slice(begin, lines.end(upperLast));
    const std::string_view ending = buffer.slice(lines.end(upperLast), lines.begin(upperLast + 1));
    const std::string_view lower = buffer.slice(lines.begin(upperLast + 1), end);
    const auto shifted = [&](size_t offset) {
        return upwards ? offset - upper.size() - ending.size() : offset + lower.size() + ending.size();
    };
    buffer.apply({{begin, end, std::string(lower).append(ending).append(upper)}},
                 Selection{shifted(buffer.selection().anchor), shifted(buffer.selection().cursor)});
}

}  // namespace raytoy::editing
