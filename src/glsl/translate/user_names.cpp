#include <fmt/format.h>

#include <algorithm>

#include "glsl/translate/later_names.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// Which uses of a word refer to the user's declaration, and not to the built-in.
struct Claim {
    std::string_view newName;
    bool everyUse = false;
    bool variable = false;
    /// A call with another number of arguments can only mean the built-in function.
    std::set<size_t> argumentCounts;
};

class Claims {
public:
    Claims(const Code& code, const Outline& outline) : code_(code) {
        for (const Declaration& declaration : outline.declarations) addVariables(declaration);
        for (const Struct& type : outline.structs) {
            const std::string_view name = code.tokens[type.name].text;
            if (isLaterKeyword(name, code.version) || hidesFunction(name)) byName[name].everyUse = true;
            for (const Declaration& member : type.members) addVariables(member);
        }
        for (const Function& function : outline.functions) {
            for (const Declaration& parameter : function.parameters) addVariables(parameter);
            const std::string_view name = code.tokens[function.name].text;
            if (isLaterKeyword(name, code.version)) byName[name].everyUse = true;
            if (isLaterFunction(name, code.version) ||
                ((code.version.isOld() || code.version.es) && !oldSignatures(name).empty())) {
                byName[name].argumentCounts.insert(parameterTypes(function, outline).size());
            }
        }
    }

    std::vector<std::string> parameterTypes(const Function& function, const Outline& outline) const {
        std::vector<std::string> types;
        for (const Declaration& parameter : function.parameters) {
            const bool array = !parameter.declarators.empty() && parameter.declarators[0].isArray();
            const std::string_view type = outline.typeOf(parameter);
            if (type != "void") types.push_back(std::string(type) + (array ? "[]" : ""));
        }
        return types;
    }

    std::map<std::string_view, Claim> byName;

private:
    /// Whether a variable of this name is renamed because generated code calls `abs` and `clamp` in the
    /// user's scopes. This ignores the version, so that both stages give a varying or a uniform the same
    /// name.
    static bool hidesFunction(std::string_view name) {
        return isLaterFunction(name, Version{}) || name == "abs" || name == "clamp";
    }

    void addVariables(const Declaration& declaration) {
        for (const Declarator& declarator : declaration.declarators) {
            const std::string_view name = code_.tokens[declarator.name].text;
            if (isLaterKeyword(name, code_.version)) byName[name].everyUse = true;
            if (hidesFunction(name)) byName[name].variable = true;
        }
    }

    const Code& code_;
};

/// Generates overloads that forward from a renamed function to the built-in one. In a browser a user's
/// overload adds to the built-in ones, while on the desktop it may hide them.
std::string forwardingFunctions(const Claims& claims, const Outline& outline) {
    std::string text;
    for (const auto& [name, claim] : claims.byName) {
        for (const Signature& signature : oldSignatures(name)) {
            const bool redefined =
                std::ranges::any_of(outline.overloads(name), [&](const Function* function) {
                    return claims.parameterTypes(*function, outline) == signature.parameters;
                });
            if (redefined || !claim.argumentCounts.contains(signature.parameters.size())) continue;
            std::vector<std::string> parameters;
            std::vector<std::string> arguments;
            for (const std::string& type : signature.parameters) {
                arguments.push_back(fmt::format("p{}", arguments.size()));
                parameters.push_back(type + " " + arguments.back());
            }
            text += fmt::format("{} {}({}) {{ return {}({}); }}\n", signature.result, claim.newName,
                                join(parameters, ", "), name, join(arguments, ", "));
        }
    }
    return text;
}

}  // namespace

std::optional<Code> renameUserNames(const Code& source, const Outline& outline) {
    Claims claims(source, outline);
    if (claims.byName.empty()) return std::nullopt;
    Code code = source;
    for (auto& [name, claim] : claims.byName)
        claim.newName = code.keep(std::string(renamedPrefix).append(name));
    const std::string forwarding = forwardingFunctions(claims, outline);
    const std::vector<bool> constant = constantTokens(code, outline);

    for (size_t index = 0; index < code.tokens.size(); ++index) {
        Token& token = code.tokens[index];
        const auto found = token.isWord() ? claims.byName.find(token.text) : claims.byName.end();
        if (found == claims.byName.end()) continue;
        const Claim& claim = found->second;
        bool own = claim.variable;
        if (code.has(index + 1, "(")) {
            const size_t count = code.has(index + 2, "void") ? 0 : outline.arguments(index + 1).size();
            own = claim.argumentCounts.contains(count) && !constant[index] && !code.has(index - 1, ".");
        }
        if (own || claim.everyUse) token.text = claim.newName;
    }
    if (forwarding.empty()) return code;
    Edits edits(code);
    edits.prepend(forwarding);
    return edits.apply();
}

}  // namespace raytoy::glsl
