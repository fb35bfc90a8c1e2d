#include "dialects/host/attributes.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/host/names.h"
#include "dialects/host/usage.h"
#include "glsl/analysis/outline.h"
#include "glsl/analysis/stage_interface.h"
#include "glsl/edits.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

struct Attribute {
    const glsl::Declarator* declarator = nullptr;
    std::string_view name;
    glsl::Type type;
    std::optional<int> location;
    bool movesVertex = false;
    std::optional<VertexData> data;
};

/// Where no name says so, the position is the attribute at location 0, or else one that moves the vertex.
void choosePosition(std::vector<Attribute>& attributes) {
    const auto rank = [](const Attribute& each) {
        const bool named = each.data == VertexData::Position || each.data == VertexData::ScreenPlace;
        return std::tuple(each.movesVertex && each.type.columns == 1 && each.type.rows > 1, named,
                          each.location == 0, !each.data);
    };
    const auto best = std::ranges::max_element(attributes, {}, rank);
    if (best != attributes.end() && (best->movesVertex || !best->data) && best->type.rows > 1)
        best->data = VertexData::Position;
}

bool readsPackedTexcoord(const Usage& usage, const Attribute& attribute) {
    return attribute.type.rows == 4 && std::ranges::any_of(usage.usesOf(attribute.name), [&](size_t use) {
               return usage.code().has(use + 1, ".") && usage.code().has(use + 2, "zw");
           });
}

/// A vec4, or for a matrix the number on its diagonal.
std::string valueOf(const Attribute& attribute, const Usage& usage) {
    if (attribute.type.columns > 1) return "1";
    if (attribute.type.rows == 1 && nameMatches(attribute.name, "(vertex) id|index")) return "gl_VertexID";
    const bool mayBeTexcoord = attribute.type.rows == 2 && !attribute.movesVertex;
    if (!attribute.data && !mayBeTexcoord) return "vec4(0)";
    switch (attribute.data.value_or(VertexData::Texcoord)) {
        case VertexData::Position:
        case VertexData::ScreenPlace:
            return fmt::format("vec4(gl_Vertex.xy * {0}.xy + {0}.zw, {1})", quadUniform,
                               readsPackedTexcoord(usage, attribute) ? "gl_MultiTexCoord0.xy" : "0, 1");
        case VertexData::Texcoord: return "gl_MultiTexCoord0";
        case VertexData::Normal: return "vec4(0, 0, 1, 0)";
        case VertexData::Tangent: return "vec4(1, 0, 0, 1)";
        case VertexData::Ray: return "vec4(gl_Vertex.xy, -1, 0)";
        case VertexData::Color:
        case VertexData::One: break;
    }
    return "vec4(1)";
}

/// Whether the statements do more to the position than pass it through matrices.
bool computesPosition(const glsl::Code& code, const std::vector<glsl::Range>& statements) {
    for (const glsl::Range statement : statements) {
        for (size_t index = statement.begin; index < statement.end; ++index) {
            const glsl::Token& token = code.tokens[index];
            if (token.isNumber() && glsl::numberValue(token) != 0 && glsl::numberValue(token) != 1)
                return true;
            if (token.kind == glsl::TokenKind::Symbol && token.text.find_first_of("+-/[?") == 0) return true;
            if (token.is("gl_VertexID") || token.is("gl_VertexIndex")) return true;
        }
    }
    return false;
}

/// Whether the position is scaled by a uniform that is no matrix, and so may be zero.
bool scalesPosition(const glsl::Outline& outline, const Usage& usage,
                    const std::vector<glsl::Range>& statements) {
    return std::ranges::any_of(outline.declarations, [&](const glsl::Declaration& declaration) {
        const std::optional<glsl::Type> type = glsl::parseType(outline.typeOf(declaration));
        if (!outline.has(declaration, "uniform") || (type && type->columns > 1)) return false;
        Names names;
        for (const glsl::Declarator& each : declaration.declarators)
            names.insert(usage.code().tokens[each.name].text);
        return std::ranges::any_of(statements, [&](glsl::Range each) { return usage.holds(each, names); });
    });
}

}  // namespace

void connectAttributes(Pass& pass) {
    const glsl::Code& code = pass.vertex;
    const glsl::Outline outline(code);
    const Usage usage(code);
    const std::vector<glsl::Range> behindPosition = usage.statementsBehind("gl_Position");
    glsl::Edits edits(code);
    std::vector<Attribute> attributes;
    for (const glsl::Declaration& declaration : outline.declarations) {
        const std::optional<glsl::Type> type = glsl::parseType(outline.typeOf(declaration));
        if (!type || !glsl::isStageInput(code, outline, declaration)) continue;
        edits.remove(declaration.range);
        for (const glsl::Declarator& declarator : declaration.declarators) {
            const std::string_view name = code.tokens[declarator.name].text;
            const auto match = vertexDataByName(name, *type);
            const auto readsIt = [&](glsl::Range statement) { return usage.holds(statement, {name}); };
            attributes.push_back({&declarator, name, *type, glsl::explicitLocation(code, declaration),
                                  std::ranges::any_of(behindPosition, readsIt),
                                  match ? std::optional(match->meaning) : std::nullopt});
        }
    }
    choosePosition(attributes);
    if (!attributes.empty()) edits.prepend(fmt::format("uniform vec4 {};", quadUniform));

    bool countsVertices = false;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "gl_VertexIndex")) edits.replace(index, "gl_VertexID");
        if (code.has(index, "gl_InstanceIndex")) edits.replace(index, "gl_InstanceID");
        countsVertices = countsVertices || code.tokens[index].text.starts_with("gl_VertexI");
        const auto attribute = std::ranges::find(attributes, code.tokens[index].text, &Attribute::name);
        if (attribute == attributes.end() || index <= attribute->declarator->name) continue;
        const std::optional<glsl::Variable> variable = outline.variableAt(index);
        if (!variable || variable->declarator != attribute->declarator || glsl::followsType(code, index))
            continue;
        edits.replace(index,
                      fmt::format("{}({})", glsl::typeName(attribute->type), valueOf(*attribute, usage)));
    }
    pass.measuresQuad = countsVertices || behindPosition.empty() || computesPosition(code, behindPosition) ||
                        scalesPosition(outline, usage, behindPosition);
    pass.vertexIsP5s =
        pass.fragment.version.es && std::ranges::count(attributes, "aPosition", &Attribute::name) > 0;
    pass.vertex = edits.apply();
}

}  // namespace raytoy::dialects
