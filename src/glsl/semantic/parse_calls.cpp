#include <fmt/format.h>

#include <algorithm>

#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/parser.h"

namespace raytoy::glsl {
namespace {

/// Picks the overload whose parameters need the fewest conversions. Of equally good ones, the first counts.
class OverloadChoice {
public:
    explicit OverloadChoice(const std::vector<ValueType>& arguments) : arguments_(arguments) {}

    void consider(const ValueType& result, const std::vector<Parameter>& parameters, SymbolId symbol) {
        const int cost = costOf(parameters);
        if (cost == cost_ && result != *result_) isAmbiguous_ = true;
        if (cost >= cost_) return;
        cost_ = cost;
        result_ = &result;
        parameters_ = &parameters;
        symbol_ = symbol;
        isAmbiguous_ = false;
    }

    bool exists() const { return result_ != nullptr; }
    bool fits() const { return cost_ < missingCost; }
    SymbolId symbol() const { return symbol_; }
    /// The result is unknown if it depends on an argument that is unknown, wrong or missing.
    Overload overload() const {
        const bool isGuess = !fits() || !std::ranges::all_of(arguments_, &ValueType::isKnown);
        return {isGuess && isAmbiguous_ ? ValueType{} : *result_, *parameters_};
    }

private:
    /// A call that is being typed lacks its last arguments, so that is the smallest of the mistakes.
    static constexpr int missingCost = 100;
    static constexpr int wrongCost = 10'000;

    int costOf(const std::vector<Parameter>& parameters) const {
        int cost = arguments_.size() < parameters.size() ? missingCost : 0;
        if (arguments_.size() > parameters.size()) cost += wrongCost;
        for (size_t index = 0; index < std::min({arguments_.size(), parameters.size(), size_t{64}});
             ++index) {
            const Parameter& parameter = parameters[index];
            cost += (parameter.direction == "out" ? conversionCost(parameter.type, arguments_[index])
                                                  : conversionCost(arguments_[index], parameter.type))
                        .value_or(wrongCost);
        }
        return cost;
    }

    const std::vector<ValueType>& arguments_;
    int cost_ = INT32_MAX;
    const ValueType* result_ = nullptr;
    const std::vector<Parameter>* parameters_ = nullptr;
    SymbolId symbol_ = noSymbol;
    bool isAmbiguous_ = false;
};

std::string listOf(const std::vector<ValueType>& types) {
    std::vector<std::string> names;
    names.reserve(types.size());
    for (const ValueType& type : types) names.push_back(typeName(type));
    return join(names, ", ");
}

/// Why these arguments cannot make a vector or a matrix; empty if they can.
std::string faultOfComponents(const ValueType& made, const std::vector<ValueType>& arguments) {
    if (!std::ranges::all_of(arguments, &ValueType::isNumeric) || arguments.empty()) return {};
    int given = 0;
    for (const ValueType& argument : arguments) given += argument.shape.components();
    const int needed = made.shape.components();
    const bool fillsAll =
        arguments.size() == 1 && (given == 1 || (made.isMatrix() && arguments[0].isMatrix()));
    const bool lastIsUnused = given - arguments.back().shape.components() >= needed;
    if (fillsAll || (given >= needed && !lastIsUnused)) return {};
    return fmt::format("{} needs {} numbers, and gets {}", typeName(made), needed, given);
}

}  // namespace

std::vector<Parser::Operand> Parser::parseArguments() {
    std::vector<Operand> arguments;
    if (!expect("(")) return arguments;
    if (peek().is("void") && peek(1).is(")")) ++at_;
    if (accept(")")) return arguments;
    do {
        arguments.push_back(parseAssignment());
    } while (accept(","));
    expect(")");
    return arguments;
}

Parser::Operand Parser::parseConstructor(const ValueType& named) {
    const size_t name = at_++;
    if (named.definition != noSymbol) mention(name, named.definition);
    ValueType type = parseArraySuffixes(named);
    const std::vector<Operand> arguments = parseArguments();
    if (type.isArray() && type.length() == 0)
        type = type.element().arrayOf(static_cast<int>(arguments.size()));
    if (type.isNumeric()) {
        std::vector<ValueType> types;
        types.reserve(arguments.size());
        for (const Operand& argument : arguments) types.push_back(argument.type);
        if (std::string fault = faultOfComponents(type, types); !fault.empty())
            report({name, name + 1}, std::move(fault));
    }
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (type.isArray()) {
            noteConversion(arguments[index], type.element());
        } else if (type.definition != noSymbol && index < symbol(type.definition).members.size()) {
            noteConversion(arguments[index], symbol(symbol(type.definition).members[index]).type);
        }
    }
    return record(name, type);
}

Parser::Operand Parser::parseCall() {
    const size_t name = at_++;
    const std::string_view word = tokens_[name].text;
    const BuiltInFunction* builtIn = findBuiltInFunction(word);
    if (!builtIn && lookUp(word) == noSymbol) reportUndeclared(name);
    const std::vector<Operand> arguments = parseArguments();
    std::vector<ValueType> types;
    types.reserve(arguments.size());
    for (const Operand& argument : arguments) types.push_back(argument.type);

    OverloadChoice choice(types);
    if (const auto declared = names_.find(word); declared != names_.end()) {
        for (const SymbolId id : declared->second) {
            if (symbol(id).kind == SymbolKind::Function)
                choice.consider(symbol(id).type, symbol(id).parameters, id);
        }
    }
    if (builtIn) {
        const bool hasDouble = std::ranges::any_of(types, &ValueType::isDouble);
        for (const Overload& each : hasDouble ? builtIn->doubleOverloads : builtIn->overloads)
            choice.consider(each.result, each.parameters, noSymbol);
    }
    if (!choice.exists()) {
        if (lookUp(word) != noSymbol) report({name, name + 1}, fmt::format("'{}' is not a function", word));
        return record(name, {});
    }
    const auto isBareList = [&](const Operand& argument) {
        const size_t begin = argument.range.begin;
        return argument.range.size() > 4 && tokens_[begin].is("(") &&
               (tokens_[begin + 2].is(",") || tokens_[begin + 3].is(","));
    };
    if (choice.symbol() != noSymbol) mention(name, choice.symbol());
    if (!choice.fits())
        report({name, name + 1}, fmt::format("no form of '{}' takes ({})", word, listOf(types)),
               std::ranges::any_of(arguments, isBareList)
                   ? "a vector needs its type before the brackets, as in vec3(0, 1, 2)"
                   : "");

    const Overload& overload = analysis_.calls.emplace_back(Call{name, choice.overload()}).overload;
    Operand result = record(name, overload.result);
    for (size_t index = 0; index < arguments.size() && choice.fits(); ++index) {
        if (overload.parameters[index].direction.empty()) {
            noteConversion(arguments[index], overload.parameters[index].type);
            continue;
        }
        markWritten(arguments[index]);
        result.changes.push_back({result.range, arguments[index].range, arguments[index].type, true});
    }
    return result;
}

}  // namespace raytoy::glsl
