#pragma once

#include "editing/text_buffer.h"

namespace raytoy::editing {

/// How many cells of the fixed-width grid a character takes at `column`.
size_t cellsOf(char32_t character, size_t column);
/// The cells that `text` takes at the start of a line.
size_t columnsOf(std::string_view text);
/// The place in the line that is nearest to a column, which may lie between cells.
size_t offsetAtColumn(const TextBuffer& buffer, size_t line, double column);
size_t columnOf(const TextBuffer& buffer, size_t offset);
/// The spaces and tabs that the line starts with.
std::string_view indentOf(const TextBuffer& buffer, size_t line);

enum class Motion { Left, Right, WordLeft, WordRight, LineStart, LineEnd, TextStart, TextEnd };

size_t destinationOf(const TextBuffer& buffer, Motion motion);
/// With `extends`, the anchor stays.
void move(TextBuffer& buffer, Motion motion, bool extends);
void moveByLines(TextBuffer& buffer, ptrdiff_t lines, bool extends);

/// The word or number at `offset`, or else the run of spaces or the one character there.
Selection wordAt(const TextBuffer& buffer, size_t offset);
/// The lines that the selection touches, with the last one's ending.
Selection wholeLines(const TextBuffer& buffer, Selection selection);

/// The offsets of the bracket beside `offset` and of its partner. Those in comments do not count.
std::optional<std::pair<size_t, size_t>> matchingBrackets(const TextBuffer& buffer, size_t offset);

}  // namespace raytoy::editing
