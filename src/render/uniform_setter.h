#pragma once

#include "project/frame_inputs.h"
#include "render/pass_buffers.h"
#include "render/streams.h"

namespace raytoy::render {

/// What the uniforms of a pass that are controls get from `values`.
glsl::UniformDefaults controlValues(const Pipeline& pipeline, size_t pass, const Values& values);

/// Sets a program's uniforms and binds its textures for a frame.
class UniformSetter {
public:
    /// `own` has the values of raytoy's uniforms that depend on how the pass is drawn.
    void set(const Pipeline& pipeline, size_t pass, const BuiltPass& built, const FrameInputs& inputs,
             AllBuffers& buffers, const std::map<std::string, Value>& own);
    /// Unbinds the textures, which the context would otherwise keep alive.
    void unbind();

    /// The image that `input` of the pass `reader` samples, if it is bound.
    std::optional<std::pair<Face, Size>> faceRead(const Pipeline& pipeline, size_t reader, const Input& input,
                                                  const Keys& keys, AllBuffers& buffers);

    Streams streams;

private:
    void bindInput(const Pipeline& pipeline, size_t reader, const ActiveUniform& sampler, const Keys& keys,
                   AllBuffers& buffers);
    GLuint samplerFor(const Sampling& sampling);
    GLuint keyboardTexture(const Keys& keys);

    std::map<Sampling, std::shared_ptr<gl::Sampler>> samplers_;
    RenderTarget keyboard_;
    Keys uploadedKeys_;
    /// The GL texture target that is bound on each texture unit.
    std::vector<GLenum> units_;
};

}  // namespace raytoy::render
