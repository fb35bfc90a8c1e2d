#include "dialects/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/diagnostic.h"
#include "base/stated_limits.h"

namespace raytoy::dialects {
namespace {

size_t countJsonValues(std::string_view text) {
    size_t count = 0;
    bool inString = false;
    for (size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter == '\\') ++index;
        if (letter == '"') inString = !inString;
        if (!inString && (letter == ',' || letter == '[' || letter == '{')) ++count;
    }
    return count;
}

}  // namespace

nlohmann::json parseJson(const std::string& text, const std::string& file) {
    // JSON starts with an ASCII character, beside which UTF-16 has a zero byte.
    if (text.find('\0') < 4) throw Error({file}, "the file is UTF-16 or binary; save the JSON as UTF-8");
    if (countJsonValues(text) > limits::tokens) {
        throw Error({file}, fmt::format("the JSON has more than the limit of {} values", limits::tokens));
    }
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& fault) {
        const std::string_view read = std::string_view(text).substr(0, fault.byte - 1);
        const SourceLocation place{file, static_cast<int>(std::ranges::count(read, '\n')) + 1};
        if (fault.byte > text.size())
            throw Error(place, "the JSON ends too soon: the file is truncated or empty");
        // The library goes on to quote what it last read, which may be a whole shader.
        std::string_view cause = fault.what();
        cause = cause.substr(0, cause.find("; last read"));
        throw Error(place, fmt::format("this is not valid JSON{}",
                                       cause.substr(std::min(cause.find(": "), cause.size()))));
    } catch (const nlohmann::json::out_of_range&) {
        throw Error({file}, "the JSON holds a number that is too large");
    }
}

JsonLines linesOfValues(const std::string& text) {
    using Event = nlohmann::json::parse_event_t;
    struct Level {
        std::string way;
        int items = 0;
    };
    constexpr int deepest = 4;
    std::istringstream stream(text);
    std::vector<Level> levels(deepest + 1);
    JsonLines lines;
    std::string key;
    size_t counted = 0;
    int line = 1;
    std::ignore = nlohmann::json::parse(stream, [&](int depth, Event event, const nlohmann::json& parsed) {
        if (depth == 0 || depth > deepest || event == Event::object_end || event == Event::array_end)
            return true;
        // The parser has read one character past a number.
        for (const auto read = static_cast<size_t>(stream.tellg()); counted + 1 < std::min(read, text.size());
             ++counted)
            line += text[counted] == '\n' ? 1 : 0;
        Level& outer = levels[static_cast<size_t>(depth - 1)];
        if (event == Event::key) {
            key = (outer.way.empty() ? "" : outer.way + ".") + parsed.get<std::string>();
            return true;
        }
        const std::string way =
            key.empty() ? fmt::format("{}[{}]", outer.way, outer.items++) : std::exchange(key, {});
        lines[way] = line;
        levels[static_cast<size_t>(depth)] = {way};
        return true;
    });
    return lines;
}

}  // namespace raytoy::dialects
