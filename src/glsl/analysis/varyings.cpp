#include <fmt/format.h>

#include <algorithm>

#include "glsl/analysis/stage_interface.h"
#include "glsl/translate/translate.h"

namespace raytoy::glsl {
namespace {

bool namesMember(const Outline& outline, size_t index) {
    for (const Struct& definition : outline.structs) {
        for (const Declaration& member : definition.members) {
            if (std::ranges::count(member.declarators, index, &Declarator::name) > 0) return true;
        }
    }
    return false;
}

/// Finds the first use of each non-local variable: a global, or a built-in such as `gl_TexCoord`.
std::map<std::string_view, size_t> firstUses(const Code& code, const Outline& outline,
                                             const std::map<std::string_view, Variable>& globals,
                                             bool writing) {
    std::map<std::string_view, size_t> uses;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const Token& token = code.tokens[index];
        if (!token.isWord() || uses.contains(token.text)) continue;
        const auto global = globals.find(token.text);
        if (global != globals.end()) {
            const std::optional<Variable> variable = outline.variableAt(index);
            const Declarator* declarator = global->second.declarator;
            if (index <= declarator->name || !variable || variable->declarator != declarator) continue;
            if (namesMember(outline, index)) continue;
            // A name after a type is a prototype's parameter, and not a use.
            if (followsType(code, index)) continue;
        } else if (!token.text.starts_with("gl_")) {
            continue;
        }
        if (!writing || outline.isWrittenAt(index)) uses[token.text] = index;
    }
    return uses;
}

/// The varyings of one stage, and which of them it writes or reads.
struct VaryingSide {
    explicit VaryingSide(const Code& stage) : code(stage), outline(stage) {
        const bool writing = code.stage == Stage::Vertex;
        for (const Declaration& declaration : outline.declarations) {
            if (!(writing ? isStageOutput : isStageInput)(code, outline, declaration)) continue;
            for (const Declarator& declarator : declaration.declarators) {
                const std::string_view name = code.tokens[declarator.name].text;
                if (!name.starts_with("gl_")) varyings[name] = {&declaration, &declarator};
            }
        }
        uses = firstUses(code, outline, varyings, writing);
    }

    std::string typeOf(const Variable& variable) const {
        return std::string(outline.typeOf(*variable.declaration)) +
               (variable.declarator->isArray() ? "[]" : "");
    }

    /// The varying that feeds `input`. They match by location if both stages give one, and else by name.
    std::string_view feeding(std::string_view input, std::optional<int> location) const {
        for (const auto& [name, variable] : varyings) {
            if (location && explicitLocation(code, *variable.declaration) == location) return name;
        }
        return input;
    }

    const Code& code;
    const Outline outline;
    std::map<std::string_view, Variable> varyings;
    std::map<std::string_view, size_t> uses;
};

/// A quick test that spares most shaders the analysis.
bool mayReadVaryings(const Code& fragment) {
    return std::ranges::any_of(fragment.tokens, [](const Token& token) {
        return token.is("in") || token.is("varying") ||
               (token.text.starts_with("gl_") && !token.text.starts_with("gl_Frag"));
    });
}

std::string neverWritten(std::string_view name) {
    return fmt::format("the fragment shader reads '{}', which the vertex shader never writes", name);
}

}  // namespace

void checkVaryings(const Code& vertex, const Code& fragment) {
    if (!mayReadVaryings(fragment)) return;
    const VaryingSide writer(vertex);
    const VaryingSide reader(fragment);
    if (writer.outline.isMalformed || reader.outline.isMalformed) return;
    Diagnostics faults;
    for (const auto& [name, input] : reader.varyings) {
        if (!reader.uses.contains(name)) continue;
        const SourceLocation place = fragment.locationOf(fragment.tokens[input.declarator->name]);
        const std::string_view source = writer.feeding(name, explicitLocation(fragment, *input.declaration));
        if (!writer.uses.contains(source)) {
            faults.push_back(errorAt(place, neverWritten(name)));
        } else if (const std::string type = writer.typeOf(writer.varyings.at(source));
                   type != reader.typeOf(input)) {
            faults.push_back(errorAt(place, fmt::format("'{}' is a {} here, but a {} in the vertex shader",
                                                        name, reader.typeOf(input), type)));
        }
    }
    const std::pair<std::string_view, std::string_view> legacyPairs[] = {
        {"gl_TexCoord", "gl_TexCoord"},
        {"gl_Color", "gl_FrontColor"},
        {"gl_SecondaryColor", "gl_FrontSecondaryColor"},
        {"gl_FogFragCoord", "gl_FogFragCoord"}};
    for (const auto& [input, output] : legacyPairs) {
        const auto use = reader.uses.find(input);
        if (use == reader.uses.end() || writer.uses.contains(output)) continue;
        faults.push_back(errorAt(fragment.locationOf(fragment.tokens[use->second]), neverWritten(input)));
    }
    if (!faults.empty()) throw Error(std::move(faults));
}

}  // namespace raytoy::glsl
