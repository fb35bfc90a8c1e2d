#include "glsl/assist/new_control.h"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/assist/literal_edit.h"

namespace raytoy::glsl {
namespace {

struct ControlLiteral {
    /// Of the file's own tokens.
    Range tokens;
    Span span;
    std::string_view type;
    std::string annotation;
};

std::optional<ControlLiteral> controlLiteralAt(Place place) {
    const Tokens& tokens = place.file->lexed.tokens;
    const std::optional<size_t> at = tokenAt(place);
    if (!at) return std::nullopt;
    const Token& token = tokens[*at];
    ControlLiteral literal{{*at, *at + 1}};
    if (const auto color = colorAt(tokens, *at); color && token.is("vec3") && tokens[*at + 7].is(")")) {
        literal = {{*at, *at + 8}, {}, "vec3", std::ranges::max(*color) <= 1 ? " // @color" : ""};
    } else if (const auto value = token.isNumber() ? numberValue(token) : std::nullopt) {
        const bool isUnsigned = token.text.ends_with('u') || token.text.ends_with('U');
        literal.type = token.kind == TokenKind::Float ? "float" : isUnsigned ? "uint" : "int";
        literal.annotation = fmt::format(" // @range 0 {:g}", *value == 0 ? 1 : 2 * *value);
    } else {
        return std::nullopt;
    }
    const std::string_view last = tokens[literal.tokens.end - 1].text;
    const std::optional<size_t> end = offsetIn(*place.file, last);
    if (!end) return std::nullopt;
    literal.span = {place.file, offsetIn(*place.file, token.text).value_or(0), *end + last.size()};
    return literal;
}

/// Whether any stage has the word at this address where GLSL needs a constant.
bool isNeededAsConstant(const ShaderAnalysis& shader, const char* word) {
    return std::ranges::any_of(shader.stages(), [&](const AnalyzedStage& stage) {
        return std::ranges::any_of(stage.analysis.expressions, [&](const Expression& each) {
            return each.mustBeConstant && stage.code.tokens[each.range.begin].text.data() == word;
        });
    });
}

/// Whether `name` declares a global that only code in functions reads.
bool isPlainGlobal(const ShaderAnalysis& shader, std::string_view name) {
    bool isGlobal = false;
    for (const AnalyzedStage& stage : shader.stages()) {
        for (const Mention& mention : stage.analysis.mentions) {
            const Symbol& symbol = stage.analysis[mention.symbol];
            if (symbol.name.data() != name.data()) continue;
            const Expression* use = stage.analysis.expressionAt({mention.token, mention.token + 1});
            if (symbol.parent != noSymbol || (use && use->mustBeConstant)) return false;
            isGlobal = true;
        }
    }
    return isGlobal;
}

std::string unusedName(const ShaderAnalysis& shader, std::string_view stem) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? std::string(stem) : fmt::format("{}{}", stem, number);
        const auto hasName = [&](const SourceFile& file) {
            return std::ranges::count(file.lexed.tokens, name, &Token::text) > 0;
        };
        if (std::ranges::none_of(shader.sources().files(), hasName)) return name;
    }
}

/// The start of the line above the global declaration that holds `span`, and above its comment.
size_t placeForUniform(const ShaderAnalysis& shader, const AnalyzedStage& stage, const Span& span) {
    const LineIndex& lines = shader.lines(*span.file);
    size_t begin = lines.begin(lines.lineOf(span.begin));
    for (const Symbol& symbol : stage.analysis.symbols) {
        const auto extent = symbol.parent == noSymbol ? shader.spanOf(stage, symbol.extent) : std::nullopt;
        if (extent && extent->file == span.file && extent->begin <= span.begin && span.begin < extent->end)
            begin = extent->begin;
    }
    const auto lineText = [&](size_t line) {
        return trim(Span{span.file, lines.begin(line), lines.end(line)}.text());
    };
    size_t line = lines.lineOf(begin);
    if (begin != lines.begin(line)) return begin;
    while (line > 0 && lineText(line - 1).starts_with("//")) --line;
    return lines.begin(line);
}

}  // namespace

std::vector<Replacement> newControl(const ShaderAnalysis& shader, Place place) {
    const std::optional<ControlLiteral> literal = controlLiteralAt(place);
    const AnalyzedStage* stage = shader.stageOf(place.file->name);
    if (!literal || !stage) throw Error("put the cursor on a number, or on the vec3 of a colour");
    if (stage->isBodyOfMain) throw Error("this shader is only the inside of main, so it can have no uniform");
    const SourceFile& file = *place.file;
    const Tokens& tokens = file.lexed.tokens;
    const LineIndex& lines = shader.lines(file);
    const auto [first, end] = literal->tokens;
    const bool isWholeConstant = first >= 4 && end < tokens.size() && tokens[first - 4].is("const") &&
                                 tokens[first - 1].is("=") && tokens[end].is(";");
    if (isWholeConstant && isPlainGlobal(shader, tokens[first - 2].text)) {
        std::vector<Replacement> edits = {{shader.spanOf(tokens[first - 4].text).value(), "uniform"}};
        const size_t lineEnd = lines.end(lines.lineOf(literal->span.end));
        if (trim(Span{&file, literal->span.end, lineEnd}.text()) == ";")
            edits.push_back({{&file, lineEnd, lineEnd}, literal->annotation});
        return edits;
    }
    size_t lineStart = first;
    while (lineStart > 0 && !tokens[lineStart].startsLine) --lineStart;
    if ((tokens[lineStart].is("#") && !tokens[lineStart + 1].is("define")) ||
        isNeededAsConstant(shader, tokens[first].text.data()))
        throw Error("GLSL needs a constant here, so it cannot be a control");
    const std::string name = unusedName(shader, literal->annotation.ends_with("@color") ? "tint" : "amount");
    const size_t above = placeForUniform(shader, *stage, literal->span);
    const std::string_view ending =
        lines.count() > 1 ? Span{&file, lines.end(0), lines.begin(1)}.text() : "\n";
    return {{{&file, above, above},
             fmt::format("uniform {} {} = {};{}{}", literal->type, name, literal->span.text(),
                         literal->annotation, ending)},
            {literal->span, name}};
}

}  // namespace raytoy::glsl
