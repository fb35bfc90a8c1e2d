#include "glsl/export/vertex_folding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "glsl/export/globals.h"

namespace raytoy::glsl {
namespace {

bool isVarying(const Globals& globals, const Global& global) {
    const Symbol* symbol = globals.symbolOf(global);
    return symbol && !symbol->name.starts_with("gl_") &&
           (symbol->storage == "varying" ||
            symbol->storage == (globals.code.stage == Stage::Vertex ? "out" : "in"));
}

void flattenBlock(const Globals& globals, const Global& block, Edits& edits) {
    const Code& code = globals.code;
    const Symbol& last = *globals.symbolOf(block);
    const std::string qualifiers =
        fmt::format("{}{}", globals.hasQualifier(block, "flat") ? "flat " : "", last.storage);
    const bool hasInstance = last.type.name == code.tokens[block.type].text;
    const std::vector<SymbolId>& members =
        hasInstance ? globals.analysis[last.type.definition].members : block.symbols;
    std::string declarations;
    for (const SymbolId id : members) {
        const Symbol& member = globals.analysis[id];
        const std::string name = fmt::format("raytoy_{}_{}", code.tokens[block.type].text, member.name);
        declarations += fmt::format("{}{} {} {};", code.has(member.extent.begin, "flat") ? "flat " : "",
                                    qualifiers, typeName(member.type), name);
        for (const size_t use : globals.tokensOf(id)) {
            if (block.range.contains(use)) continue;
            if (hasInstance) edits.remove({use - 2, use});
            edits.replace(use, name);
        }
    }
    edits.replace(block.range.begin, declarations);
    edits.remove({block.range.begin + 1, block.range.end});
}

Code withoutVaryingBlocks(const Code& code) {
    const Globals globals(code);
    Edits edits(code);
    for (const Global& global : globals.all) {
        if (isVarying(globals, global) && code.has(global.type + 1, "{"))
            flattenBlock(globals, global, edits);
    }
    return edits.apply();
}

/// By the spelling of their locations.
std::map<std::string_view, SymbolId> locatedVaryings(const Globals& globals) {
    std::map<std::string_view, SymbolId> located;
    for (const Global& global : globals.all) {
        for (size_t index = global.range.begin; index < global.type && isVarying(globals, global); ++index) {
            if (globals.code.has(index, "location"))
                located[globals.code.tokens[index + 2].text] = global.symbols.back();
        }
    }
    return located;
}

class VertexFolder {
public:
    VertexFolder(const Code& vertex, const Code& fragment)
        : vertex_(vertex), fragment_(fragment), edits_(vertex) {}

    Code run(const Triangles& triangles) {
        Edits inputs(fragment_.code);
        for (const Global& global : fragment_.all) {
            for (const SymbolId id : global.symbols)
                spellings_.emplace(fragment_.analysis[id].name, spell(fragment_.code, global.range));
            if (!isVarying(fragment_, global)) continue;
            inputs.remove({global.range.begin, global.type});
            (fragment_.hasQualifier(global, "flat") ? flat_ : smooth_).push_back(fragment_.symbolOf(global));
        }
        for (const Global& global : vertex_.all) mergeGlobal(global);
        edits_.prepend("vec4 raytoy_clipPosition;\nint raytoy_vertexId;\nfloat raytoy_pointSize;");
        edits_.append(triangles.empty() ? functionAtPixel() : functionOverTriangles(triangles));

        Code folded = inputs.apply();
        const Code appended = edits_.apply();
        folded.tokens.insert(folded.tokens.end(), appended.tokens.begin(), appended.tokens.end());
        folded.generatedText.insert(folded.generatedText.end(), appended.generatedText.begin(),
                                    appended.generatedText.end());
        return folded;
    }

private:
    /// A global that the fragment stage has too is used from there, unless it would mean something else.
    bool isShared(const Global& global) const {
        const Symbol* symbol = vertex_.symbolOf(global);
        if (!symbol) return false;
        const auto isInput = [&](const Symbol* input) { return input->name == symbol->name; };
        if (isVarying(vertex_, global))
            return std::ranges::any_of(smooth_, isInput) || std::ranges::any_of(flat_, isInput);
        const auto [first, last] = spellings_.equal_range(symbol->name);
        if (symbol->storage == "uniform")
            return first != last && first->second.find("uniform") != std::string::npos;
        const std::string spelling = spell(vertex_.code, global.range);
        for (size_t index = global.range.begin; index < global.range.end; ++index) {
            if (renamed_.contains(vertex_.code.tokens[index].text)) return false;
        }
        return (symbol->kind != SymbolKind::Variable || symbol->storage == "const") &&
               symbol->name != "main" &&
               std::any_of(first, last, [&](const auto& each) { return each.second == spelling; });
    }

    void mergeGlobal(const Global& global) {
        const Code& code = vertex_.code;
        const Symbol* symbol = vertex_.symbolOf(global);
        if (isShared(global) || (symbol && symbol->name.starts_with("gl_")))
            return edits_.remove(global.range);
        const bool isInterface = symbol && (symbol->storage == "in" || symbol->storage == "out");
        if (isInterface) edits_.remove({global.range.begin, global.type});
        for (const SymbolId id : global.symbols) {
            if (!spellings_.contains(vertex_.analysis[id].name)) continue;
            renamed_.insert(vertex_.analysis[id].name);
            renamedSymbols_.insert(id);
        }
        const std::map<std::string_view, std::string_view> builtIns = {{"gl_Position", "raytoy_clipPosition"},
                                                                       {"gl_VertexID", "raytoy_vertexId"},
                                                                       {"gl_PointSize", "raytoy_pointSize"},
                                                                       {"gl_InstanceID", "0"}};
        for (size_t index = isInterface ? global.type : global.range.begin; index < global.range.end;
             ++index) {
            const std::string_view word = code.tokens[index].text;
            if (builtIns.contains(word)) {
                edits_.replace(index, builtIns.at(word));
            } else if (renamedSymbols_.contains(vertex_.symbolAt[index])) {
                edits_.replace(index,
                               word == "main" ? "raytoy_vertexMain" : fmt::format("raytoy_vertex_{}", word));
            }
        }
    }

    /// Statements that give the attributes their values at a corner within -1..1, and run the stage.
    std::string runAt(std::string_view corner) const {
        const auto reads = [&](std::string_view name) {
            return std::ranges::count(vertex_.code.tokens, name, &Token::text) > 0;
        };
        std::string text;
        if (reads("raytoy_gl_Vertex"))
            text += fmt::format("raytoy_gl_Vertex = vec4({}, 0.0, 1.0);\n", corner);
        if (reads("raytoy_gl_MultiTexCoord0"))
            text += fmt::format("raytoy_gl_MultiTexCoord0 = vec4({} * 0.5 + 0.5, 0.0, 1.0);\n", corner);
        return text + "raytoy_vertexMain();\n";
    }

    std::string functionAtPixel() const {
        return fmt::format("bool {}(vec2 raytoy_place) {{\n{}return true;\n}}", interpolateFunction,
                           runAt("raytoy_place"));
    }

    std::string functionOverTriangles(const Triangles& triangles) const {
        std::string sums;
        std::string additions;
        std::string results;
        for (const Symbol* input : smooth_) {
            const ValueType type = input->type.isArray() ? input->type.element() : input->type;
            for (int element = 0; element < (input->type.isArray() ? input->type.length() : 1); ++element) {
                const std::string place = fmt::format(
                    "{}{}", input->name, input->type.isArray() ? fmt::format("[{}]", element) : "");
                const std::string sum = fmt::format("raytoy_sum{}", std::ranges::count(sums, '\n') + 1);
                sums += fmt::format("{0} {1} = {0}(0.0);\n", typeName(type), sum);
                additions += fmt::format("{} += @weights[@corner] * {};\n", sum, place);
                results += fmt::format("{} = {};\n", place, sum);
            }
        }
        const auto triangle = [&](size_t index) {
            return fmt::format("ivec3({})", fmt::join(triangles[index], ", "));
        };
        const std::string second = triangles.size() < 2
                                       ? ""
                                       : fmt::format(R"(if (any(lessThan(@weights, vec3(0.0)))) {{
@triangle = {};
@weights = @weightsIn(@triangle, @place);
}}
)",
                                                     triangle(1));
        return replaceAll(fmt::format(R"(vec3 @runVertex(int @id) {{
@vertexId = @id;
{}return @clipPosition.xyw;
}}
vec3 @weightsIn(ivec3 @triangle, vec2 @place) {{
mat3 @corners = mat3(@runVertex(@triangle.x), @runVertex(@triangle.y), @runVertex(@triangle.z));
return inverse(@corners) * vec3(@place, 1.0);
}}
bool {}(vec2 @place) {{
ivec3 @triangle = {};
vec3 @weights = @weightsIn(@triangle, @place);
{}bool @isInside = all(greaterThan(@weights, vec3(-1e-5)));
@weights /= dot(@weights, vec3(1.0));
{}for (int @corner = 0; @corner < 3; @corner++) {{
@runVertex(@triangle[@corner]);
{}}}
{}return @isInside;
}})",
                                      runAt("(vec2(@id % 2, @id / 2) * 2.0 - 1.0)"), interpolateFunction,
                                      triangle(0), second, sums, additions, results),
                          "@", "raytoy_");
    }

    const Globals vertex_;
    const Globals fragment_;
    Edits edits_;
    /// The text of the fragment stage's globals, by the names that they declare.
    std::multimap<std::string_view, std::string> spellings_;
    std::vector<const Symbol*> smooth_;
    std::vector<const Symbol*> flat_;
    std::set<std::string_view> renamed_;
    std::set<SymbolId> renamedSymbols_;
};

}  // namespace

void pairVaryingsByName(Code& vertex, Code& fragment) {
    vertex = withoutVaryingBlocks(vertex);
    fragment = withoutVaryingBlocks(fragment);
    const Globals writer(vertex);
    const Globals reader(fragment);
    const std::map<std::string_view, SymbolId> outputs = locatedVaryings(writer);
    for (const auto& [location, input] : locatedVaryings(reader)) {
        if (!outputs.contains(location) ||
            writer.analysis[outputs.at(location)].name == reader.analysis[input].name)
            continue;
        const std::string name = fmt::format("raytoy_{}", reader.analysis[input].name);
        for (const size_t use : writer.tokensOf(outputs.at(location)))
            vertex.tokens[use].text = vertex.keep(name);
        for (const size_t use : reader.tokensOf(input)) fragment.tokens[use].text = fragment.keep(name);
    }
}

bool readsVaryings(const Code& fragment) {
    const Globals globals(fragment);
    return std::ranges::any_of(globals.all, [&](const Global& global) { return isVarying(globals, global); });
}

Code foldVertexStage(const Code& vertex, const Code& fragment, const Triangles& triangles) {
    return VertexFolder(vertex, fragment).run(triangles);
}

}  // namespace raytoy::glsl
