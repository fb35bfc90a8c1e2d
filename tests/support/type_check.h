#pragma once

#include <fmt/format.h>

#include "glsl/edits.h"
#include "glsl/semantic/analysis.h"
#include "support/program.h"

/// Has glslang check the types that the analysis gives.
namespace raytoy::test {

struct TypeChecks {
    glsl::Code code;
    size_t checked = 0;
    size_t unknown = 0;
};

/// Writes each numeric expression E that is read as `(true ? E : T(0))`, where T is its type by the analysis.
/// GLSL ES converts nothing implicitly, so that compiles only if T is exactly E's type.
inline TypeChecks withTypeChecks(const glsl::Code& code) {
    const std::vector<glsl::Expression> expressions = glsl::analyze(code).expressions;
    TypeChecks checks;
    glsl::Edits edits(code);
    // The outer ones come last, and must be wrapped first.
    for (size_t index = expressions.size(); index-- > 0;) {
        const glsl::Expression& each = expressions[index];
        checks.unknown += each.type.isKnown() ? 0 : 1;
        if (each.isWritten || !each.type.isNumeric()) continue;
        edits.surround(each.range, "(true ?", fmt::format(": {}(0))", typeName(each.type)));
        ++checks.checked;
    }
    checks.code = edits.apply();
    return checks;
}

/// As a fragment shader of GLSL ES 3.00.
inline Outcome validateAsEs(const glsl::Code& code) {
    std::string text = "#version 300 es\nprecision highp float;\nprecision highp sampler3D;\n";
    for (const glsl::Token& token : code.tokens) text.append(token.text).append(token.is(";") ? "\n" : " ");
    const TempFolder folder;
    return runProgram({"glslangValidator", toUtf8(folder.write("a.frag", text))});
}

}  // namespace raytoy::test
