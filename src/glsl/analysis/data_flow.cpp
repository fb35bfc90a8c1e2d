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

std::set<std::string_view> calledFunctions(const Code& code, const Outline& outline) {
    std::set<std::string_view> called;
    std::vector<Range> pending;
    const auto call = [&](std::string_view name) {
        if (!called.insert(name).second) return;
        for (const Function* function : outline.overloads(name)) pending.push_back(function->body);
    };
    call("main");
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.scope == Scope::Global) pending.push_back(declaration.range);
    }
    // A subroutine is called under another name.
    for (const Function& function : outline.functions) {
        if (code.has(function.returnType - 1, ")")) call(code.tokens[function.name].text);
    }
    while (!pending.empty()) {
        const Range range = pending.back();
        pending.pop_back();
        for (size_t index = range.begin; index < range.end; ++index) {
            if (code.has(index + 1, "(")) call(code.tokens[index].text);
        }
    }
    return called;
}

}  // namespace raytoy::glsl
