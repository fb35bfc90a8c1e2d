#pragma once

#include "editing/motion.h"

/// The changes that keys make. Each acts on the selection, and keeps to the buffer's line ending and indent.
namespace raytoy::editing {

/// A `}` that starts a line lines up with its `{`.
void type(TextBuffer& buffer, std::string_view character);
void paste(TextBuffer& buffer, std::string_view text);
/// Indents the new line like the last, and one step more after an opening bracket.
void breakLine(TextBuffer& buffer);
/// Erases the selection, or else as far as the motion goes. In an indent, Left erases one step.
void erase(TextBuffer& buffer, Motion motion);

/// Indents the selected lines, or within one line inserts a step.
void indent(TextBuffer& buffer);
void unindent(TextBuffer& buffer);
/// Puts `// ` before the selected lines, or takes it away if all have it.
void toggleComment(TextBuffer& buffer);
void duplicateLines(TextBuffer& buffer);
/// Swaps the selected lines with the one above or below.
void shiftLines(TextBuffer& buffer, bool upwards);

}  // namespace raytoy::editing
