#include "glsl/analysis/uniforms.h"

#include <algorithm>
#include <cmath>

#include "glsl/analysis/constants.h"
#include "glsl/edits.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

void addWithMembers(const Code& code, const Outline& outline, const Declaration& declaration,
                    const Uniform& outer, std::vector<Uniform>& uniforms) {
    // Nested structs can have exponentially many members, so the list is capped.
    constexpr size_t mostUniforms = 65536;
    constexpr size_t longestName = 1024;
    for (const Declarator& declarator : declaration.declarators) {
        if (uniforms.size() >= mostUniforms || outer.name.size() > longestName) return;
        const Token& token = code.tokens[declarator.name];
        Uniform uniform = {outer.name + (outer.name.empty() ? "" : ".") + std::string(token.text),
                           std::string(outline.typeOf(declaration)),
                           code.locationOf(token),
                           annotationAt(code, declarator.end),
                           outer.hasDefault || !declarator.initializer.empty(),
                           outer.inArray || declarator.isArray(),
                           outer.array,
                           outer.length};
        if (declarator.isArray()) {
            uniform.array = uniform.name;
            uniform.length = outer.inArray ? 0 : arrayLength(code, outline, declarator.arraySize).value_or(0);
        }
        uniforms.push_back(uniform);
        const Struct* type = outline.structAt(declaration.type);
        if (!type) continue;
        for (const Declaration& member : type->members)
            addWithMembers(code, outline, member, uniform, uniforms);
    }
}

std::optional<double> literalValue(const Code& code, Range range, Scalar scalar) {
    const bool negative = code.has(range.begin, "-");
    if (range.size() != (negative ? 2U : 1U)) return std::nullopt;
    const Token& token = code.tokens[range.end - 1];
    if (scalar == Scalar::Bool) {
        if (negative || !(token.is("true") || token.is("false"))) return std::nullopt;
        return token.is("true") ? 1 : 0;
    }
    const std::optional<double> value = numberValue(token);
    if (!value || (scalar != Scalar::Float && token.kind == TokenKind::Float)) return std::nullopt;
    if (scalar == Scalar::Uint ? negative : scalar == Scalar::Int && *value > INT32_MAX) return std::nullopt;
    return negative ? -*value : *value;
}

/// The components of a literal, or of a vector constructor with literals. Empty for anything else.
std::vector<double> plainValue(const Code& code, const Outline& outline, Range range, const Type& type) {
    std::vector<Range> parts = {range};
    if (type.rows > 1) {
        const bool constructs = type.columns == 1 && parseType(code.tokens[range.begin].text) == type &&
                                code.has(range.begin + 1, "(") &&
                                outline.partner(range.begin + 1) == range.end - 1;
        if (!constructs) return {};
        parts = outline.arguments(range.begin + 1);
        if (parts.size() == 1) parts.assign(static_cast<size_t>(type.rows), Range(parts[0]));
    }
    if (std::ssize(parts) != type.rows) return {};
    std::vector<double> components;
    for (const Range& part : parts) {
        const std::optional<double> value = literalValue(code, part, type.scalar);
        if (!value) return {};
        components.push_back(*value);
    }
    return components;
}

/// The comment that ends the line of `token`; empty if there is none.
std::string_view commentAfter(const Sources& sources, const Token& token) {
    if (token.file == noFile) return {};
    const std::vector<Comment>& comments = sources.files()[token.file].lexed.comments;
    const auto comment = std::partition_point(comments.begin(), comments.end(), [&](const Comment& each) {
        return std::tie(each.line, each.column) < std::tie(token.line, token.column);
    });
    return comment != comments.end() && comment->line == token.line ? comment->text : std::string_view();
}

}  // namespace

Annotation annotationAt(const Code& code, size_t index) {
    return parseAnnotation(commentAfter(*code.sources, code.tokens[index]));
}

std::string_view textureSpelling(const Sources& sources, const Token& token) {
    return textureIn(commentAfter(sources, token));
}

std::vector<Uniform> declaredUniforms(const Code& code) {
    const Outline outline(code, Outline::Extent::Globals);
    std::vector<Uniform> uniforms;
    for (const Declaration& declaration : outline.declarations) {
        if (outline.has(declaration, "uniform")) addWithMembers(code, outline, declaration, {}, uniforms);
    }
    return uniforms;
}

Code takeUniformDefaults(Code code, UniformDefaults& defaults) {
    const Outline outline(code, Outline::Extent::Globals);
    Edits edits(code);
    for (const Declaration& declaration : outline.declarations) {
        const std::optional<Type> type = parseType(outline.typeOf(declaration));
        if (!type || !outline.has(declaration, "uniform")) continue;
        for (const Declarator& declarator : declaration.declarators) {
            if (declarator.isArray() || declarator.initializer.empty()) continue;
            std::vector<double> value = plainValue(code, outline, declarator.initializer, *type);
            if (value.empty()) continue;
            defaults[std::string(code.tokens[declarator.name].text)] = std::move(value);
            edits.remove({declarator.initializer.begin - 1, declarator.initializer.end});
        }
    }
    if (edits.empty()) return code;
    return edits.apply();
}

}  // namespace raytoy::glsl
