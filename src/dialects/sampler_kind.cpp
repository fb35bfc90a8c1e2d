#include "dialects/sampler_kind.h"

#include <algorithm>
#include <array>

#include "dialects/token_scan.h"
#include "glsl/analysis/outline.h"
#include "glsl/types.h"

namespace raytoy::dialects {
namespace {

/// In the order of TextureKind.
constexpr std::array<std::string_view, 4> samplerTypes = {"sampler1D", "sampler2D", "samplerCube",
                                                          "sampler3D"};

/// Works out how many components an expression has, which is the most that any of its operands has.
class WidthReader {
public:
    WidthReader(const glsl::Code& code, const glsl::Outline& outline) : code_(code), outline_(outline) {}

    int widthOf(glsl::Range range) const {
        int widest = 1;
        for (size_t index = range.begin; index < range.end;) {
            if (code_.has(index, "?")) widest = 1;
            widest = std::max(widest, readOperand(index));
        }
        return widest;
    }

private:
    struct Operand {
        int width = 1;
        /// An index picks an element of an array or a column of a matrix, but a component of a vector.
        bool survivesIndex = false;
    };

    static Operand operandOf(std::string_view typeName, bool isArray = false) {
        const glsl::Type type = glsl::parseType(typeName).value_or(glsl::Type{});
        return {type.rows, isArray || type.columns > 1};
    }

    Operand called(size_t name) const {
        const std::string_view callee = code_.tokens[name].text;
        if (glsl::parseType(callee)) return operandOf(callee);
        const std::vector<const glsl::Function*>& overloads = outline_.overloads(callee);
        if (overloads.size() == 1) return operandOf(code_.tokens[overloads[0]->returnType].text);
        if (callee == "dot" || callee == "length" || callee == "distance" || callee == "determinant")
            return {};
        if (callee == "textureSize") return {2};
        if (callee.starts_with("tex")) return {4};
        return {widthOf({name + 2, outline_.partner(name + 1)})};
    }

    Operand named(size_t name) const {
        if (const auto variable = outline_.variableAt(name)) {
            return operandOf(outline_.typeOf(*variable->declaration), variable->declarator->isArray());
        }
        return {code_.has(name, "iResolution") ? 3 : 1};
    }

    Operand selected(const Operand& whole, std::string_view field) const {
        for (const glsl::Struct& each : outline_.structs) {
            for (const glsl::Declaration& member : each.members) {
                for (const glsl::Declarator& declarator : member.declarators) {
                    if (whole.width > 1 || !code_.has(declarator.name, field)) continue;
                    return operandOf(outline_.typeOf(member), declarator.isArray());
                }
            }
        }
        return {field.size() <= 4 ? static_cast<int>(field.size()) : 1};
    }

    /// Moves `index` past one operand or operator.
    int readOperand(size_t& index) const {
        Operand operand;
        if (code_.tokens[index].isWord()) {
            operand = code_.has(index + 1, "(") ? called(index) : named(index);
            if (code_.has(index + 1, "(")) index = outline_.partner(index + 1);
        } else if (code_.has(index, "(")) {
            operand = {widthOf({index + 1, outline_.partner(index)})};
            index = outline_.partner(index);
        }
        for (++index; code_.has(index, "[") || code_.has(index, ".");) {
            if (code_.has(index, "[")) {
                operand = {operand.survivesIndex ? operand.width : 1};
                index = outline_.partner(index) + 1;
            } else if (code_.tokens[++index].isWord()) {
                operand = selected(operand, code_.tokens[index++].text);
            }
        }
        return operand.width;
    }

    const glsl::Code& code_;
    const glsl::Outline& outline_;
};

/// What the call that has the sampler at `index` for an argument says about it.
std::optional<TextureKind> kindFromCall(const glsl::Code& code, const glsl::Outline& outline, size_t index) {
    const std::optional<glsl::Argument> argument = outline.argumentAround(index);
    if (!argument) return std::nullopt;
    const auto [open, position] = *argument;
    const std::string_view callee = code.tokens[open - 1].text;
    for (const glsl::Function* function : outline.overloads(callee)) {
        if (position >= function->parameters.size()) continue;
        if (const auto kind = kindOfSamplerType(outline.typeOf(function->parameters[position]))) return kind;
    }
    const std::vector<glsl::Range> arguments = outline.arguments(open);
    const bool looksUp = callee == "texture" || callee == "textureLod" || callee == "textureGrad" ||
                         callee == "textureCube" || callee == "texelFetch";
    if (!looksUp || arguments.size() < 2) return std::nullopt;
    if (WidthReader(code, outline).widthOf(arguments[1]) != 3) return TextureKind::Plane;
    return callee == "texelFetch" ? TextureKind::Volume : TextureKind::Cube;
}

}  // namespace

std::optional<TextureKind> kindOfSamplerType(std::string_view type) {
    const auto found = std::ranges::find(samplerTypes, type);
    if (found == samplerTypes.end()) return std::nullopt;
    return static_cast<TextureKind>(found - samplerTypes.begin());
}

std::string_view samplerTypeOf(TextureKind kind) {
    return samplerTypes[static_cast<size_t>(kind)];
}

TextureKind kindFromUse(const glsl::Code& code, std::string_view sampler) {
    if (!mentions(code, sampler)) return TextureKind::Plane;
    const glsl::Outline outline(code);
    // A few uses vote, since the reading of one expression may be wrong.
    constexpr int mostVotes = 16;
    std::array<int, samplerTypes.size()> votes{};
    int uses = 0;
    for (size_t index = 1; index < code.tokens.size() && uses < mostVotes; ++index) {
        if (!code.has(index, sampler)) continue;
        ++uses;
        if (const auto kind = kindFromCall(code, outline, index)) ++votes[static_cast<size_t>(*kind)];
    }
    const auto votesFor = [&](TextureKind kind) { return votes[static_cast<size_t>(kind)]; };
    if (votesFor(TextureKind::Volume) + votesFor(TextureKind::Cube) <= votesFor(TextureKind::Plane)) {
        return TextureKind::Plane;
    }
    return votesFor(TextureKind::Volume) > 0 ? TextureKind::Volume : TextureKind::Cube;
}

}  // namespace raytoy::dialects
