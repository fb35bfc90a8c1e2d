#include "editing/search.h"

#include <algorithm>

#include "glsl/assist/shader_analysis.h"

namespace raytoy::editing {

std::vector<size_t> findAll(const TextBuffer& buffer, const Search& search) {
    std::vector<size_t> matches;
    if (search.text.empty()) return matches;
    const std::string text = search.matchesCase ? buffer.text() : lowerCase(buffer.text());
    const std::string wanted = search.matchesCase ? search.text : lowerCase(search.text);
    for (size_t at = text.find(wanted); at != std::string::npos;) {
        const size_t end = at + wanted.size();
        const bool isInWord = (at > 0 && glsl::isWordLetter(text[at - 1])) || glsl::isWordLetter(text[end]);
        const bool counts = !search.wholeWords || !isInWord;
        if (counts) matches.push_back(at);
        at = text.find(wanted, counts ? end : at + 1);
    }
    return matches;
}

bool selectMatch(TextBuffer& buffer, const Search& search, size_t from, bool backwards) {
    const std::vector<size_t> matches = findAll(buffer, search);
    if (matches.empty()) return false;
    const auto next = static_cast<size_t>(std::ranges::lower_bound(matches, from) - matches.begin());
    const size_t begin = matches[(next + (backwards ? matches.size() - 1 : 0)) % matches.size()];
    buffer.select({begin, begin + search.text.size()});
    return true;
}

void replaceMatch(TextBuffer& buffer, const Search& search, const std::string& replacement) {
    const Selection now = buffer.selection();
    if (now.end() - now.begin() == search.text.size() &&
        std::ranges::binary_search(findAll(buffer, search), now.begin()))
        buffer.apply({{now.begin(), now.end(), replacement}},
                     Selection::at(now.begin() + replacement.size()));
    selectMatch(buffer, search, buffer.selection().end(), false);
}

size_t replaceMatches(TextBuffer& buffer, const Search& search, const std::string& replacement) {
    std::vector<TextEdit> edits;
    for (const size_t begin : findAll(buffer, search))
        edits.push_back({begin, begin + search.text.size(), replacement});
    buffer.apply(edits);
    return edits.size();
}

}  // namespace raytoy::editing
