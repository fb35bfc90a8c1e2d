#include "glsl/instrument/instruments.h"

#include <fmt/format.h>

#include "glsl/analysis/loops.h"
#include "glsl/edits.h"
#include "glsl/translate/translate.h"

namespace raytoy::glsl {
namespace {

constexpr std::string_view wordRecorder = R"(uvec4 raytoy_summary = uvec4(0);
uvec4 raytoy_kept = uvec4(0);
int raytoy_words = 0;
void raytoy_word(int component, uint bits) {
raytoy_kept += bits * uvec4(equal(ivec4(raytoy_words++ - raytoy_question.x), ivec4(0, 1, 2, 3)));
bool wanted = raytoy_question.z < 0 || raytoy_question.z == int(raytoy_summary.x);
if (wanted && component == raytoy_question.y) raytoy_summary.zw = uvec2(bits, 1);
})";

void keepDiscardedPixels(Edits& edits, const Code& code) {
    edits.prepend(fmt::format("uniform ivec3 {};\nbool raytoy_discarded = false;", questionUniform));
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "discard")) edits.replace(index, "raytoy_discarded = true");
    }
}

/// Each component is named by the suffix that selects it, such as `.x` or `[1].y`.
ValueLayout layoutOf(const Type& type) {
    ValueLayout layout;
    for (int column = 0; column < type.columns; ++column) {
        for (int row = 0; row < type.rows; ++row) {
            layout.push_back({(type.columns > 1 ? fmt::format("[{}]", column) : "") +
                                  (type.rows > 1 ? fmt::format(".{}", "xyzw"[row]) : ""),
                              type.scalar});
        }
    }
    return layout;
}

std::vector<Type> allTypes() {
    std::vector<Type> types;
    for (int rows = 1; rows <= 4; ++rows) {
        for (const Scalar scalar : {Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Bool})
            types.push_back({scalar, rows});
        for (int columns = 2; columns <= 4 && rows > 1; ++columns)
            types.push_back({Scalar::Float, rows, columns});
    }
    return types;
}

class Overloads {
public:
    explicit Overloads(std::vector<ValueLayout>& layouts) : layouts_(layouts) {}

    std::string add(const std::string& type, const ValueLayout& layout) {
        std::string text =
            fmt::format("void raytoy_watch({} raytoy_value) {{ if (raytoy_discarded) return;\n", type);
        ValueLayout& named = layouts_.emplace_back();
        for (const auto& [path, scalar] : layout) {
            text += fmt::format("raytoy_word({}, {}(raytoy_value{}));\n", named.size(),
                                scalar == Scalar::Float ? "floatBitsToUint" : "uint", path);
            named.push_back({userSpelling(path.substr(path.starts_with('.') ? 1 : 0)), scalar});
        }
        byType_[type] = layout;
        return text +
               fmt::format("raytoy_summary.xy = uvec2(raytoy_summary.x + 1u, {}); }}\n", layouts_.size() - 1);
    }

    /// Lists a struct's components, leaving out arrays and members that are not numeric.
    ValueLayout flatten(const Code& code, const Outline& outline, const Struct& type) {
        constexpr size_t mostComponents = 64;
        ValueLayout layout;
        for (const Declaration& member : type.members) {
            const std::optional<Type> plain = parseType(outline.typeOf(member));
            const ValueLayout parts = plain ? layoutOf(*plain) : byType_[std::string(outline.typeOf(member))];
            for (const Declarator& each : member.declarators) {
                if (each.isArray() || layout.size() + parts.size() > mostComponents) continue;
                for (const Component& part : parts) {
                    layout.push_back(
                        {fmt::format(".{}{}", code.tokens[each.name].text, part.name), part.scalar});
                }
            }
        }
        return layout;
    }

private:
    std::vector<ValueLayout>& layouts_;
    std::map<std::string, ValueLayout> byType_;
};

}  // namespace

Code countRounds(const Code& code, std::vector<SourceLocation>& loops) {
    const Outline outline(code);
    Edits edits(code);
    keepDiscardedPixels(edits, code);
    edits.prepend("int raytoy_rounds = 0;");
    for (const Statement* loop : userLoops(code, outline)) {
        loops.push_back(code.locationOf(code.tokens[loop->range.begin]));
        startEachRound(edits, code, *loop,
                       fmt::format("raytoy_rounds += int(!raytoy_discarded && (raytoy_question.y == 0 || "
                                   "raytoy_question.y == {}));",
                                   loops.size()));
    }
    return edits.apply();
}

Code recordWatch(const Code& code, std::vector<ValueLayout>& layouts) {
    const Outline outline(code);
    Edits edits(code);
    keepDiscardedPixels(edits, code);
    edits.prepend(wordRecorder);
    Overloads overloads(layouts);
    for (const Type& type : allTypes()) edits.prepend(overloads.add(typeName(type), layoutOf(type)));
    for (const Struct& type : outline.structs) {
        if (type.name == nowhere || !code.has(type.name + 1, "{") || outline.functionAround(type.name))
            continue;
        size_t end = outline.partner(type.name + 1);
        while (end + 1 < code.tokens.size() && !code.has(end, ";")) ++end;
        edits.insertAfter(end, overloads.add(std::string(code.tokens[type.name].text),
                                             overloads.flatten(code, outline, type)));
    }
    return edits.apply();
}

}  // namespace raytoy::glsl
