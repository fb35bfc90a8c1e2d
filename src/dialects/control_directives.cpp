#include "dialects/control_directives.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "dialects/inputs.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"
#include "glsl/types.h"

namespace raytoy::dialects {
namespace {

using TokenRun = std::span<const glsl::Token>;

constexpr std::string_view keyboardSampler = "raytoy_keys";

constexpr std::array<std::pair<std::string_view, int>, 41> namedKeys = {{
    {"Backspace", 8},      {"Tab", 9},
    {"Enter", 13},         {"Shift", 16},
    {"Ctrl", 17},          {"Alt", 18},
    {"Pause", 19},         {"Caps", 20},
    {"Escape", 27},        {"Space", 32},
    {"PageUp", 33},        {"PageDown", 34},
    {"End", 35},           {"Home", 36},
    {"LeftArrow", 37},     {"UpArrow", 38},
    {"RightArrow", 39},    {"DownArrow", 40},
    {"Insert", 45},        {"Delete", 46},
    {"LeftWindow", 91},    {"RightWindow", 92},
    {"Select", 93},        {"NumpadMultiply", 106},
    {"NumpadAdd", 107},    {"NumpadSubtract", 109},
    {"NumpadPeriod", 110}, {"NumpadDivide", 111},
    {"NumLock", 144},      {"ScrollLock", 145},
    {"SemiColon", 186},    {"Equal", 187},
    {"Comma", 188},        {"Dash", 189},
    {"Period", 190},       {"ForwardSlash", 191},
    {"GraveAccent", 192},  {"OpenBracket", 219},
    {"BackSlash", 220},    {"CloseBraket", 221},
    {"SingleQuote", 222},
}};

/// Where each function looks in the keyboard's texture, which keeps Shadertoy's three rows.
constexpr std::array<std::tuple<std::string_view, int, char>, 4> keyTests = {
    {{"isKeyDown", 0, 'r'}, {"isKeyPressed", 1, 'r'}, {"isKeyToggled", 2, 'r'}, {"isKeyReleased", 1, 'g'}}};

/// The browser's code for a word such as `Key_A`.
std::optional<int> keyCodeOf(std::string_view word) {
    if (!word.starts_with("Key_")) return std::nullopt;
    word.remove_prefix(4);
    if (word.size() == 1) return word[0];
    if (const auto number = numberAfter(word, "F"); number && *number <= 12) return 111 + *number;
    if (const auto number = numberAfter(word, "Numpad"); number && *number <= 9) return 96 + *number;
    const auto named = std::ranges::find_if(namedKeys, [&](const auto& key) { return key.first == word; });
    return named == namedKeys.end() ? std::nullopt : std::optional(named->second);
}

void addKeyboard(Pass& pass) {
    const glsl::Code& code = pass.fragment;
    const glsl::Outline outline(code);
    glsl::Edits edits(code);
    edits.prepend(fmt::format("uniform sampler2D {};", keyboardSampler));
    for (const auto& [test, row, channel] : keyTests) {
        if (!mentions(code, test) || !outline.overloads(test).empty()) continue;
        edits.prepend(fmt::format("bool {}(int key) {{ return texelFetch({}, ivec2(key, {}), 0).{} > 0.5; }}",
                                  test, keyboardSampler, row, channel));
    }
    std::set<std::string_view> declared;
    for (const glsl::Token& token : code.tokens) {
        const std::optional<int> key = keyCodeOf(token.text);
        if (!key || outline.global(token.text) || !declared.insert(token.text).second) continue;
        edits.prepend(fmt::format("const int {} = {};", token.text, *key));
    }
    pass.fragment = edits.apply();
    pass.inputs.push_back({std::string(keyboardSampler), Keyboard{}, pixelSampling});
}

/// The tokens after `word`, up to the next part of the directive.
TokenRun partAfter(TokenRun line, std::string_view word) {
    const auto start = std::ranges::find(line, word, &glsl::Token::text);
    if (start == line.end()) return {};
    const auto startsPart = [](const glsl::Token& token) {
        return token.is("in") || token.is("step") || token.is(";");
    };
    return {std::next(start), std::find_if(std::next(start), line.end(), startsPart)};
}

std::vector<double> numbersIn(TokenRun tokens) {
    std::vector<double> numbers;
    bool negative = false;
    for (const glsl::Token& token : tokens) {
        if (const auto value = glsl::numberValue(token)) numbers.push_back(negative ? -*value : *value);
        negative = token.is("-");
    }
    return numbers;
}

/// Reads `iUniform TYPE NAME = VALUE in { LOW, HIGH } step STEP`, and returns its GLSL.
std::string readUniformDirective(TokenRun line, const glsl::Code& code, Project& project) {
    const auto glslWord = [](const glsl::Token& token) { return token.is("color3") ? "vec3" : token.text; };
    const std::optional<glsl::Type> type =
        line.size() > 2 ? glsl::parseType(glslWord(line[1])) : std::nullopt;
    if (!type || !line[2].isWord()) {
        throw Error(code.locationOf(line[0]),
                    "write #iUniform TYPE NAME = VALUE in { LOW, HIGH } step STEP, with a "
                    "type such as float, int, vec2 or color3");
    }
    const TokenRun rest = line.subspan(3);
    glsl::Annotation& annotation = project.annotations[std::string(line[2].text)];
    annotation.color = line[1].is("color3");
    if (const std::vector<double> ends = numbersIn(partAfter(rest, "in")); !ends.empty()) {
        const auto [low, high] = std::minmax_element(ends.begin(), ends.end());
        if (*low < *high) annotation.range = {*low, *high};
    }
    if (const std::vector<double> steps = numbersIn(partAfter(rest, "step")); !steps.empty()) {
        annotation.step = std::max(steps[0], 0.0);
    }
    std::string value;
    for (const glsl::Token& token : partAfter(rest, "=")) value.append(glslWord(token)).append(" ");
    if (value.empty() && annotation.range) value = fmt::format("{}", (*annotation.range)[0]);
    const std::string_view typeName = glslWord(line[1]);
    if (type->rows > 1 && !value.empty() && !value.starts_with(typeName)) {
        value = fmt::format("{}({})", typeName, value);
    }
    return fmt::format("uniform {} {}{}{};", typeName, line[2].text, value.empty() ? "" : " = ", value);
}

}  // namespace

void declareControlDirectives(const std::vector<glsl::Tokens>& directives, glsl::Code& code,
                              glsl::HostText& host) {
    glsl::Tokens declarations;
    for (const glsl::Tokens& line : directives) {
        if (line[0].is("iKeyboard")) {
            for (const auto& test : keyTests)
                host.declarations += fmt::format("bool {}(int key);\n", std::get<0>(test));
            for (const glsl::Token& token : code.tokens) {
                if (keyCodeOf(token.text)) host.declarations += fmt::format("const int {};\n", token.text);
            }
        }
        if (!line[0].is("iUniform") || line.size() < 3) continue;
        for (const std::string_view text :
             {std::string_view("uniform"), line[1].is("color3") ? "vec3" : line[1].text, line[2].text,
              std::string_view(";")}) {
            glsl::Token& token = declarations.emplace_back(line[2]);
            token.text = text;
            token.kind = text == ";" ? glsl::TokenKind::Symbol : glsl::TokenKind::Word;
            token.generated = true;
            token.startsLine = false;
        }
    }
    code.tokens.insert(code.tokens.begin(), declarations.begin(), declarations.end());
}

void obeyControlDirectives(const std::vector<glsl::Tokens>& directives, Pass& pass, Project& project) {
    glsl::Code& code = pass.fragment;
    glsl::Tokens declarations;
    std::set<std::string_view> declared;
    bool wantsKeyboard = false;
    for (const glsl::Tokens& line : directives) {
        wantsKeyboard = wantsKeyboard || line[0].is("iKeyboard");
        if (!line[0].is("iUniform")) continue;
        const std::string_view text = code.keep(readUniformDirective(line, code, project));
        if (!declared.insert(line[2].text).second) continue;
        // At the directive's place, so that a fault in the value is reported there.
        for (glsl::Token token : glsl::lex(text).tokens) {
            token.moveTo(line[2]);
            token.generated = true;
            declarations.push_back(token);
        }
    }
    code.tokens.insert(code.tokens.begin(), declarations.begin(), declarations.end());
    if (wantsKeyboard) addKeyboard(pass);
}

}  // namespace raytoy::dialects
