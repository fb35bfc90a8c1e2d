#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "glsl/translate/translate.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// Maps a legacy texture function to its core name, as `texture2DLodEXT` to `textureLod`. Empty for others.
std::string coreTextureFunction(std::string_view name) {
    if (!name.starts_with("texture")) return {};
    name.remove_prefix(std::string_view("texture").size());
    if (name.ends_with("EXT") || name.ends_with("ARB")) name.remove_suffix(3);
    for (const std::string_view kind : {"1D", "2D", "3D", "Cube", "2DRect", "2DArray"}) {
        for (const std::string_view manner : {"", "Proj", "Lod", "ProjLod", "Grad", "ProjGrad"}) {
            if (name.starts_with(kind) && name.substr(kind.size()) == manner) {
                return std::string("texture").append(manner);
            }
        }
    }
    return {};
}

bool isLegacyMatrix(std::string_view name, std::string_view family) {
    if (!name.starts_with(family)) return false;
    name.remove_prefix(family.size());
    return name.empty() || name == "Inverse" || name == "Transpose" || name == "InverseTranspose";
}

/// The declaration that replaces a legacy built-in variable, with `@` for its new name. Empty if core GLSL
/// still has the name, or if it has no meaning for a full-screen quad.
std::string legacyDeclaration(std::string_view name, Stage stage) {
    static const std::map<std::string_view, std::string> both = {
        {"gl_NormalMatrix", "const mat3 @ = mat3(1);"},
        {"gl_MaxVaryingVectors", "const int @ = 15;"},
        {"gl_MaxVertexUniformVectors", "const int @ = 256;"},
        {"gl_MaxFragmentUniformVectors", "const int @ = 256;"}};
    static const std::map<std::string_view, std::string> vertex = {
        {"gl_Vertex", fmt::format("layout(location = {}) in vec4 @;", positionLocation)},
        {"gl_MultiTexCoord0", fmt::format("layout(location = {}) in vec4 @;", texcoordLocation)},
        {"gl_Color", "const vec4 @ = vec4(1);"},
        {"gl_SecondaryColor", "const vec4 @ = vec4(0, 0, 0, 1);"},
        {"gl_Normal", "const vec3 @ = vec3(0, 0, 1);"},
        {"gl_FogCoord", "const float @ = float(0);"},
        {"gl_TexCoord", "out vec4 @[8];"},
        {"gl_FrontColor", "out vec4 @;"},
        {"gl_FrontSecondaryColor", "out vec4 @;"},
        {"gl_FogFragCoord", "out float @;"},
        {"gl_BackColor", "vec4 @;"},
        {"gl_BackSecondaryColor", "vec4 @;"},
        {"gl_ClipVertex", "vec4 @;"}};
    static const std::map<std::string_view, std::string> fragment = {
        {"gl_FragColor", "vec4 @ = vec4(0);"}, {"gl_FragData", "vec4 @[8];"},
        {"gl_FragDepthEXT", "float @;"},       {"gl_TexCoord", "in vec4 @[8];"},
        {"gl_FrontColor", "in vec4 @;"},       {"gl_FrontSecondaryColor", "in vec4 @;"},
        {"gl_FogFragCoord", "in float @;"}};
    for (const auto* table : {&both, stage == Stage::Vertex ? &vertex : &fragment}) {
        if (const auto found = table->find(name); found != table->end()) return found->second;
    }
    if (isLegacyMatrix(name, "gl_ModelViewMatrix") || isLegacyMatrix(name, "gl_ProjectionMatrix") ||
        isLegacyMatrix(name, "gl_ModelViewProjectionMatrix")) {
        return "const mat4 @ = mat4(1);";
    }
    if (isLegacyMatrix(name, "gl_TextureMatrix")) {
        return fmt::format("const mat4 @[8] = mat4[8]({});",
                           join(std::vector<std::string>(8, "mat4(1)"), ", "));
    }
    const bool spareTexcoord = stage == Stage::Vertex && name.starts_with("gl_MultiTexCoord");
    return spareTexcoord ? "const vec4 @ = vec4(0, 0, 0, 1);" : "";
}

void replaceLegacyWord(Translation& translation, size_t index) {
    const Code& code = translation.code;
    const Token& token = code.tokens[index];
    const bool vertex = code.stage == Stage::Vertex;
    if (token.is("varying")) {
        translation.edits.replace(index, vertex ? "out" : "in");
    } else if (vertex && token.is("attribute")) {
        translation.edits.replace(index, "in");
    } else if (token.text.starts_with("gl_")) {
        const std::string name = supplyLegacyVariable(translation, token.text);
        if (name != token.text) translation.edits.replace(index, name);
    } else if (vertex && token.is("ftransform") && translation.callsBuiltIn(index) &&
               code.has(index + 2, ")")) {
        translation.edits.replace(index, supplyLegacyVariable(translation, "gl_Vertex"));
        translation.edits.remove({index + 1, index + 3});
    } else if (const std::string name = coreTextureFunction(token.text); !name.empty()) {
        if (translation.callsBuiltIn(index)) translation.edits.replace(index, name);
    }
}

}  // namespace

std::string supplyLegacyVariable(Translation& translation, std::string_view name) {
    const Stage stage = translation.code.stage;
    if (stage == Stage::Fragment && name == "gl_Color") name = "gl_FrontColor";
    if (stage == Stage::Fragment && name == "gl_SecondaryColor") name = "gl_FrontSecondaryColor";
    const std::string declaration = legacyDeclaration(name, stage);
    if (declaration.empty()) return std::string(name);
    std::string newName = fmt::format("raytoy_{}", name);
    translation.supply(replaceAll(declaration, "@", newName));
    return newName;
}

void replaceLegacyNames(Translation& translation) {
    const Tokens& tokens = translation.code.tokens;
    std::set<size_t> dropped;
    for (const std::string_view name : {"gl_TexCoord", "gl_FragColor", "gl_FragData"}) {
        const std::optional<Variable> redeclared = translation.outline.global(name);
        const Range range = redeclared ? redeclared->declaration->range : Range{};
        translation.edits.remove(range);
        for (size_t index = range.begin; index < range.end; ++index) dropped.insert(index);
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].isWord() && !dropped.contains(index)) replaceLegacyWord(translation, index);
    }
}

void separateScopes(Translation& translation) {
    const Outline& outline = translation.outline;
    std::set<size_t> bodyEnds;
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.scope != Scope::Local) continue;
        for (const Declarator& declarator : declaration.declarators) {
            const std::optional<Variable> outer =
                outline.variableNamed(translation.code.tokens[declarator.name].text, declaration.range.begin);
            const bool sharesScope = outer && outer->declaration->scope != Scope::Local &&
                                     outer->declaration->scopeEnd == declaration.scopeEnd + 1;
            if (sharesScope && translation.code.has(declaration.scopeEnd, "}")) {
                bodyEnds.insert(declaration.scopeEnd);
            }
        }
    }
    for (const size_t close : bodyEnds) {
        translation.edits.insertAfter(outline.partner(close), "{");
        translation.edits.insertBefore(close, "}");
    }
}

}  // namespace raytoy::glsl
