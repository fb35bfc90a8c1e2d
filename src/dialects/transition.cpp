#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dialects/dialect.h"
#include "dialects/host/names.h"
#include "dialects/host_declarations.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "glsl/analysis/uniforms.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

bool isTransition(const ShaderTraits& traits) {
    return !traits.hasMain && !hasEntryPoint(traits.code, "mainImage") &&
           definesTransition(traits.code.tokens);
}

const HostDeclarations transitionDeclarations = {
    {"from", "uniform sampler2D from; // The picture that the transition starts with.", true},
    {"to", "uniform sampler2D to; // The picture that it ends with.", true},
    {"progress", "uniform float progress; // From 0, which shows only `from`, to 1, which shows only `to`.",
     true},
    {"ratio", "uniform float ratio; // The width over the height."},
    {"raytoy_size", "uniform vec2 raytoy_size;", true},
    // Each picture is cropped about its centre, so that it covers the frame.
    {"raytoy_cover", R"(vec4 raytoy_cover(sampler2D image, vec2 uv) {
vec2 scales = raytoy_size / vec2(textureSize(image, 0));
return texture2D(image, 0.5 + (uv - 0.5) * scales / (scales.x > scales.y ? scales.x : scales.y));
})"},
    {"getFromColor",
     "vec4 getFromColor(vec2 uv) { return raytoy_cover(from, uv); } // The colour of `from`."},
    {"getToColor", "vec4 getToColor(vec2 uv) { return raytoy_cover(to, uv); } // The colour of `to`."},
};

glsl::Code withTransitionHost(const glsl::Code& code) {
    if (code.stage != glsl::Stage::Fragment) return code;
    requireEntryPoint(code, "transition");
    const glsl::Code declared = withHostDeclarations(code, transitionDeclarations);
    glsl::Edits edits(declared);
    edits.append("void main() { gl_FragColor = transition(gl_FragCoord.xy / raytoy_size); }");
    return edits.apply();
}

/// What follows the `=` of the first comment after the uniform's name on the lines of its declaration.
std::optional<std::string_view> statedDefault(const glsl::Code& code, const GlobalVariable& uniform) {
    const glsl::Token& name = code.tokens[uniform.at];
    size_t end = uniform.end;
    while (end + 1 < code.tokens.size() && !code.has(end, ";")) ++end;
    for (const glsl::Comment& comment : code.sources->files()[name.file].lexed.comments) {
        if (std::pair(comment.line, comment.column) < std::pair(name.line, name.column)) continue;
        const bool followsNext = end + 1 < code.tokens.size() && code.tokens[end + 1].file == name.file &&
                                 std::pair(comment.line, comment.column) >
                                     std::pair(code.tokens[end + 1].line, code.tokens[end + 1].column);
        if (comment.line > code.tokens[end].line || followsNext) break;
        const std::string_view text = trim(comment.text.substr(2));
        if (text.starts_with('=')) return text.substr(1, std::min(text.find(';'), text.find("*/")) - 1);
    }
    return std::nullopt;
}

/// Empty unless the text is a number for each component, or one for all. Words may follow.
Value parseStatedDefault(std::string_view text, const glsl::Type& type) {
    Value value;
    double sign = 1;
    for (const glsl::Token& token : glsl::lex(text).tokens) {
        const bool isFlag = token.is("true") || token.is("false");
        if (const auto number =
                isFlag ? std::optional(token.is("true") ? 1.0 : 0.0) : glsl::numberValue(token)) {
            value.push_back(std::exchange(sign, 1) * *number);
        } else if (token.is("-")) {
            sign = -1;
        } else if (token.is(")") || (token.isWord() && !value.empty())) {
            break;
        } else if (!token.is("(") && !token.is(",") && !glsl::parseType(token.text)) {
            return {};
        }
    }
    if (value.size() == 1) value.resize(static_cast<size_t>(type.components()), value[0]);
    const bool fits =
        std::ranges::all_of(value, [&](double number) { return fitsScalar(number, type.scalar); });
    return fits && std::ssize(value) == type.components() ? value : Value();
}

void readTransitionDefaults(Load& load, Pass& pass, Project& project) {
    const glsl::Code& code = pass.fragment;
    for (const GlobalVariable& uniform : globalsWith(code, "uniform")) {
        const std::optional<glsl::Type> type = glsl::parseType(uniform.type);
        if (!type || !uniform.isPlain() || code.tokens[uniform.at].file == glsl::noFile) continue;
        const std::optional<std::string_view> text = statedDefault(code, uniform);
        if (!text) continue;
        const std::string name(uniform.name);
        glsl::Annotation& annotation = project.annotations[name] = glsl::annotationAt(code, uniform.end);
        annotation.tooltip.clear();
        annotation.color =
            annotation.color || (type->rows >= 3 && nameMatches(name, "* color|colour|bgcolor *"));
        if (Value value = parseStatedDefault(*text, *type); !value.empty()) {
            pass.startingValues[name] = std::move(value);
        } else {
            load.warn(code.locationOf(code.tokens[uniform.at]),
                      fmt::format("'{}' is no {} of plain numbers, so {} starts at zero", trim(*text),
                                  uniform.type, name));
        }
    }
}

void buildTransition(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    load.fragmentHost.declarations = declarationsText(transitionDeclarations);
    buildMainPass(load, {{100, true}, {}, withTransitionHost}, project);
    Pass& pass = project.passes.back();
    readTransitionDefaults(load, pass, project);
    pass.feeds["ratio"] = {Feed::Aspect};
    // As a guess it is a control too, and plays only until the user gives it a value.
    pass.feeds["progress"] = {Feed::Progress, {}, FeedOrigin::Guess};
    project.annotations["progress"].range = {0, 1};
    bindTestPicture(pass, "from", false);
    bindTestPicture(pass, "to", true);
    for (const Sampler& sampler : openSamplers(pass)) bindTestPicture(pass, sampler.name, false);
    sampleAsVideo(pass);
}

}  // namespace

const Dialect transitionDialect = {"transition", "GL Transition", isTransition, buildTransition};

}  // namespace raytoy::dialects
