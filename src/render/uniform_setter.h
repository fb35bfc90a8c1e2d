#pragma once

#include "project/frame_inputs.h"
#include "render/pass_buffers.h"
#include "render/pipeline.h"

namespace raytoy::render {

/// Gives a program its uniforms and textures for a frame.
class UniformSetter {
public:
    /// `own` has the values of raytoy's uniforms that depend on how the pass is drawn.
    void set(const Pipeline& pipeline, size_t pass, const BuiltPass& built, const FrameInputs& inputs,
             AllBuffers& buffers, const std::map<std::string, Value>& own);
    /// Lets go of the textures, which a context would otherwise keep alive.
    void unbind();

    /// An image of what `input` of the pass `reader` reads, if it reads anything.
    std::optional<std::pair<Face, Size>> faceRead(const Pipeline& pipeline, size_t reader, const Input& input,
                                                  const Keys& keys, AllBuffers& buffers);

private:
    void bindInput(const Pipeline& pipeline, size_t reader, const ActiveUniform& sampler, const Keys& keys,
                   AllBuffers& buffers);
    GLuint samplerFor(const Sampling& sampling);
    GLuint keyboardTexture(const Keys& keys);

    std::map<Sampling, std::shared_ptr<gl::Sampler>> samplers_;
    RenderTarget keyboard_;
    Keys uploadedKeys_;
    /// The target that is bound on each texture unit.
    std::vector<GLenum> units_;
};

}  // namespace raytoy::render
