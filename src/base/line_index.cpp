#include "base/line_index.h"

#include <algorithm>

namespace raytoy {

LineIndex::LineIndex(std::string_view text) : begins_{text.starts_with("\xEF\xBB\xBF") ? 3U : 0U} {
    for (size_t at = begins_[0]; at < text.size(); ++at) {
        if (text[at] != '\n' && text[at] != '\r') continue;
        ends_.push_back(at);
        if (text.substr(at, 2) == "\r\n") ++at;
        begins_.push_back(at + 1);
    }
    ends_.push_back(text.size());
}

size_t LineIndex::lineOf(size_t offset) const {
    const auto next = std::upper_bound(begins_.begin() + 1, begins_.end(), offset);
    return static_cast<size_t>(next - begins_.begin()) - 1;
}

size_t LineIndex::offsetOf(int line, int column) const {
    const size_t index = std::min(static_cast<size_t>(std::max(line, 1)), count()) - 1;
    return std::min(begin(index) + static_cast<size_t>(std::max(column, 1)) - 1, end(index));
}

}  // namespace raytoy
