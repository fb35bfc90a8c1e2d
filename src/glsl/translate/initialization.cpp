#include <fmt/format.h>

#include <algorithm>

#include "base/stated_limits.h"
#include "glsl/analysis/constants.h"
#include "glsl/translate/translation.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

class Initializer {
public:
    Initializer(Translation& translation, bool browser)
        : translation_(translation),
          code_(translation.code),
          outline_(translation.outline),
          edits_(translation.edits),
          browser_(browser) {}

    void run() {
        for (const Declaration& declaration : outline_.declarations) {
            const bool plain = declaration.qualifiers.empty() ||
                               (translation_.hasPlainOutputs && outline_.has(declaration, "out"));
            if (plain && declaration.type != nowhere) initializeDeclaration(declaration);
        }
        for (const Function& function : outline_.functions) {
            if (function.body.empty()) continue;
            if (browser_) zeroOutParameters(function);
            if (!browser_) completeReturns(function);
            if (lacksReturn(function)) addReturn(function);
        }
    }

private:
    std::string nameOf(const Declarator& declarator) const {
        return std::string(code_.tokens[declarator.name].text);
    }

    /// A constructor for an array of zeros; empty if the array is long or holds structs. It is preferred to a
    /// loop, because a driver's compile time for each loop grows with the size of the whole shader.
    std::string zeroArray(size_t type, Range brackets) {
        constexpr int longest = 256;
        const std::string_view element = code_.tokens[type].text;
        const std::optional<int> length = arrayLength(code_, outline_, brackets);
        if (!length || *length > longest || !parseType(element)) return {};
        std::string name = fmt::format("raytoy_zeros_{}_{}", element, *length);
        const std::vector<std::string> zeros(static_cast<size_t>(*length), fmt::format("{}(0)", element));
        translation_.supply(
            fmt::format("const {0} {1}[{2}] = {0}[{2}]({3});", element, name, *length, join(zeros, ", ")));
        return name;
    }

    /// Statements that zero `target` member by member. They need no array size, and no struct name, which a
    /// variable could hide. `brackets` are the array dimensions of `target` that are not yet indexed.
    std::string zeroing(const std::string& target, size_t type, Range brackets, int depth = 0) {
        written_ += target.size();
        if (written_ > limits::sourceBytes || depth > limits::nesting) {
            throw Error(code_.locationOf(code_.tokens[type]),
                        "the structs here nest into too many members to set to zero");
        }
        if (!brackets.empty()) {
            // `.length()` is not allowed on an unsized array.
            if (code_.has(brackets.begin + 1, "]")) return {};
            if (const std::string zeros = zeroArray(type, brackets); !zeros.empty())
                return fmt::format("{} = {};", target, zeros);
            constexpr int mostSpelledOut = 8;
            if (const auto length = arrayLength(code_, outline_, brackets);
                depth == 0 && length && *length <= mostSpelledOut) {
                std::string elements;
                for (int index = 0; index < *length; ++index)
                    elements += zeroing(fmt::format("{}[{}]", target, index), type, {}, depth + 1);
                return elements;
            }
            const std::string counter = fmt::format("raytoy_i{}", depth);
            const Range inner{outline_.partner(brackets.begin) + 1, brackets.end};
            return fmt::format("for (int {0} = 0; {0} < {1}.length(); ++{0}) {{ {2} }}", counter, target,
                               zeroing(fmt::format("{}[{}]", target, counter), type, inner, depth + 1));
        }
        if (parseType(code_.tokens[type].text))
            return fmt::format("{} = {}(0);", target, code_.tokens[type].text);
        std::string statements;
        const Struct* definition = outline_.structAt(type);
        if (!definition) return statements;
        for (const Declaration& member : definition->members) {
            if (member.type == nowhere) continue;
            for (const Declarator& each : member.declarators) {
                statements += zeroing(target + "." + nameOf(each), member.type, each.arraySize, depth + 1);
            }
        }
        return statements;
    }

    /// Declares `name` as a zero of some type.
    std::string zeroVariable(const std::string& name, size_t type, Range brackets) {
        return fmt::format("{} {}{}; {}", code_.tokens[type].text, name, spell(code_, brackets),
                           zeroing(name, type, brackets));
    }

    /// Opens a new function that runs before `main`. Such functions run in source order.
    std::string startFunction(const Declarator& declarator) {
        translation_.lastStart = declarator.name;
        const std::string name = fmt::format("raytoy_start{}", ++startFunctions_);
        translation_.start += name + "();\n";
        return fmt::format("void {}() {{", name);
    }

    void initializeDeclaration(const Declaration& declaration) {
        const std::string_view type = outline_.typeOf(declaration);
        for (const Declarator& declarator : declaration.declarators) {
            if (code_.tokens[declarator.name].text.starts_with("gl_")) continue;
            if (!declarator.initializer.empty()) {
                if (declaration.scope == Scope::Global) hoistInitializer(declaration, declarator);
                continue;
            }
            if (!translation_.zeroesVariables) continue;
            if (parseType(type) && !declarator.isArray()) {
                edits_.insertBefore(declarator.end, fmt::format("= {}(0)", type));
            } else if (!browser_) {
                continue;
            } else if (const std::string zeros = zeroArray(declaration.type, declarator.arraySize);
                       !zeros.empty()) {
                edits_.insertBefore(declarator.end, "= " + zeros);
            } else {
                zeroAggregate(declaration, declarator);
            }
        }
    }

    void zeroAggregate(const Declaration& declaration, const Declarator& declarator) {
        if (declaration.scope == Scope::LoopHeader) {
            const std::string zero =
                fmt::format("raytoy_zero{}", &declarator - declaration.declarators.data());
            edits_.surround({declaration.range.begin - 2, declaration.scopeEnd},
                            "{" + zeroVariable(zero, declaration.type, declarator.arraySize), "}");
            return edits_.insertBefore(declarator.end, "= " + zero);
        }
        // The unbraced body of an `if` cannot take a second statement, and nothing can read its variable.
        if (declaration.scopeEnd == declaration.range.end) return;
        std::string statements = zeroing(nameOf(declarator), declaration.type, declarator.arraySize);
        if (statements.empty()) return;
        if (declaration.scope == Scope::Global) statements = startFunction(declarator) + statements + "}";
        translation_.split(declaration, declarator, statements);
    }

    bool isConstantExpression(Range range) const {
        for (size_t index = range.begin; index < range.end; ++index) {
            const Token& token = code_.tokens[index];
            if (!token.isWord() || code_.has(index - 1, ".")) continue;
            const std::optional<Variable> variable = outline_.global(token.text);
            if (variable && !outline_.has(*variable->declaration, "const")) return false;
            if (!outline_.overloads(token.text).empty() || token.text.starts_with("gl_")) return false;
            if (browser_ && isWrappedBuiltIn(token.text)) return false;
        }
        return true;
    }

    /// Moves a global's initializer into a new function in the same position, as GLSL 3.30 requires a
    /// constant.
    void hoistInitializer(const Declaration& declaration, const Declarator& declarator) {
        if (isConstantExpression(declarator.initializer)) return;
        const Range size = declarator.arraySize;
        if (size.size() == 2) {
            const size_t open = outline_.partner(declarator.initializer.end - 1);
            if (open == nowhere || !code_.has(open, "(") || size.begin < declarator.name) return;
            edits_.insertAfter(size.begin, std::to_string(outline_.arguments(open).size()));
        }
        edits_.insertBefore(declarator.initializer.begin - 1,
                            fmt::format("; {} {}", startFunction(declarator), nameOf(declarator)));
        translation_.split(declaration, declarator, "}");
    }

    void zeroOutParameters(const Function& function) {
        for (const Declaration& parameter : function.parameters) {
            if (!outline_.has(parameter, "out") || outline_.has(parameter, "in")) continue;
            if (parameter.declarators.empty() || parameter.type == nowhere) continue;
            const Declarator& declarator = parameter.declarators.front();
            edits_.insertAfter(function.body.begin,
                               zeroing(nameOf(declarator), parameter.type, declarator.arraySize));
        }
    }

    /// Whether a function has no `return` at all. Browsers refuse that too, so the driver's error is kept. It
    /// is the only kind of missing return on which desktop drivers disagree.
    bool lacksReturn(const Function& function) const {
        if (code_.has(function.returnType, "void")) return false;
        size_t lastReturn = function.body.end - 1;
        while (lastReturn > function.body.begin && !code_.has(lastReturn, "return")) --lastReturn;
        if (lastReturn == function.body.begin) return !browser_;
        if (!browser_) return false;
        size_t end = lastReturn;
        while (end < function.body.end && !code_.has(end, ";")) ++end;
        const bool unconditional = code_.has(lastReturn - 1, ";") || code_.has(lastReturn - 1, "{") ||
                                   code_.has(lastReturn - 1, "}");
        return !unconditional || end + 2 != function.body.end;
    }

    /// Gives each bare `return` a value, because NVIDIA's compiler accepts one in any function.
    void completeReturns(const Function& function) {
        if (code_.has(function.returnType, "void")) return;
        for (size_t index = function.body.begin; index < function.body.end; ++index) {
            if (!code_.has(index, "return") || !code_.has(index + 1, ";")) continue;
            edits_.insertBefore(
                index, "{" + zeroVariable("raytoy_zero", function.returnType, function.returnArraySize));
            edits_.replace(index + 1, "raytoy_zero; }");
        }
    }

    void addReturn(const Function& function) {
        edits_.insertBefore(function.body.end - 1,
                            zeroVariable("raytoy_zero", function.returnType, function.returnArraySize) +
                                " return raytoy_zero;");
    }

    Translation& translation_;
    const Code& code_;
    const Outline& outline_;
    Edits& edits_;
    bool browser_;
    int startFunctions_ = 0;
    size_t written_ = 0;
};

}  // namespace

void initializeVariables(Translation& translation, bool browser) {
    Initializer(translation, browser).run();
}

}  // namespace raytoy::glsl
