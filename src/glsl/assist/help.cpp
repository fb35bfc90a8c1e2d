#include "glsl/assist/help.h"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl {
namespace {

std::string functionText(std::string_view name, const ValueType& result,
                         const std::vector<Parameter>& parameters) {
    std::vector<std::string> texts;
    texts.reserve(parameters.size());
    for (const Parameter& each : parameters)
        texts.emplace_back(trim(fmt::format("{} {} {}", each.direction, typeName(each.type), each.name)));
    return fmt::format("{} {}({})", typeName(result), name, join(texts, ", "));
}

std::string macroHead(const Macro& macro) {
    if (!macro.takesArguments) return std::string(macro.name);
    return fmt::format("{}({})", macro.name, join({macro.parameters.begin(), macro.parameters.end()}, ", "));
}

std::string wordsOf(const Comment& comment) {
    std::vector<std::string> lines;
    for (std::string_view line : splitLines(comment.text)) {
        line.remove_prefix(std::min(line.find_first_not_of("/* \t"), line.size()));
        if (line.ends_with("*/")) line.remove_suffix(2);
        if (!trim(line).empty()) lines.emplace_back(trim(line));
    }
    return join(lines, " ");
}

/// The comment at the end of the name's line, or else those that stand alone right above it.
std::string commentOn(const ShaderAnalysis& shader, const Span& name) {
    const LineIndex& lines = shader.lines(*name.file);
    const std::vector<Comment>& comments = name.file->lexed.comments;
    size_t line = lines.lineOf(name.begin);
    auto next = std::ranges::lower_bound(comments, static_cast<int>(line) + 1, {}, &Comment::line);
    if (next != comments.end() && next->line == static_cast<int>(line) + 1) return wordsOf(*next);
    std::string text;
    constexpr size_t longest = 600;
    while (next != comments.begin() && text.size() < longest) {
        const size_t begin = offsetIn(*name.file, (--next)->text).value_or(0);
        const size_t first = lines.lineOf(begin);
        const bool isAlone = trim(Span{name.file, lines.begin(first), begin}.text()).empty();
        if (!isAlone || lines.lineOf(begin + next->text.size() - 1) + 1 != line) break;
        text = wordsOf(*next).append(" ").append(text);
        line = first;
    }
    return std::string(trim(text));
}

const Call* callNamedBy(const AnalyzedStage& stage, std::string_view word) {
    const auto found = std::ranges::find_if(stage.analysis.calls, [&](const Call& call) {
        return stage.code.tokens[call.name].text.data() == word.data();
    });
    return found == stage.analysis.calls.end() ? nullptr : &*found;
}

/// The smallest expression that the word is a part of.
const Expression* expressionAround(const AnalyzedStage& stage, std::string_view word) {
    const Tokens& tokens = stage.code.tokens;
    const auto token =
        std::ranges::find(tokens, word.data(), [](const Token& each) { return each.text.data(); });
    const auto index = static_cast<size_t>(token - tokens.begin());
    const std::vector<Expression>& all = stage.analysis.expressions;
    const auto found =
        std::ranges::find_if(all, [&](const Expression& each) { return each.range.contains(index); });
    return found == all.end() ? nullptr : &*found;
}

CallSignature signatureOf(std::string text, std::string help) {
    CallSignature signature{std::move(text), {}, std::move(help)};
    const std::string& all = signature.text;
    for (size_t begin = all.find('(') + 1; begin + 1 < all.size();) {
        const size_t end = std::min(all.find(',', begin), all.size() - 1);
        signature.parameters.push_back({begin, end});
        begin = end + 2;
    }
    return signature;
}

/// Finds the name of the innermost open call, and counts the commas since.
std::optional<size_t> openCallBefore(Place place, size_t& commas) {
    const Tokens& tokens = place.file->lexed.tokens;
    int depth = 0;
    for (size_t index = tokensBefore(place); index-- > 1;) {
        const Token& token = tokens[index];
        if (token.is(";") || token.is("{") || token.is("}")) break;
        if (token.is(")") || token.is("]")) ++depth;
        if (token.is(",") && depth == 0) ++commas;
        if ((!token.is("(") && !token.is("[")) || depth-- > 0) continue;
        const bool isCall =
            token.is("(") && tokens[index - 1].isWord() && !builtInType(tokens[index - 1].text);
        if (isCall) return index - 1;
        depth = 0;
        commas = 0;
    }
    return std::nullopt;
}

void addOwnForms(const ShaderAnalysis& shader, const AnalyzedStage& stage, std::string_view name,
                 Signatures& found) {
    if (const auto macro = stage.code.macros->find(name);
        macro != stage.code.macros->end() && macro->second->takesArguments) {
        found.forms.push_back(
            signatureOf(macroHead(*macro->second), helpOf(shader, {&stage, nullptr, macro->second.get()})));
    }
    const Call* call = callNamedBy(stage, name);
    for (const Symbol& symbol : stage.analysis.symbols) {
        const bool isCallable = symbol.kind == SymbolKind::Function || symbol.kind == SymbolKind::Struct;
        if (symbol.name != name || !isCallable || symbol.visible.empty()) continue;
        std::vector<Parameter> parameters = symbol.parameters;
        for (const SymbolId id : symbol.members)
            parameters.push_back({stage.analysis[id].type, stage.analysis[id].name});
        if (call &&
            std::ranges::equal(parameters, call->overload.parameters, {}, &Parameter::type, &Parameter::type))
            found.form = found.forms.size();
        found.forms.push_back(
            signatureOf(functionText(name, symbol.type, parameters), helpOf(shader, {&stage, &symbol})));
    }
}

}  // namespace

std::string declarationOf(const Named& named) {
    if (named.macro) {
        std::string body;
        for (const Token& token : named.macro->body)
            body.append(token.spaceBefore || body.empty() ? " " : "").append(token.text);
        constexpr size_t longest = 160;
        return fmt::format("#define {}{}", macroHead(*named.macro), body.size() > longest ? " ..." : body);
    }
    const Symbol& symbol = *named.symbol;
    if (symbol.kind == SymbolKind::Function) return functionText(symbol.name, symbol.type, symbol.parameters);
    if (symbol.kind == SymbolKind::Struct) return fmt::format("struct {}", symbol.name);
    return std::string(trim(fmt::format("{} {} {}", symbol.storage, typeName(symbol.type), symbol.name)));
}

std::string helpOf(const ShaderAnalysis& shader, const Named& named) {
    if (named.symbol && named.symbol->token == nowhere) return std::string(named.symbol->help);
    if (named.symbol && named.symbol->kind == SymbolKind::Parameter) return {};
    const std::optional<Span> name =
        named.macro ? shader.spanOf(named.macro->name)
                    : shader.spanOf(*named.stage, {named.symbol->token, named.symbol->token + 1});
    return name ? commentOn(shader, *name) : "";
}

std::optional<Hover> hoverAt(const ShaderAnalysis& shader, Place place) {
    const std::optional<size_t> token = tokenAt(place);
    const AnalyzedStage* stage = shader.stageOf(place.file->name);
    if (!token || !stage) return std::nullopt;
    const std::string_view word = place.file->lexed.tokens[*token].text;
    const size_t offset = offsetIn(*place.file, word).value_or(0);
    const Span span{place.file, offset, offset + word.size()};
    if (const std::optional<Named> named = namedAt(shader, place))
        return Hover{span, declarationOf(*named), helpOf(shader, *named)};

    const bool isMember = *token > 0 && place.file->lexed.tokens[*token - 1].is(".");
    if (const BuiltInFunction* function = isMember ? nullptr : findBuiltInFunction(word)) {
        const Call* call = callNamedBy(*stage, word);
        std::vector<std::string> forms;
        for (const CallForm& form : function->forms) forms.push_back(form.text);
        if (call && call->overload.result.isKnown())
            forms = {functionText(word, call->overload.result, call->overload.parameters)};
        return Hover{span, join(forms, "\n"), std::string(function->help)};
    }
    if (const Keyword* keyword = findKeyword(word))
        return Hover{span, std::string(word), std::string(keyword->help)};
    const Expression* expression = expressionAround(*stage, word);
    if (!expression || !expression->type.isKnown()) return std::nullopt;
    return Hover{span, typeName(expression->type)};
}

std::optional<Signatures> signaturesAt(const ShaderAnalysis& shader, Place place) {
    Signatures found;
    if (commentAt(place)) return std::nullopt;
    const std::optional<size_t> token = openCallBefore(place, found.argument);
    const AnalyzedStage* stage = shader.stageOf(place.file->name);
    if (!token || !stage) return std::nullopt;
    const Tokens& tokens = place.file->lexed.tokens;
    // The list of parameters in a definition is no call.
    if (*token > 0 && builtInType(tokens[*token - 1].text)) return std::nullopt;
    addOwnForms(shader, *stage, tokens[*token].text, found);
    if (const BuiltInFunction* function = findBuiltInFunction(tokens[*token].text)) {
        for (const CallForm& form : function->forms)
            found.forms.push_back(signatureOf(form.text, std::string(function->help)));
    }
    if (found.forms.empty()) return std::nullopt;
    const auto takesArgument = [&](const CallSignature& form) {
        return form.parameters.size() > found.argument;
    };
    const auto first = std::ranges::find_if(found.forms, takesArgument);
    if (!takesArgument(found.forms[found.form]) && first != found.forms.end())
        found.form = static_cast<size_t>(first - found.forms.begin());
    return found;
}

}  // namespace raytoy::glsl
