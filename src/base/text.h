#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raytoy {

using Path = std::filesystem::path;

/// All strings in raytoy are UTF-8. These two functions convert from and to the system's path encoding.
Path toPath(std::string_view utf8);
std::string toUtf8(const Path& path);

/// The file extension in lower case, with its dot.
std::string endingOf(const Path& path);

/// `path` relative to `folder`, if it lies inside it. The comparison is lexical, and ignores links.
std::optional<Path> pathInside(const Path& path, const Path& folder);

std::string lowerCase(std::string_view text);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& words, std::string_view separator);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// The lines of `text`, which may end in LF, CRLF or CR, without their endings or a byte-order mark.
std::vector<std::string_view> splitLines(std::string_view text);

/// Parses all of `text` as a finite number.
std::optional<double> parseNumber(std::string_view text);

/// Parses all of `text` as an integer that fits an int.
std::optional<int> parseInteger(std::string_view text);

/// How many letters must be added, dropped, changed or swapped with the next to turn one word into the other.
size_t editDistance(std::string_view left, std::string_view right);

/// The first of the known words that `word` is most likely a misspelling of; empty if none is near enough.
std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known);

/// Ignores letter case and compares runs of digits by value, so that "2" comes before "10".
bool naturalLess(std::string_view left, std::string_view right);

}  // namespace raytoy
