#include "glsl/preprocess/directive_line.h"

#include <set>

#include "glsl/preprocess/preprocessor.h"

namespace raytoy::glsl {

Line lineFrom(const Tokens& tokens, size_t first) {
    size_t end = first;
    while (end < tokens.size() && !tokens[end].startsLine) ++end;
    return Line(tokens).subspan(first, end - first);
}

std::optional<Version> parseVersion(Line line) {
    if (line.size() < 2) return std::nullopt;
    // Drivers accept `330core`, and 300 without `es`.
    const std::string_view word = line[1].text;
    const std::optional<int> number = parseInteger(word.substr(0, word.find_first_not_of("0123456789")));
    if (!number) return std::nullopt;
    const bool es =
        *number == 100 || (*number >= 300 && *number < 330) || (line.size() > 2 && line[2].is("es"));
    static const std::set<int> desktop = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
    static const std::set<int> embedded = {100, 300, 310, 320};
    if (!(es ? embedded : desktop).contains(*number)) return std::nullopt;
    return Version{*number, es};
}

std::string spell(Line tokens) {
    std::string text;
    for (const Token& token : tokens)
        text.append(token.spaceBefore && !text.empty() ? " " : "").append(token.text);
    return text;
}

std::optional<Version> declaredVersion(const SourceFile& file) {
    const Tokens& tokens = file.lexed.tokens;
    int depth = 0;
    for (size_t at = 0; at < tokens.size() && tokens[at].is("#");) {
        const Line line = lineFrom(tokens, at + 1);
        at += 1 + line.size();
        if (line.empty()) continue;
        if (depth == 0 && line[0].is("version")) return parseVersion(line);
        depth += line[0].text.starts_with("if") ? 1 : line[0].is("endif") ? -1 : 0;
    }
    return std::nullopt;
}

bool isToolDirective(std::string_view name) {
    return name.starts_with("iChannel") || name == "iUniform" || name == "iKeyboard" || name == "iVertex" ||
           name == "iFirstPersonControls" || name == "StrictCompatibility";
}

bool isSectionDirective(std::string_view name) {
    return name == "shader" || name == "type" || name == "stage";
}

}  // namespace raytoy::glsl
