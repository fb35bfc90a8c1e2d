#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <system_error>
#include <tuple>
#include <utility>

namespace raytoy {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Takes the leading digits off `text`, and returns them without leading zeros.
std::string_view takeDigits(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

}  // namespace

Path toPath(std::string_view utf8) try {
    return {std::u8string(utf8.begin(), utf8.end())};
} catch (const std::system_error&) {
    // Windows has no path for other text, such as a comment in Latin-1. No file there has this name.
    std::string ascii(utf8);
    std::ranges::replace_if(
        ascii, [](char letter) { return static_cast<unsigned char>(letter) > 127; }, '?');
    return ascii;
}

std::string toUtf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string endingOf(const Path& path) {
    return lowerCase(toUtf8(path.extension()));
}

std::optional<Path> pathInside(const Path& path, const Path& folder) {
    const Path base = folder.empty() ? Path(".") : folder.lexically_normal();
    Path relative = path.lexically_normal().lexically_relative(base);
    if (relative.empty() || *relative.begin() == "..") return std::nullopt;
    return relative;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), toLower);
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::string join(const std::vector<std::string>& words, std::string_view separator) {
    std::string text;
    for (size_t index = 0; index < words.size(); ++index) {
        if (index > 0) text += separator;
        text += words[index];
    }
    return text;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::optional<double> parseNumber(std::string_view text) {
    // Apple's library lacks from_chars for doubles. raytoy keeps the C locale, so the point is a dot.
    const std::string digits(trim(text));
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (digits.empty() || end != digits.c_str() + digits.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::optional<int> parseInteger(std::string_view text) {
    text = trim(text);
    int number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

size_t editDistance(std::string_view left, std::string_view right) {
    std::vector<size_t> twoAbove;
    std::vector<size_t> above(right.size() + 1);
    std::iota(above.begin(), above.end(), size_t{0});
    for (size_t row = 1; row <= left.size(); ++row) {
        std::vector<size_t> costs(above.size(), row);
        for (size_t column = 1; column <= right.size(); ++column) {
            const size_t changed = above[column - 1] + (left[row - 1] == right[column - 1] ? 0 : 1);
            costs[column] = std::min({above[column] + 1, costs[column - 1] + 1, changed});
            if (row > 1 && column > 1 && left[row - 1] == right[column - 2] &&
                left[row - 2] == right[column - 1])
                costs[column] = std::min(costs[column], twoAbove[column - 2] + 1);
        }
        twoAbove = std::exchange(above, std::move(costs));
    }
    return above.back();
}

std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known) {
    constexpr size_t longestWord = 64;
    if (word.size() > longestWord) return {};
    // Every short word is one letter from some other.
    const size_t mostTypos = word.size() < 3 ? 0 : word.size() < 7 ? 1 : 2;
    const std::string lower = lowerCase(word);
    std::string_view nearest;
    size_t fewest = mostTypos + 1;
    for (const std::string_view each : known) {
        if (each == word || each.size() > word.size() + mostTypos || word.size() > each.size() + mostTypos)
            continue;
        const size_t typos = editDistance(lower, lowerCase(each));
        if (typos < fewest) std::tie(nearest, fewest) = std::pair(each, typos);
    }
    return nearest;
}

bool naturalLess(std::string_view left, std::string_view right) {
    const bool tieBreak = left < right;
    while (!left.empty() && !right.empty()) {
        if (isDigit(left[0]) && isDigit(right[0])) {
            const std::string_view first = takeDigits(left);
            const std::string_view second = takeDigits(right);
            if (first.size() != second.size()) return first.size() < second.size();
            if (first != second) return first < second;
            continue;
        }
        if (toLower(left[0]) != toLower(right[0])) return toLower(left[0]) < toLower(right[0]);
        left.remove_prefix(1);
        right.remove_prefix(1);
    }
    return left.empty() && right.empty() ? tieBreak : left.empty();
}

}  // namespace raytoy
