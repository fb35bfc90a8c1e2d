#include "dialects/json5.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace raytoy::dialects {
namespace {

std::string_view takeFirst(std::string_view& text, size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

std::string takeJson5String(std::string_view& text) {
    const char quote = takeFirst(text, 1)[0];
    std::string string = "\"";
    while (!text.empty() && text[0] != quote) {
        const std::string_view letter = takeFirst(text, text[0] == '\\' ? 2 : 1);
        string += letter == "\"" ? "\\\"" : letter == "\\'" ? "'" : letter;
    }
    takeFirst(text, 1);
    string += '"';
    // Descriptions run over several lines. Where no separator follows, it is the quote that is missing.
    if (trim(text).find_first_of(",:]}") != 0) return string;
    const auto breaks = static_cast<size_t>(std::ranges::count(string, '\n'));
    std::ranges::replace_if(
        string, [](unsigned char letter) { return letter < ' '; }, ' ');
    return string.append(breaks, '\n');
}

}  // namespace

std::string json5ToJson(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::string json;
    while (!text.empty()) {
        const size_t wordLength = text.find_first_of(" \t\r\n{}[]:,/\"'");
        if (text.starts_with("//")) {
            takeFirst(text, text.find('\n'));
        } else if (text.starts_with("/*")) {
            const std::string_view comment = takeFirst(text, std::min(text.find("*/", 2), text.size()) + 2);
            json.append(static_cast<size_t>(std::ranges::count(comment, '\n')), '\n');
        } else if (text[0] == '"' || text[0] == '\'') {
            json += takeJson5String(text);
        } else if (wordLength > 0) {
            const std::string_view word = takeFirst(text, wordLength);
            const std::optional<double> number = parseNumber(word);
            const bool isKey = trim(text).starts_with(':');
            json += isKey    ? fmt::format("\"{}\"", word)
                    : number ? fmt::format("{}", *number)
                             : std::string(word);
        } else {
            const size_t last = json.find_last_not_of(" \t\r\n");
            if ((text[0] == '}' || text[0] == ']') && last != std::string::npos && json[last] == ',')
                json[last] = ' ';
            json += takeFirst(text, 1);
        }
    }
    return json;
}

}  // namespace raytoy::dialects
