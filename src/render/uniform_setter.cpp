#include "render/uniform_setter.h"

#include <algorithm>
#include <limits>

#include "glsl/instrument/live_numbers.h"
#include "project/camera.h"
#include "render/controls.h"
#include "render/fed_values.h"
#include "render/media_texture.h"

namespace raytoy::render {
namespace {

template <typename Component>
std::array<Component, 16> narrowed(const Value& value) {
    using Limits = std::numeric_limits<Component>;
    std::array<Component, 16> components{};
    for (size_t index = 0; index < std::min(value.size(), components.size()); ++index) {
        components[index] =
            static_cast<Component>(std::clamp<double>(value[index], Limits::lowest(), Limits::max()));
    }
    return components;
}

void upload(const ActiveUniform& uniform, const Value& value) {
    const glsl::Type& type = *uniform.type;
    const auto rows = static_cast<size_t>(type.rows);
    if (type.columns > 1) {
        const std::array setters = {glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                                    glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                                    glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
        const size_t shape = static_cast<size_t>(type.columns - 2) * 3 + rows - 2;
        setters[shape](uniform.location, 1, GL_FALSE, narrowed<GLfloat>(value).data());
    } else if (type.scalar == glsl::Scalar::Float) {
        const std::array setters = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        setters[rows - 1](uniform.location, 1, narrowed<GLfloat>(value).data());
    } else if (type.scalar == glsl::Scalar::Uint) {
        const std::array setters = {glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
        setters[rows - 1](uniform.location, 1, narrowed<GLuint>(value).data());
    } else {
        const std::array setters = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        setters[rows - 1](uniform.location, 1, narrowed<GLint>(value).data());
    }
}

void uploadNumbers(const ActiveUniform& uniform, const std::vector<float>& numbers) {
    glUniform4fv(uniform.location, static_cast<GLsizei>(numbers.size() / 4), numbers.data());
}

Value controlValue(const Pipeline& pipeline, const ActiveUniform& uniform, const ProgramText& text,
                   const Values& values) {
    const Control* control =
        uniform.name == camera::uniformName ? findControl(pipeline.controls, uniform.name) : nullptr;
    if (control && control->kind == ControlKind::Camera) {
        const std::array<double, 16> matrix = camera::matrix(control->valueIn(values), control->annotation);
        return {matrix.begin(), matrix.end()};
    }
    return chosenValue(values, uniform.name, glsl::typeName(*uniform.type), defaultOf(uniform, text));
}

bool isOverridden(const ActiveUniform& uniform, const FedUniform& fed, const Values& values) {
    return fed.origin == FeedOrigin::Guess &&
           &chosenValue(values, uniform.name, glsl::typeName(*uniform.type), uniform.initial) !=
               &uniform.initial;
}

RenderTarget& targetRead(size_t reader, const PassOutput& output, AllBuffers& buffers) {
    return output.pass < reader ? buffers[output.pass].current : buffers[output.pass].previous;
}

}  // namespace

glsl::UniformDefaults controlValues(const Pipeline& pipeline, size_t pass, const Values& values) {
    const BuiltPass& built = pipeline.passes[pass];
    const auto& feeds = pipeline.project->passes[pass].feeds;
    glsl::UniformDefaults found;
    for (const ActiveUniform& uniform : built.program->uniforms) {
        const bool isFed =
            feeds.contains(uniform.name) && !isOverridden(uniform, feeds.at(uniform.name), values);
        if (uniform.type && !isFed && !uniform.name.starts_with("raytoy_"))
            found[uniform.name] = controlValue(pipeline, uniform, built.text, values);
    }
    return found;
}

void UniformSetter::set(const Pipeline& pipeline, size_t pass, const BuiltPass& built,
                        const FrameInputs& inputs, AllBuffers& buffers,
                        const std::map<std::string, Value>& own) {
    const Project& project = *pipeline.project;
    const auto& feeds = project.passes[pass].feeds;
    glUseProgram(built.program->object->id());
    for (const ActiveUniform& uniform : built.program->uniforms) {
        if (!uniform.type) {
            bindInput(pipeline, pass, uniform, inputs.keys, buffers);
        } else if (uniform.name == glsl::vertexNumbersUniform) {
            uploadNumbers(uniform, built.text.vertexNumbers);
        } else if (uniform.name == glsl::fragmentNumbersUniform) {
            uploadNumbers(uniform, built.text.fragmentNumbers);
        } else if (own.contains(uniform.name)) {
            upload(uniform, own.at(uniform.name));
        } else if (feeds.contains(uniform.name) &&
                   !isOverridden(uniform, feeds.at(uniform.name), inputs.values)) {
            upload(uniform, fedValue(feeds.at(uniform.name), *uniform.type, project, pass, inputs));
        } else {
            upload(uniform, controlValue(pipeline, uniform, built.text, inputs.values));
        }
    }
}

void UniformSetter::unbind() {
    for (; !units_.empty(); units_.pop_back()) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(units_.size() - 1));
        glBindTexture(units_.back(), 0);
    }
    glUseProgram(0);
}

void UniformSetter::bindInput(const Pipeline& pipeline, size_t reader, const ActiveUniform& sampler,
                              const Keys& keys, AllBuffers& buffers) {
    const auto unit = static_cast<GLuint>(units_.size());
    const TextureKind kind = sampler.samplerKind;
    const GLenum target = units_.emplace_back(bindingTarget(kind));
    glUniform1i(sampler.location, static_cast<GLint>(unit));
    glActiveTexture(GL_TEXTURE0 + unit);

    // With no texture on its unit, a sampler reads opaque black.
    const Input* input = pipeline.project->passes[reader].input(sampler.name);
    if (!input) return;
    Sampling sampling = input->sampling;
    if (const auto* output = std::get_if<PassOutput>(&input->source)) {
        RenderTarget& surface = targetRead(reader, *output, buffers);
        if (!surface || kind != (surface.shape().cube ? TextureKind::Cube : TextureKind::Plane)) return;
        glBindTexture(target, surface.id());
        if (sampling.minify == Filter::Mipmap) surface.refreshMipmaps();
    } else if (const auto* media = std::get_if<Media>(&input->source)) {
        if (!media->texels || media->texels->kind != kind) return;
        const std::optional<Streams::Uploaded> moving = streams.textureOf(*media);
        glBindTexture(target, moving ? moving->texture : pipeline.textures.at(media->texels)->id());
    } else if (std::holds_alternative<Keyboard>(input->source) && kind == TextureKind::Plane) {
        glBindTexture(target, keyboardTexture(keys));
        if (sampling.minify == Filter::Mipmap) sampling.minify = Filter::Linear;
    }
    glBindSampler(unit, samplerFor(sampling));
}

std::optional<std::pair<Face, Size>> UniformSetter::faceRead(const Pipeline& pipeline, size_t reader,
                                                             const Input& input, const Keys& keys,
                                                             AllBuffers& buffers) {
    if (std::holds_alternative<Keyboard>(input.source)) return {{{keyboardTexture(keys)}, keyboardSize}};
    if (const auto* output = std::get_if<PassOutput>(&input.source)) {
        const RenderTarget& surface = targetRead(reader, *output, buffers);
        if (surface) return {{faceOf(surface), surface.size()}};
    }
    const auto* media = std::get_if<Media>(&input.source);
    if (!media || !media->texels) return std::nullopt;
    const TextureKind kind = media->texels->kind;
    const GLenum target = kind == TextureKind::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_Z : bindingTarget(kind);
    if (const auto moving = streams.textureOf(*media)) return {{{moving->texture, target}, moving->size}};
    return {{{pipeline.textures.at(media->texels)->id(), target}, layerSizeOf(*media->texels)}};
}

GLuint UniformSetter::samplerFor(const Sampling& sampling) {
    std::shared_ptr<gl::Sampler>& sampler = samplers_[sampling];
    if (sampler) return sampler->id();
    constexpr std::array<GLint, 3> filters = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    constexpr std::array<GLint, 3> wraps = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    sampler = RenderContext::current()->share(gl::Sampler::make());
    const GLuint id = sampler->id();
    glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, filters[static_cast<size_t>(sampling.minify)]);
    glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER,
                        sampling.magnify == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glSamplerParameteri(id, axis, wraps[static_cast<size_t>(sampling.wrap)]);
    }
    return id;
}

GLuint UniformSetter::keyboardTexture(const Keys& keys) {
    if (keyboard_ && keys == uploadedKeys_) return keyboard_.id();
    keyboard_.reshape({keyboardSize, GL_RG8});
    uploadedKeys_ = keys;
    Image texels(keyboardSize, 2);
    const std::array rows = {&keys.held, &keys.pressed, &keys.toggled};
    for (size_t row = 0; row < rows.size(); ++row) {
        for (size_t key = 0; key < keys.held.size(); ++key) {
            uint8_t* texel = texels.at(static_cast<int>(key), static_cast<int>(row));
            texel[0] = rows[row]->test(key) ? 255 : 0;
            texel[1] = row == 1 && keys.released.test(key) ? 255 : 0;
        }
    }
    keyboard_.write(texels);
    return keyboard_.id();
}

}  // namespace raytoy::render
