#include "glsl/line_diff.h"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "base/text.h"
#include "glsl/token.h"

namespace raytoy::glsl {
namespace {

/// The quadratic algorithm is used up to this many pairs of lines.
constexpr size_t mostLinePairs = 1'000'000;

std::vector<std::string_view> trimmedLines(std::string_view text) {
    std::vector<std::string_view> lines = splitLines(text);
    for (std::string_view& line : lines) line = trim(line);
    return lines;
}

/// The length of the lines' common prefix plus that of their common suffix.
size_t likeness(std::string_view left, std::string_view right) {
    const auto start =
        std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
    const auto end =
        std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first - left.rbegin();
    return static_cast<size_t>(start + end);
}

struct LinePair {
    size_t before = 0;
    size_t after = 0;
};

class LineMatcher {
public:
    LineMatcher(std::string_view before, std::string_view after)
        : before_(trimmedLines(before)), after_(trimmedLines(after)) {}

    /// Returns the pairs of equal lines in order, followed by one pair that holds both line counts.
    std::vector<LinePair> run() {
        match({0, before_.size()}, {0, after_.size()}, true);
        pairs_.push_back({before_.size(), after_.size()});
        return std::move(pairs_);
    }

    size_t mostAlike(size_t line, Range changed, Range replacement) const {
        if (replacement.empty()) return replacement.begin;
        size_t best = std::min(replacement.begin + line - changed.begin, replacement.end - 1);
        if (changed.size() * replacement.size() > mostLinePairs) return best;
        for (size_t other = replacement.begin; other < replacement.end; ++other) {
            if (likeness(before_[line], after_[other]) > likeness(before_[line], after_[best])) best = other;
        }
        return best;
    }

private:
    void match(Range left, Range right, bool maySplit) {
        while (!left.empty() && !right.empty() && before_[left.begin] == after_[right.begin]) {
            pairs_.push_back({left.begin++, right.begin++});
        }
        const size_t leftEnd = left.end;
        while (!left.empty() && !right.empty() && before_[left.end - 1] == after_[right.end - 1]) {
            --left.end;
            --right.end;
        }
        if (left.size() * right.size() <= mostLinePairs) {
            matchLongestRun(left, right);
        } else if (maySplit) {
            splitAtUniqueLines(left, right);
        }
        while (left.end < leftEnd) pairs_.push_back({left.end++, right.end++});
    }

    /// Longest common subsequence, weighted by line length so that blank lines and braces do not outweigh
    /// code.
    void matchLongestRun(Range left, Range right) {
        const size_t stride = right.size() + 1;
        std::vector<size_t> best((left.size() + 1) * stride);
        const auto at = [&](size_t row, size_t column) -> size_t& {
            return best[(row - left.begin) * stride + column - right.begin];
        };
        for (size_t row = left.end; row-- > left.begin;) {
            for (size_t column = right.end; column-- > right.begin;) {
                at(row, column) = before_[row] == after_[column]
                                      ? at(row + 1, column + 1) + before_[row].size() + 1
                                      : std::max(at(row + 1, column), at(row, column + 1));
            }
        }
        for (size_t row = left.begin, column = right.begin; row < left.end && column < right.end;) {
            if (before_[row] == after_[column]) {
                pairs_.push_back({row++, column++});
            } else if (at(row + 1, column) >= at(row, column + 1)) {
                ++row;
            } else {
                ++column;
            }
        }
    }

    std::vector<LinePair> uniqueLines(Range left, Range right) const {
        struct Seen {
            size_t before = 0;
            size_t after = 0;
            size_t lineAfter = 0;
        };
        std::unordered_map<std::string_view, Seen> seen;
        for (size_t line = left.begin; line < left.end; ++line) ++seen[before_[line]].before;
        for (size_t line = right.begin; line < right.end; ++line) {
            Seen& entry = seen[after_[line]];
            ++entry.after;
            entry.lineAfter = line;
        }
        std::vector<LinePair> unique;
        for (size_t line = left.begin; line < left.end; ++line) {
            const Seen& entry = seen[before_[line]];
            if (entry.before == 1 && entry.after == 1) unique.push_back({line, entry.lineAfter});
        }
        return unique;
    }

    /// Patience diff: splits both texts at the longest increasing subsequence of their unique lines.
    void splitAtUniqueLines(Range left, Range right) {
        const std::vector<LinePair> unique = uniqueLines(left, right);
        // Iterating backwards links each line to its successor in the subsequence.
        std::vector<size_t> heads;
        std::vector<size_t> next(unique.size());
        for (size_t index = unique.size(); index-- > 0;) {
            const auto head = std::partition_point(heads.begin(), heads.end(), [&](size_t each) {
                return unique[each].after > unique[index].after;
            });
            next[index] = head == heads.begin() ? unique.size() : *std::prev(head);
            if (head == heads.end()) {
                heads.push_back(index);
            } else {
                *head = index;
            }
        }
        for (size_t index = heads.empty() ? 0 : heads.back(); index < unique.size(); index = next[index]) {
            const LinePair cut = {unique[index].before + 1, unique[index].after + 1};
            match({left.begin, cut.before}, {right.begin, cut.after}, false);
            left.begin = cut.before;
            right.begin = cut.after;
        }
        match(left, right, false);
    }

    std::vector<std::string_view> before_;
    std::vector<std::string_view> after_;
    std::vector<LinePair> pairs_;
};

}  // namespace

LineDiff::LineDiff(std::string_view before, std::string_view after) {
    LineMatcher matcher(before, after);
    const std::vector<LinePair> pairs = matcher.run();
    const size_t lineCount = pairs.back().after;
    for (const LinePair& pair : pairs) {
        const Range changed = {destinations_.size(), pair.before};
        const Range replacement = {isNew_.size(), pair.after};
        for (size_t line = changed.begin; line <= changed.end; ++line) {
            const size_t destination =
                line < changed.end ? matcher.mostAlike(line, changed, replacement) : pair.after;
            destinations_.push_back(
                static_cast<int>(std::min(destination + 1, std::max<size_t>(lineCount, 1))));
        }
        isNew_.resize(pair.after, true);
        isNew_.push_back(false);
    }
}

bool LineDiff::isNew(int line) const {
    return line >= 1 && line <= std::ssize(isNew_) && isNew_[static_cast<size_t>(line - 1)];
}

int LineDiff::follow(int line) const {
    return line >= 1 && line < std::ssize(destinations_) ? destinations_[static_cast<size_t>(line - 1)]
                                                         : line;
}

}  // namespace raytoy::glsl
