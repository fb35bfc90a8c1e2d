#include "convert/stage_code.h"

#include <fmt/format.h>

#include "base/attempt.h"
#include "glsl/export/globals.h"
#include "glsl/translate/lowering.h"

namespace raytoy::convert {
namespace {

glsl::Triangles trianglesOf(const render::Quad& quad) {
    if (quad.count == 3) return {{0, 1, 2}};
    if (quad.count == 6) return {{0, 1, 2}, {3, 4, 5}};
    return {{0, 1, 2}, quad.mode == GL_TRIANGLE_FAN ? std::array{0, 2, 3} : std::array{2, 1, 3}};
}

/// Gives the uniform that scales the quad's corners its value.
glsl::Code withQuad(const glsl::Code& vertex, QuadRange range, std::string_view resolution) {
    const std::string scale =
        range == QuadRange::Unit ? "vec4(0.5)" : fmt::format("({}.xyxy / 2.0)", resolution);
    glsl::Edits edits(vertex);
    for (size_t index = 0; index < vertex.tokens.size(); ++index) {
        if (!vertex.has(index, quadUniform) || !vertex.has(index + 1, ".")) continue;
        if (range != QuadRange::Clip) {
            edits.replace(index, scale);
        } else if (vertex.has(index - 1, "*")) {
            // For the usual quad, `vec2(vec4(corner * scale.xy + scale.zw, 0, 1))` is the corner itself.
            const bool isCorner = vertex.has(index - 8, "vec2") && vertex.has(index + 8, "0");
            if (isCorner) edits.remove({index - 8, index - 4});
            edits.remove({index - 1, index + (isCorner ? 13 : 7)});
        }
    }
    return edits.apply();
}

/// Writes generated zeros as people do. Also writes out the conversions to `uint`, which GLSL 3.30 does not
/// make: raytoy compiles such code as a later version.
glsl::Code tidied(const glsl::Code& code) {
    glsl::Edits edits(code);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const bool isScalar = code.has(index, "float") || code.has(index, "int");
        if (!isScalar || !code.tokens[index].generated || !code.has(index + 2, "0") ||
            !code.has(index + 3, ")"))
            continue;
        edits.replace(index, code.has(index, "int") ? "0" : "0.0");
        edits.remove({index + 1, index + 4});
    }
    std::vector<glsl::Conversion> conversions = glsl::analyze(code).conversions;
    std::ranges::reverse(conversions);
    for (const glsl::Conversion& each : conversions) {
        if (each.type.shape.scalar == glsl::Scalar::Uint)
            edits.surround(each.range, glsl::typeName(each.type) + "(", ")");
    }
    return edits.apply();
}

}  // namespace

glsl::Code neededCode(const glsl::Code& stage, std::string_view entry, bool keepsMainFile) {
    return glsl::withoutUnused(glsl::withSingleDeclarations(stage), entry, keepsMainFile);
}

glsl::Code translatedCode(glsl::Code stage, const glsl::ExportTranslation& options, bool keepsMainFile) {
    constexpr int core = 330;
    if (options.isForWeb && stage.version.target() > core) {
        stage.version = {stage.version.es ? 300 : core, stage.version.es};
    } else if (stage.version.target() > core && stage.stage != glsl::Stage::Compute) {
        attempt([&] { stage = glsl::lowerVersion(stage, core); });
    }
    return tidied(
        glsl::withoutUnused(glsl::translateForExport(stage, options), options.entry, keepsMainFile));
}

glsl::Code withResolution(const glsl::Code& code) {
    const glsl::Globals globals(code);
    glsl::Edits edits(code);
    for (const glsl::Global& global : globals.all) {
        if (globals.symbolOf(global) && globals.symbolOf(global)->name == "iResolution")
            edits.remove(global.range);
    }
    edits.prepend("uniform vec3 iResolution;");
    return edits.apply();
}

FoldedPass foldedPass(const Original& original, size_t pass, const BindingStyle& style,
                      const glsl::ExportTranslation& options) {
    const Pass& own = original.project().passes[pass];
    glsl::Code vertex = glsl::withSingleDeclarations(own.vertex);
    glsl::Code fragment = neededCode(own.fragment, "main");
    glsl::pairVaryingsByName(vertex, fragment);
    const auto bound = [&](const glsl::Code& code) {
        return bindUniforms(original, pass, glsl::withNamesFreed(code, shadertoyUniformNames()), style);
    };
    FoldedPass folded{bound(fragment)};
    folded.stage.code = translatedCode(folded.stage.code, options);
    folded.interpolates = glsl::readsVaryings(folded.stage.code);
    if (!folded.interpolates) return folded;

    const render::Quad& quad = original.pipeline->passes[pass].quad;
    vertex = withQuad(vertex, original.project().quad.value_or(quad.range), style.resolution);
    BoundStage corners = bound(neededCode(vertex, "main"));
    folded.stage.code = glsl::foldVertexStage(translatedCode(corners.code, options), folded.stage.code,
                                              own.writtenVertex ? trianglesOf(quad) : glsl::Triangles());
    folded.stage.feedAnnotations.merge(corners.feedAnnotations);
    folded.stage.controlAnnotations.merge(corners.controlAnnotations);
    return folded;
}

}  // namespace raytoy::convert
