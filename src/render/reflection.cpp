#include "render/reflection.h"

#include <fmt/format.h>
#include <algorithm>

#include "glsl/instrument/live_numbers.h"
#include "glsl/translate/translate.h"

namespace raytoy::render {
namespace {

const std::map<GLenum, std::string_view> valueTypes = {{GL_FLOAT, "float"},
                                                       {GL_FLOAT_VEC2, "vec2"},
                                                       {GL_FLOAT_VEC3, "vec3"},
                                                       {GL_FLOAT_VEC4, "vec4"},
                                                       {GL_INT, "int"},
                                                       {GL_INT_VEC2, "ivec2"},
                                                       {GL_INT_VEC3, "ivec3"},
                                                       {GL_INT_VEC4, "ivec4"},
                                                       {GL_UNSIGNED_INT, "uint"},
                                                       {GL_BOOL, "bool"},
                                                       {GL_UNSIGNED_INT_VEC2, "uvec2"},
                                                       {GL_UNSIGNED_INT_VEC3, "uvec3"},
                                                       {GL_BOOL_VEC2, "bvec2"},
                                                       {GL_UNSIGNED_INT_VEC4, "uvec4"},
                                                       {GL_BOOL_VEC3, "bvec3"},
                                                       {GL_BOOL_VEC4, "bvec4"},
                                                       {GL_FLOAT_MAT2, "mat2"},
                                                       {GL_FLOAT_MAT3, "mat3"},
                                                       {GL_FLOAT_MAT4, "mat4"},
                                                       {GL_FLOAT_MAT2x3, "mat2x3"},
                                                       {GL_FLOAT_MAT2x4, "mat2x4"},
                                                       {GL_FLOAT_MAT3x2, "mat3x2"},
                                                       {GL_FLOAT_MAT3x4, "mat3x4"},
                                                       {GL_FLOAT_MAT4x2, "mat4x2"},
                                                       {GL_FLOAT_MAT4x3, "mat4x3"}};

const std::map<GLenum, TextureKind> samplerTypes = {{GL_SAMPLER_1D, TextureKind::Line},
                                                    {GL_SAMPLER_2D, TextureKind::Plane},
                                                    {GL_SAMPLER_3D, TextureKind::Volume},
                                                    {GL_SAMPLER_CUBE, TextureKind::Cube}};

template <typename Component, typename Getter>
std::vector<double> componentsOf(GLuint program, const ActiveUniform& uniform, Getter get) {
    std::array<Component, 16> components{};
    get(program, uniform.location, components.data());
    return {components.begin(), components.begin() + uniform.type->components()};
}

std::vector<double> linkedValue(GLuint program, const ActiveUniform& uniform) {
    switch (uniform.type->scalar) {
        case glsl::Scalar::Float: return componentsOf<GLfloat>(program, uniform, glGetUniformfv);
        case glsl::Scalar::Uint: return componentsOf<GLuint>(program, uniform, glGetUniformuiv);
        default: return componentsOf<GLint>(program, uniform, glGetUniformiv);
    }
}

/// Drivers differ on whether an array's name ends in `[0]`.
std::vector<std::string> elementNames(std::string name, GLint length) {
    const bool marked = name.ends_with("[0]");
    if (marked) name.resize(name.size() - 3);
    const bool numbers = name == glsl::vertexNumbersUniform || name == glsl::fragmentNumbersUniform;
    if (numbers || (!marked && length == 1)) return {name};
    std::vector<std::string> names;
    names.reserve(static_cast<size_t>(length));
    for (GLint index = 0; index < length; ++index) names.push_back(fmt::format("{}[{}]", name, index));
    return names;
}

struct Described {
    GLenum type = 0;
    std::vector<std::string> elements;
};

Described describeUniform(GLuint program, GLuint index) {
    std::array<char, 2048> spelling{};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(program, index, spelling.size(), nullptr, &length, &type, spelling.data());
    return {type, elementNames(spelling.data(), length)};
}

/// Shadow, array, buffer, multisample and integer samplers, which raytoy has no textures for.
bool isOtherSampler(GLenum type) {
    const auto within = [&](GLenum first, GLenum last) { return type >= first && type <= last; };
    return within(GL_SAMPLER_1D_SHADOW, GL_SAMPLER_2D_RECT_SHADOW) ||
           within(GL_SAMPLER_1D_ARRAY, GL_SAMPLER_CUBE_SHADOW) ||
           within(GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           within(GL_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

/// Samplers of two types on one texture unit make a draw fail, so each type gets an empty unit of its own.
void parkSampler(GLuint program, const std::vector<std::string>& names, GLenum type,
                 std::vector<GLenum>& parked) {
    constexpr GLint lastUnitOfEveryDriver = 47;
    if (std::ranges::count(parked, type) == 0) parked.push_back(type);
    const auto unit =
        lastUnitOfEveryDriver - static_cast<GLint>(std::ranges::find(parked, type) - parked.begin());
    glUseProgram(program);
    for (const std::string& name : names) glUniform1i(glGetUniformLocation(program, name.c_str()), unit);
    glUseProgram(0);
}

}  // namespace

std::vector<ActiveUniform> activeUniforms(GLuint program) {
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    std::vector<ActiveUniform> uniforms;
    std::vector<GLenum> parked;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        const auto [type, elements] = describeUniform(program, index);
        if (isOtherSampler(type)) parkSampler(program, elements, type, parked);
        if (!valueTypes.contains(type) && !samplerTypes.contains(type)) continue;
        for (const std::string& name : elements) {
            ActiveUniform uniform{glsl::userSpelling(name), glGetUniformLocation(program, name.c_str())};
            if (uniform.location < 0) continue;
            if (valueTypes.contains(type)) {
                uniform.type = glsl::parseType(valueTypes.at(type));
                uniform.initial = linkedValue(program, uniform);
            } else {
                uniform.samplerKind = samplerTypes.at(type);
            }
            uniforms.push_back(std::move(uniform));
        }
    }
    return uniforms;
}

std::map<std::string, GLuint> assignImageUnits(GLuint program) {
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    std::map<std::string, GLuint> units;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        const Described uniform = describeUniform(program, index);
        if (uniform.type < GL_IMAGE_1D || uniform.type > GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY) continue;
        for (const std::string& name : uniform.elements) {
            const GLint location = glGetUniformLocation(program, name.c_str());
            if (location < 0) continue;
            const auto unit = static_cast<GLuint>(units.size());
            glProgramUniform1i(program, location, static_cast<GLint>(unit));
            units[glsl::userSpelling(name)] = unit;
        }
    }
    return units;
}

}  // namespace raytoy::render
