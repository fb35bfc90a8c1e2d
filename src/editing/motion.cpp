#include "editing/motion.h"

#include <algorithm>
#include <array>

#include "base/utf8.h"
#include "glsl/assist/shader_analysis.h"

namespace raytoy::editing {
namespace {

enum class LetterClass { Space, Word, Sign };

LetterClass classOf(char letter) {
    if (letter == ' ' || letter == '\t') return LetterClass::Space;
    return glsl::isWordLetter(letter) || static_cast<unsigned char>(letter) >= 0x80 ? LetterClass::Word
                                                                                    : LetterClass::Sign;
}

/// Moves over letters of one class, but not past `limit`.
size_t skipped(const std::string& text, size_t offset, size_t limit, LetterClass letters) {
    while (offset < limit && classOf(text[offset]) == letters) ++offset;
    while (offset > limit && classOf(text[offset - 1]) == letters) --offset;
    return offset;
}

size_t wordMotion(const std::string& text, size_t offset, size_t limit) {
    offset = skipped(text, offset, limit, LetterClass::Space);
    return offset == limit
               ? offset
               : skipped(text, offset, limit, classOf(text[offset < limit ? offset : offset - 1]));
}

}  // namespace

size_t cellsOf(char32_t character, size_t column) {
    constexpr size_t tabStop = 4;
    if (character == '\t') return tabStop - column % tabStop;
    if (character < 0x1100) return 1;
    // Hangul, Chinese, Japanese, full-width forms and emoji.
    constexpr std::array<std::pair<char32_t, char32_t>, 7> wide = {{{0x1100, 0x115F},
                                                                    {0x2E80, 0xA4CF},
                                                                    {0xAC00, 0xD7A3},
                                                                    {0xF900, 0xFAFF},
                                                                    {0xFF00, 0xFF60},
                                                                    {0x1F300, 0x1FAFF},
                                                                    {0x20000, 0x3FFFD}}};
    const auto holds = [&](const auto& range) {
        return character >= range.first && character <= range.second;
    };
    return std::ranges::any_of(wide, holds) ? 2 : 1;
}

size_t columnsOf(std::string_view text) {
    size_t column = 0;
    for (size_t at = 0; at < text.size();) {
        const Character character = characterAt(text, at);
        column += cellsOf(character.code, column);
        at += character.bytes;
    }
    return column;
}

size_t offsetAtColumn(const TextBuffer& buffer, size_t line, double column) {
    size_t at = buffer.lines().begin(line);
    for (size_t passed = 0; at < buffer.lines().end(line);) {
        const Character character = characterAt(buffer.text(), at);
        const size_t cells = cellsOf(character.code, passed);
        if (static_cast<double>(2 * passed + cells) > 2 * column) break;
        passed += cells;
        at += character.bytes;
    }
    return at;
}

size_t columnOf(const TextBuffer& buffer, size_t offset) {
    const size_t begin = buffer.lines().begin(buffer.lines().lineOf(offset));
    return columnsOf(buffer.slice(begin, std::max(begin, offset)));
}

std::string_view indentOf(const TextBuffer& buffer, size_t line) {
    const std::string_view text = buffer.line(line);
    return text.substr(0, text.find_first_not_of(" \t"));
}

size_t destinationOf(const TextBuffer& buffer, Motion motion) {
    const LineIndex& lines = buffer.lines();
    const size_t cursor = buffer.selection().cursor;
    const size_t line = lines.lineOf(cursor);
    const size_t begin = lines.begin(line);
    const size_t end = lines.end(line);
    switch (motion) {
        case Motion::Left:
        case Motion::WordLeft:
            if (cursor == begin) return line > 0 ? lines.end(line - 1) : cursor;
            return motion == Motion::Left ? previousCharacter(buffer.text(), cursor)
                                          : wordMotion(buffer.text(), cursor, begin);
        case Motion::Right:
        case Motion::WordRight:
            if (cursor == end) return line + 1 < lines.count() ? lines.begin(line + 1) : cursor;
            return motion == Motion::Right ? cursor + characterAt(buffer.text(), cursor).bytes
                                           : wordMotion(buffer.text(), cursor, end);
        case Motion::LineStart: {
            const size_t afterIndent = begin + indentOf(buffer, line).size();
            return cursor == afterIndent ? begin : afterIndent;
        }
        case Motion::LineEnd: return end;
        case Motion::TextStart: return lines.begin(0);
        case Motion::TextEnd: break;
    }
    return buffer.text().size();
}

void move(TextBuffer& buffer, Motion motion, bool extends) {
    const Selection now = buffer.selection();
    size_t cursor = destinationOf(buffer, motion);
    if (!extends && !now.empty() && motion == Motion::Left) cursor = now.begin();
    if (!extends && !now.empty() && motion == Motion::Right) cursor = now.end();
    buffer.select({extends ? now.anchor : cursor, cursor});
}

void moveByLines(TextBuffer& buffer, ptrdiff_t lines, bool extends) {
    const Selection now = buffer.selection();
    const size_t column = buffer.wantedColumn().value_or(columnOf(buffer, now.cursor));
    const ptrdiff_t line = static_cast<ptrdiff_t>(buffer.lines().lineOf(now.cursor)) + lines;
    size_t cursor = line < 0 ? 0 : buffer.text().size();
    if (line >= 0 && static_cast<size_t>(line) < buffer.lines().count())
        cursor = offsetAtColumn(buffer, static_cast<size_t>(line), static_cast<double>(column));
    buffer.select({extends ? now.anchor : cursor, cursor}, column);
}

Selection wordAt(const TextBuffer& buffer, size_t offset) {
    const glsl::SourceFile& file = buffer.file();
    if (const auto token = glsl::tokenAt({&file, offset}); token && file.lexed.tokens[*token].isNumber()) {
        const std::string_view number = file.lexed.tokens[*token].text;
        const size_t begin = glsl::offsetIn(file, number).value_or(offset);
        return {begin, begin + number.size()};
    }
    const std::string& text = buffer.text();
    const size_t line = buffer.lines().lineOf(offset);
    const size_t begin = buffer.lines().begin(line);
    const size_t end = buffer.lines().end(line);
    const bool endsWord = offset > begin && classOf(text[offset - 1]) == LetterClass::Word;
    const LetterClass letters = endsWord       ? LetterClass::Word
                                : offset < end ? classOf(text[offset])
                                               : LetterClass::Space;
    if (letters == LetterClass::Sign) return {offset, offset + 1};
    return {skipped(text, offset, begin, letters), skipped(text, offset, end, letters)};
}

Selection wholeLines(const TextBuffer& buffer, Selection selection) {
    const LineIndex& lines = buffer.lines();
    // A selection that ends at the start of a line leaves that line out.
    const size_t last = lines.lineOf(selection.end() - (selection.empty() ? 0 : 1));
    return {lines.begin(lines.lineOf(selection.begin())),
            last + 1 < lines.count() ? lines.begin(last + 1) : buffer.text().size()};
}

std::optional<std::pair<size_t, size_t>> matchingBrackets(const TextBuffer& buffer, size_t offset) {
    constexpr std::string_view brackets = "()[]{}";
    const glsl::SourceFile& file = buffer.file();
    const glsl::Tokens& tokens = file.lexed.tokens;
    const size_t next = glsl::tokensBefore({&file, offset});
    for (const size_t index : {next - 1, next}) {
        if (index >= tokens.size() || tokens[index].text.size() != 1) continue;
        const size_t kind = brackets.find(tokens[index].text);
        const size_t own = glsl::offsetIn(file, tokens[index].text).value_or(0);
        if (kind == std::string_view::npos || (own != offset && own + 1 != offset)) continue;
        const std::string_view partner = brackets.substr(kind ^ 1U, 1);
        int depth = 0;
        for (size_t at = index; at < tokens.size(); kind % 2 == 0 ? ++at : --at) {
            depth += tokens[at].is(tokens[index].text) ? 1 : tokens[at].is(partner) ? -1 : 0;
            if (depth == 0) return std::pair(own, glsl::offsetIn(file, tokens[at].text).value_or(own));
        }
    }
    return std::nullopt;
}

}  // namespace raytoy::editing
