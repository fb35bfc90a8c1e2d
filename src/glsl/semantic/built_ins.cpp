#include "glsl/semantic/built_ins.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raytoy::glsl {
namespace {

struct SamplerShape {
    std::string_view suffix;
    /// How many numbers address a texel, give the size, and give an offset or a gradient.
    int coordinates;
    int sizes;
    int offsets;
};

/// The most usual comes first, since help shows that one.
constexpr std::array<SamplerShape, 11> samplerShapes = {{{"2D", 2, 2, 2},
                                                         {"3D", 3, 3, 3},
                                                         {"Cube", 3, 2, 3},
                                                         {"1D", 1, 1, 1},
                                                         {"1DArray", 2, 2, 1},
                                                         {"2DArray", 3, 3, 2},
                                                         {"CubeArray", 4, 3, 3},
                                                         {"2DRect", 2, 2, 2},
                                                         {"Buffer", 1, 1, 1},
                                                         {"2DMS", 2, 2, 2},
                                                         {"2DMSArray", 3, 3, 2}}};

/// The values of a form's placeholders in one overload.
struct Instance {
    int rows = 1;
    int columns = 1;
    const SamplerShape* sampler = samplerShapes.data();
    Scalar texel = Scalar::Float;
};

/// Opaque types are views, so their names must outlive them.
std::string_view opaqueName(std::string_view stem, const Instance& instance) {
    static std::set<std::string> names;
    constexpr std::array prefixes = {"", "i", "u"};
    return *names
                .insert(fmt::format("{}{}{}", prefixes.at(static_cast<size_t>(instance.texel)), stem,
                                    instance.sampler->suffix))
                .first;
}

ValueType instanceOf(std::string_view word, const Instance& instance) {
    const int rows = instance.rows;
    const SamplerShape& sampler = *instance.sampler;
    const std::pair<std::string_view, Type> placeholders[] = {
        {"floats", {Scalar::Float, rows}},
        {"ints", {Scalar::Int, rows}},
        {"uints", {Scalar::Uint, rows}},
        {"bools", {Scalar::Bool, rows}},
        {"vec", {Scalar::Float, rows}},
        {"ivec", {Scalar::Int, rows}},
        {"uvec", {Scalar::Uint, rows}},
        {"bvec", {Scalar::Bool, rows}},
        {"matN", {Scalar::Float, rows, rows}},
        {"matCxR", {Scalar::Float, rows, instance.columns}},
        {"matRxC", {Scalar::Float, instance.columns, rows}},
        {"vecR", {Scalar::Float, rows}},
        {"vecC", {Scalar::Float, instance.columns}},
        {"Color", {instance.texel, 4}},
        {"Texel", {instance.texel}},
        {"Place", {Scalar::Float, sampler.coordinates}},
        {"Index", {Scalar::Int, sampler.coordinates}},
        {"Projected", {Scalar::Float, std::min(4, sampler.coordinates + 1)}},
        {"Size", {Scalar::Int, sampler.sizes}},
        {"Offset", {Scalar::Int, sampler.offsets}},
        {"Slope", {Scalar::Float, sampler.offsets}}};
    for (const auto& [name, shape] : placeholders) {
        if (name == word) return ValueType::of(shape);
    }
    if (word == "Sampler") return *builtInType(opaqueName("sampler", instance));
    if (word == "Image") return *builtInType(opaqueName("image", instance));
    return builtInType(word).value();
}

std::vector<Instance> instancesOf(const Tokens& form) {
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(form,
                                   [&](const Token& token) { return std::ranges::count(words, token.text); });
    };
    std::vector<Instance> instances;
    if (has({"Sampler", "Image"})) {
        for (const Scalar texel : {Scalar::Float, Scalar::Int, Scalar::Uint}) {
            for (const SamplerShape& shape : samplerShapes) instances.push_back({1, 1, &shape, texel});
        }
        return instances;
    }
    const bool hasColumns = has({"matCxR"});
    const bool needsVectors = hasColumns || has({"vec", "ivec", "uvec", "bvec", "matN"});
    const int mostRows = needsVectors || has({"floats", "ints", "uints", "bools"}) ? 4 : 1;
    for (int rows = needsVectors ? 2 : 1; rows <= mostRows; ++rows) {
        for (int columns = 2; columns <= (hasColumns ? 4 : 2); ++columns)
            instances.push_back({rows, columns});
    }
    return instances;
}

/// `form` is `RESULT ( [out] TYPE NAME , ... )`.
Overload overloadOf(const Tokens& form, const Instance& instance) {
    Overload overload{instanceOf(form[0].text, instance)};
    for (size_t at = 2; at + 2 < form.size(); at += 3) {
        const std::string_view direction = form[at].text.ends_with("out") ? form[at++].text : "";
        overload.parameters.push_back({instanceOf(form[at].text, instance), form[at + 1].text, direction});
    }
    return overload;
}

/// The placeholders with a capital would only puzzle a reader, so they are shown as those of a 2D image.
std::string textOfForm(std::string_view name, const Tokens& form) {
    std::string text;
    for (const Token& token : form) {
        const bool isPlaceholder = token.text[0] >= 'A' && token.text[0] <= 'Z';
        if (token.is("(")) text.append(" ").append(name);
        if (token.spaceBefore && !text.empty() && !token.is("(")) text += ' ';
        text += isPlaceholder ? typeName(instanceOf(token.text, {})) : std::string(token.text);
    }
    return text;
}

Overload withDoubles(Overload overload) {
    const auto widen = [](ValueType& type) {
        type.isDouble = type.isNumeric() && (type.isDouble || type.shape.scalar == Scalar::Float);
    };
    widen(overload.result);
    for (Parameter& parameter : overload.parameters) widen(parameter.type);
    return overload;
}

BuiltInFunction functionOf(const BuiltInRow& row) {
    BuiltInFunction function{row.name, row.help, row.since};
    for (const std::string_view text : split(row.forms, ';')) {
        const Tokens form = lex(text).tokens;
        const size_t first = function.overloads.size();
        for (const Instance& instance : instancesOf(form)) {
            const Overload& overload = function.overloads.emplace_back(overloadOf(form, instance));
            if (overload.parameters.empty() || overload.parameters[0].type.isNumeric())
                function.doubleOverloads.push_back(withDoubles(overload));
        }
        function.forms.push_back({textOfForm(row.name, form), {first, function.overloads.size()}});
    }
    return function;
}

}  // namespace

const std::vector<BuiltInFunction>& builtInFunctions() {
    static const std::vector<BuiltInFunction> functions = [] {
        std::vector<BuiltInFunction> all;
        for (const BuiltInRow& row : builtInRows()) all.push_back(functionOf(row));
        return all;
    }();
    return functions;
}

const BuiltInFunction* findBuiltInFunction(std::string_view name) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const BuiltInFunction*> map;
        for (const BuiltInFunction& function : builtInFunctions()) map[function.name] = &function;
        return map;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

std::string builtInVariables(Stage stage) {
    if (stage == Stage::Compute)
        return R"(
in uvec3 gl_GlobalInvocationID; // This invocation's number in the whole dispatch. Its x and y are a pixel.
in uvec3 gl_LocalInvocationID; // This invocation's number within its work group.
in uint gl_LocalInvocationIndex; // The same as one number.
in uvec3 gl_WorkGroupID; // The number of this work group.
in uvec3 gl_NumWorkGroups; // How many work groups there are. raytoy starts enough to cover the picture.
const uvec3 gl_WorkGroupSize; // The size of a work group, as local_size_x and its kin give it.
)";
    const std::string both = R"(
vec4 gl_TexCoord[8]; // The texture coordinates of old GLSL. The first runs from 0 to 1 across the picture.
vec4 gl_Color; // The vertex colour of old GLSL.
float gl_FogFragCoord; // The fog distance of old GLSL.
uniform mat4 gl_ModelViewMatrix, gl_ProjectionMatrix, gl_ModelViewProjectionMatrix; // A matrix of old GLSL.
uniform mat4 gl_TextureMatrix[8]; // The texture matrices of old GLSL.
uniform mat3 gl_NormalMatrix; // The matrix for normals in old GLSL.
)";
    if (stage == Stage::Fragment)
        return both + R"(
in vec4 gl_FragCoord; // This pixel's centre, in pixels from the bottom left, so (0.5, 0.5) for the first one.
in bool gl_FrontFacing; // Whether the triangle faces the eye.
in vec2 gl_PointCoord; // The place within a point sprite.
in int gl_PrimitiveID; // The number of the triangle.
out float gl_FragDepth; // The pixel's depth. raytoy has no depth buffer.
out vec4 gl_FragColor; // The pixel's colour in old GLSL. Newer code declares an `out vec4` of its own.
out vec4 gl_FragData[8]; // The pixel's colours in old GLSL. raytoy shows the first.
)";
    return both + R"(
out vec4 gl_Position; // Where the vertex goes: x / w and y / w run from -1 to 1 across the picture.
out float gl_PointSize; // The size of a point sprite.
out vec4 gl_FrontColor; // The colour that the fragment shader reads as gl_Color.
in int gl_VertexID; // The number of the vertex.
in int gl_InstanceID; // The number of the instance, which is 0 here.
in vec4 gl_Vertex; // The vertex in old GLSL: a corner of the picture, from -1 to 1.
in vec3 gl_Normal; // The vertex's normal in old GLSL.
in vec4 gl_MultiTexCoord0; // The vertex's texture coordinates in old GLSL, from 0 to 1.
)";
}

}  // namespace raytoy::glsl
