#include "glsl/analysis/side_effects.h"

#include <algorithm>
#include <set>

namespace raytoy::glsl {
namespace {

class EffectFinder {
public:
    EffectFinder(const Code& code, const Outline& outline) : code_(code), outline_(outline) {}

    bool writesArguments(std::string_view name) const {
        if (name == "modf" || name == "frexp" || name.starts_with("atomic") || name == "imageStore")
            return true;
        return std::ranges::any_of(outline_.overloads(name), [&](const Function* function) {
            return std::ranges::any_of(function->parameters, [&](const Declaration& parameter) {
                return outline_.has(parameter, "out") || outline_.has(parameter, "inout");
            });
        });
    }

    /// Whether the function, or any function that it calls, writes a global.
    bool writesGlobals(std::string_view name) {
        for (pending_ = {name}; !pending_.empty();) {
            const std::string_view next = pending_.back();
            pending_.pop_back();
            for (const Function* function : outline_.overloads(next)) {
                if (bodyWritesGlobals(function->body)) return true;
            }
        }
        return false;
    }

private:
    bool bodyWritesGlobals(Range body) {
        for (size_t index = body.begin; index < body.end; ++index) {
            const Token& token = code_.tokens[index];
            if (!token.isWord() || code_.has(index - 1, ".")) continue;
            if (code_.has(index + 1, "(") && seen_.insert(token.text).second) pending_.push_back(token.text);
            const std::optional<Variable> variable = outline_.variableAt(index);
            const bool isGlobal =
                variable ? variable->declaration->scope == Scope::Global : token.text.starts_with("gl_");
            if (token.is("discard") || (isGlobal && outline_.isWrittenAt(index))) return true;
        }
        return false;
    }

    const Code& code_;
    const Outline& outline_;
    std::set<std::string_view> seen_;
    std::vector<std::string_view> pending_;
};

}  // namespace

std::optional<std::string_view> findSideEffect(const Code& code, const Outline& outline,
                                               const Tokens& expression) {
    EffectFinder finder(code, outline);
    for (size_t index = 0; index < expression.size(); ++index) {
        const Token& token = expression[index];
        if (isAssignment(token) || token.is("++") || token.is("--")) return token.text;
        const bool isCall = token.isWord() && index + 1 < expression.size() && expression[index + 1].is("(");
        if (isCall && (finder.writesArguments(token.text) || finder.writesGlobals(token.text)))
            return token.text;
    }
    return std::nullopt;
}

}  // namespace raytoy::glsl
