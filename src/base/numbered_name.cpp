#include "base/numbered_name.h"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>

namespace raytoy {

Path numberedPath(const std::string& pattern, int number) {
    constexpr size_t mostWidthDigits = 3;
    std::string name;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const size_t end =
            pattern[at] == '%' ? pattern.find_first_not_of("0123456789", at + 1) : pattern.npos;
        // `%20d` is a space from a web address, and then a d.
        const size_t widthDigits = end != pattern.npos && pattern[at + 1] == '0' ? mostWidthDigits : 1;
        if (end != pattern.npos && pattern[end] == 'd' && end - at - 1 <= widthDigits) {
            const int width = parseInteger(pattern.substr(at + 1, end - at - 1)).value_or(0);
            name += fmt::format("{:0{}}", number, width);
            at = end;
        } else {
            name += pattern[at];
            if (pattern.compare(at, 2, "%%") == 0) ++at;
        }
    }
    return toPath(name);
}

bool hasFrameNumber(const std::string& pattern) {
    return numberedPath(pattern, 0) != numberedPath(pattern, 1);
}

std::vector<Path> numberedFiles(const Path& pattern, FileSource& files) {
    const std::string name = toUtf8(pattern.filename());
    const std::string zero = toUtf8(numberedPath(name, 0));
    const std::string one = toUtf8(numberedPath(name, 1));
    // The last digit of the number is where these two differ, and all that follows it is fixed.
    const auto tail = static_cast<size_t>(zero.end() - std::ranges::mismatch(zero, one).in1) - 1;
    std::map<int, Path> found;
    for (const Path& file : files.list(pattern.parent_path())) {
        const std::string text = toUtf8(file.filename());
        const size_t end = text.size() - std::min(tail, text.size());
        for (size_t start = end;
             start > 0 && std::isdigit(static_cast<unsigned char>(text[start - 1])) != 0;) {
            --start;
            const std::optional<int> number = parseInteger(text.substr(start, end - start));
            if (number && numberedPath(name, *number) == file.filename()) found[*number] = file;
        }
    }
    std::vector<Path> ordered;
    ordered.reserve(found.size());
    for (auto& [number, file] : found) ordered.push_back(std::move(file));
    return ordered;
}

}  // namespace raytoy
