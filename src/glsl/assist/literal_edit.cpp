#include "glsl/assist/literal_edit.h"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {
namespace {

bool hasMinusSign(const Tokens& tokens, size_t number) {
    const bool startsMacro = number >= 3 && tokens[number - 3].is("define") && tokens[number - 1].is("-");
    return !tokens[number].spaceBefore && (startsMacro || hasUnaryMinus(tokens, number));
}

}  // namespace

std::string spellFloat(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, std::max(decimals, 1));
    while (text.ends_with('0') && !text.ends_with(".0")) text.pop_back();
    return text == "-0.0" ? "0.0" : text;
}

std::optional<std::array<double, 3>> colorAt(const Tokens& tokens, size_t token) {
    const bool constructs =
        (tokens[token].is("vec3") || tokens[token].is("vec4")) && token + 7 < tokens.size();
    if (!constructs || !(tokens[token + 7].is(")") || tokens[token + 7].is(","))) return std::nullopt;
    std::array<double, 3> color{};
    for (size_t part = 0; part < color.size(); ++part) {
        const Token& number = tokens[token + 2 + 2 * part];
        const std::optional<double> value = number.isNumber() ? numberValue(number) : std::nullopt;
        if (!value || !tokens[token + 1 + 2 * part].is(part == 0 ? "(" : ",")) return std::nullopt;
        color.at(part) = *value;
    }
    return color;
}

bool LiteralEdit::add(const SourceFile& file, size_t first, size_t last, double value) {
    const std::string_view opening = file.lexed.tokens[first].text;
    const std::string_view closing = file.lexed.tokens[last].text;
    const char* const text = file.text.data();
    if (std::less()(closing.data(), text) || std::less()(text + file.text.size(), closing.data()))
        return false;
    if (text_.empty()) text_ = file.text;
    slots_.push_back({static_cast<size_t>(opening.data() - text),
                      static_cast<size_t>(closing.data() - text) + closing.size()});
    values_.push_back(value);
    return true;
}

std::optional<LiteralEdit> LiteralEdit::ofNumber(const SourceFile& file, size_t token) {
    const Tokens& tokens = file.lexed.tokens;
    const auto value = tokens[token].kind == TokenKind::Float ? numberValue(tokens[token]) : std::nullopt;
    const bool negative = hasMinusSign(tokens, token);
    LiteralEdit edit;
    if (!value || !edit.add(file, negative ? token - 1 : token, token, negative ? -*value : *value))
        return std::nullopt;
    return edit;
}

std::optional<LiteralEdit> LiteralEdit::ofColor(const SourceFile& file, size_t token) {
    const auto color = colorAt(file.lexed.tokens, token);
    if (!color) return std::nullopt;
    LiteralEdit edit;
    for (const double value : *color) {
        token += 2;
        if (!edit.add(file, token, token, value)) return std::nullopt;
    }
    return edit;
}

std::string LiteralEdit::textWith(std::span<const double> values, int decimals) const {
    std::string text = text_;
    for (size_t index = slots_.size(); index-- > 0;) {
        if (values[index] == values_[index]) continue;
        const auto [begin, end] = slots_[index];
        std::string spelling = spellFloat(values[index], decimals);
        // `a-0.1` must not become the decrement in `a--0.1`.
        if (spelling.starts_with('-') && begin > 0 && text[begin - 1] == '-') spelling.insert(0, " ");
        text.replace(begin, end - begin, spelling);
    }
    return text;
}

}  // namespace raytoy::glsl
