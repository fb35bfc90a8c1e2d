#include "glsl/analysis/data_flow.h"

namespace raytoy::glsl {
namespace {

/// From `begin` to the next comma or semicolon outside brackets, or to the bracket that closes around it.
Range restOfExpression(const Code& code, const Outline& outline, size_t begin) {
    size_t end = begin;
    for (; end < code.tokens.size(); ++end) {
        if (code.has(end, ";") || code.has(end, ",") || outline.partner(end) < end) break;
        if (outline.partner(end) != nowhere) end = outline.partner(end);
    }
    return {begin, end};
}

void addArgumentFlows(const Code& code, const Outline& outline, size_t name, std::vector<Flow>& flows) {
    for (const Function* function : outline.overloads(code.tokens[name].text)) {
        if (function->body.empty()) continue;
        const std::vector<Range> arguments = outline.arguments(name + 1);
        if (arguments.size() != function->parameters.size()) continue;
        for (size_t position = 0; position < arguments.size(); ++position) {
            const std::vector<Declarator>& names = function->parameters[position].declarators;
            if (!names.empty()) flows.push_back({names.data(), arguments[position]});
        }
    }
}

}  // namespace

std::vector<Flow> findFlows(const Code& code, const Outline& outline) {
    std::vector<Flow> flows;
    for (const Declaration& declaration : outline.declarations) {
        for (const Declarator& each : declaration.declarators) {
            if (!each.initializer.empty()) flows.push_back({&each, each.initializer});
        }
    }
    for (size_t index = 1; index < code.tokens.size(); ++index) {
        if (!code.tokens[index].isWord() || followsType(code, index)) continue;
        if (code.has(index + 1, "(")) {
            addArgumentFlows(code, outline, index, flows);
            continue;
        }
        const std::optional<Variable> variable = outline.variableAt(index);
        if (!variable || variable->declarator->name == index || !outline.isWrittenAt(index)) continue;
        Range source = restOfExpression(code, outline, index);
        while (!source.empty() && !isAssignment(code.tokens[source.begin])) ++source.begin;
        if (!source.empty()) {
            flows.push_back({variable->declarator, {source.begin + 1, source.end}});
        } else if (const std::optional<Argument> argument = outline.argumentAround(index)) {
            flows.push_back(
                {variable->declarator, {argument->open, outline.partner(argument->open) + 1}, true});
        }
    }
    return flows;
}

}  // namespace raytoy::glsl
