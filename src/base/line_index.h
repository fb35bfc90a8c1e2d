#pragma once

#include <string_view>
#include <vector>

namespace raytoy {

/// Where each line of a text begins and ends, in bytes. Lines count from 0 and may end in LF, CRLF or CR. A
/// byte-order mark belongs to no line, and an empty last line counts.
class LineIndex {
public:
    explicit LineIndex(std::string_view text = {});

    size_t count() const { return begins_.size(); }
    size_t begin(size_t line) const { return begins_[line]; }
    /// Before the line's ending.
    size_t end(size_t line) const { return ends_[line]; }
    size_t lineOf(size_t offset) const;
    /// For a line and a byte column that count from 1, as messages give them. The result is inside the text.
    size_t offsetOf(int line, int column) const;

private:
    std::vector<size_t> begins_;
    std::vector<size_t> ends_;
};

}  // namespace raytoy
