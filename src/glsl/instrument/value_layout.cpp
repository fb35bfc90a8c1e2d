#include "glsl/instrument/value_layout.h"

#include <fmt/format.h>

#include "glsl/translate/translate.h"

namespace raytoy::glsl {
namespace {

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

/// Lists a struct's components, leaving out arrays and members that are not numeric.
ValueLayout flatten(const Code& code, const Outline& outline, const Struct& type,
                    std::map<std::string, ValueLayout>& known) {
    constexpr size_t mostComponents = 64;
    ValueLayout layout;
    for (const Declaration& member : type.members) {
        const std::optional<Type> plain = parseType(outline.typeOf(member));
        const ValueLayout parts = plain ? layoutOf(*plain) : known[std::string(outline.typeOf(member))];
        for (const Declarator& each : member.declarators) {
            if (each.isArray() || layout.size() + parts.size() > mostComponents) continue;
            for (const Component& part : parts)
                layout.push_back({fmt::format(".{}{}", code.tokens[each.name].text, part.name), part.scalar});
        }
    }
    return layout;
}

}  // namespace

void keepDiscardedPixels(Edits& edits, const Code& code) {
    edits.prepend(fmt::format("uniform ivec3 {};\nbool raytoy_discarded = false;", questionUniform));
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "discard")) edits.replace(index, "raytoy_discarded = true");
    }
}

void addRecorders(Edits& edits, const Code& code, const RecorderText& textFor) {
    std::map<std::string, ValueLayout> known;
    const auto recorderOf = [&](const std::string& type, const ValueLayout& layout) {
        std::string statements;
        ValueLayout named;
        for (const auto& [path, scalar] : layout) {
            statements += fmt::format("raytoy_word({}, {}(raytoy_value{}));\n", named.size(),
                                      scalar == Scalar::Float ? "floatBitsToUint" : "uint", path);
            named.push_back({userSpelling(path.substr(path.starts_with('.') ? 1 : 0)), scalar});
        }
        known[type] = layout;
        return textFor(type, statements, std::move(named));
    };
    for (const Type& type : allTypes()) edits.prepend(recorderOf(typeName(type), layoutOf(type)));
    const Outline outline(code);
    for (const Struct& type : outline.structs) {
        if (type.name == nowhere || !code.has(type.name + 1, "{") || outline.functionAround(type.name))
            continue;
        size_t end = outline.partner(type.name + 1);
        while (end + 1 < code.tokens.size() && !code.has(end, ";")) ++end;
        edits.insertAfter(
            end, recorderOf(std::string(code.tokens[type.name].text), flatten(code, outline, type, known)));
    }
}

}  // namespace raytoy::glsl
