#include <fmt/format.h>

#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// A `smoothstep` as browsers compute it: equal edges give a step, and reversed edges a falling curve.
std::string smoothstepFunctions() {
    std::string text = R"(float raytoy_smoothstep(float from, float to, float x) {
float t = mix(clamp((x - from) / (to - from), 0.0, 1.0), float(x > from), from == to);
return t * t * (3.0 - 2.0 * t);
}
)";
    for (const char* type : {"vec2", "vec3", "vec4"}) {
        text += replaceAll(R"(@ raytoy_smoothstep(@ from, @ to, @ x) {
@ t = mix(clamp((x - from) / (to - from), 0.0, 1.0), @(greaterThan(x, from)), equal(from, to));
return t * t * (3.0 - 2.0 * t);
}
@ raytoy_smoothstep(float from, float to, @ x) { return raytoy_smoothstep(@(from), @(to), x); }
)",
                           "@", type);
    }
    return text;
}

}  // namespace

bool isWrappedBuiltIn(std::string_view name) {
    return name == "smoothstep";
}

void defineBuiltIns(Translation& translation) {
    static const std::string smoothstep = smoothstepFunctions();
    const Code& code = translation.code;
    const std::vector<bool> constant = constantTokens(code, translation.outline);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const Token& token = code.tokens[index];
        if (token.is("pow") && translation.callsBuiltIn(index)) {
            const std::vector<Range> arguments = translation.outline.arguments(index + 1);
            if (arguments.size() == 2) translation.edits.surround(arguments[0], "abs(", ")");
        } else if (token.is("smoothstep") && !constant[index] && translation.callsBuiltIn(index)) {
            translation.supply(smoothstep);
            translation.edits.replace(index, "raytoy_smoothstep");
        }
    }
}

}  // namespace raytoy::glsl
