#pragma once

#include "editing/text_buffer.h"

namespace raytoy::editing {

struct Search {
    std::string text;
    bool matchesCase = false;
    bool wholeWords = false;

    bool operator==(const Search&) const = default;
};

/// Where each match starts, in order. Matches do not overlap.
std::vector<size_t> findAll(const TextBuffer& buffer, const Search& search);
/// Selects the first match at or after `from`, or the last before it, going round the ends of the text.
/// Returns whether there is one.
bool selectMatch(TextBuffer& buffer, const Search& search, size_t from, bool backwards);
/// Replaces the selection if it is a match, and selects the next.
void replaceMatch(TextBuffer& buffer, const Search& search, const std::string& replacement);
/// Returns how many were replaced, in one undo step.
size_t replaceMatches(TextBuffer& buffer, const Search& search, const std::string& replacement);

}  // namespace raytoy::editing
