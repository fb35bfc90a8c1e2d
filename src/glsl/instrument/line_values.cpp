#include "glsl/instrument/line_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "glsl/instrument/value_layout.h"
#include "glsl/semantic/analysis.h"
#include "glsl/translate/translate.h"

namespace raytoy::glsl {
namespace {

constexpr std::string_view siteRecorder = R"(uvec4 raytoy_siteWords = uvec4(0);
uint raytoy_siteVisits = 0u;
void raytoy_word(int component, uint bits) {
raytoy_siteWords += bits * uvec4(equal(ivec4(component + 1 - raytoy_question.y), ivec4(0, 1, 2, 3)));
})";

std::span<const Token> tokensIn(const Code& code, Range range) {
    return std::span(code.tokens).subspan(range.begin, range.empty() ? 0 : range.size());
}

/// Whether the value can be recorded with no change to what the shader does.
bool canRecord(const Code& code, const Outcome& outcome) {
    const auto hasEffect = [](const Token& token) { return token.is("(") || isAssignment(token); };
    return outcome.type.isKnown() && !outcome.type.isArray() && !outcome.type.isDouble &&
           !(outcome.readsTarget && std::ranges::any_of(tokensIn(code, outcome.target), hasEffect));
}

Code recordOutcomes(const Code& code, const std::vector<Outcome>& outcomes, std::vector<ValueSite>& sites) {
    Edits edits(code);
    keepDiscardedPixels(edits, code);
    edits.prepend(siteRecorder);
    std::set<std::string> types;
    for (const Outcome& outcome : outcomes) types.insert(typeName(outcome.type));
    std::map<std::string, ValueLayout> layouts;
    addRecorders(edits, code,
                 [&](const std::string& type, const std::string& statements, ValueLayout layout) {
                     if (!types.contains(type) || layout.empty()) return std::string();
                     layouts[type] = std::move(layout);
                     return fmt::format(
                         "{0} raytoy_site(int raytoy_number, {0} raytoy_value) {{\n"
                         "if (raytoy_number == raytoy_question.x && !raytoy_discarded) {{\n"
                         "raytoy_siteWords = uvec4(0);\nraytoy_word(-1, ++raytoy_siteVisits);\n{1}}}\n"
                         "return raytoy_value; }}\n",
                         type, statements);
                 });
    for (const Outcome& outcome : outcomes) {
        const auto layout = layouts.find(typeName(outcome.type));
        if (layout == layouts.end()) continue;
        if (outcome.readsTarget) {
            edits.surround(outcome.expression, "",
                           fmt::format(", raytoy_site({}, {})", sites.size(), spell(code, outcome.target)));
        } else {
            edits.surround(outcome.expression, fmt::format("raytoy_site({}, (", sites.size()), "))");
        }
        const Range head = outcome.target.empty() ? outcome.expression : outcome.target;
        sites.push_back({code.tokens[head.begin].line,
                         userSpelling(replaceAll(spell(code, outcome.target), " ", "")), layout->second});
    }
    return edits.apply();
}

}  // namespace

Code recordLineValues(const Code& code, const std::string& file, std::vector<ValueSite>& sites) {
    const SourceFile* source = code.sources->find(file);
    const auto isUsers = [&](const Token& token) {
        return source && token.file == source->id && !token.generated;
    };
    std::vector<Outcome> outcomes = analyze(code).outcomes;
    std::erase_if(outcomes, [&](const Outcome& each) {
        return !canRecord(code, each) || std::ranges::none_of(tokensIn(code, each.expression), isUsers);
    });
    return recordOutcomes(code, outcomes, sites);
}

Code recordExpression(const Code& code, const SourceLocation& begin, const SourceLocation& end,
                      std::vector<ValueSite>& sites) {
    const SourceFile* source = code.sources->find(begin.file);
    const auto isSelected = [&](const Token& token) {
        const std::pair place(token.line, token.column);
        return source && token.file == source->id && place >= std::pair(begin.line, begin.column) &&
               place < std::pair(end.line, end.column);
    };
    // The translation puts tokens of its own around and in the place of the user's.
    const bool hasOwn = std::ranges::any_of(
        code.tokens, [&](const Token& token) { return isSelected(token) && !token.generated; });
    Range selected{nowhere, 0};
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const Token& token = code.tokens[index];
        if (isSelected(token) && (!token.generated || (!hasOwn && token.isWord() && selected.empty())))
            selected = {std::min(selected.begin, index), index + 1};
    }
    const auto isSelection = [&](Range range) {
        return !selected.empty() && range.begin <= selected.begin && range.end >= selected.end &&
               std::ranges::all_of(tokensIn(code, range),
                                   [&](const Token& token) { return token.generated || isSelected(token); });
    };
    const Analysis analysis = analyze(code);
    const auto assigned = std::ranges::find_if(analysis.outcomes, isSelection, &Outcome::target);
    const auto read = std::ranges::find_if(analysis.expressions, isSelection, &Expression::range);
    Outcome outcome;
    if (assigned != analysis.outcomes.end()) {
        outcome = *assigned;
    } else if (read == analysis.expressions.end()) {
        throw Error(begin, "the selection is not one whole expression of the fragment shader");
    } else if (read->isWritten || read->mustBeConstant) {
        throw Error(begin, "select it in a place where a function reads it");
    } else {
        outcome = {read->range, {}, read->type};
    }
    Code recorded =
        recordOutcomes(code, canRecord(code, outcome) ? std::vector{outcome} : std::vector<Outcome>(), sites);
    if (sites.empty())
        throw Error(begin, "only a number, a vector, a matrix or a struct of them can be shown");
    return recorded;
}

}  // namespace raytoy::glsl
