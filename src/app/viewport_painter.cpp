#include "app/viewport_painter.h"

namespace raytoy::app {
namespace {

constexpr const char* quadVertexShader = R"(#version 330 core
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
})";

constexpr const char* quadFragmentShader = R"(#version 330 core
uniform sampler2D picture;
in vec2 place;
out vec4 color;
void main() { color = texture(picture, place); })";

gl::Program makeQuadProgram() {
    gl::Program program = gl::Program::make();
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const gl::Shader shader = gl::Shader::make(stage);
        glShaderSource(shader.id(), 1, stage == GL_VERTEX_SHADER ? &quadVertexShader : &quadFragmentShader,
                       nullptr);
        glCompileShader(shader.id());
        glAttachShader(program.id(), shader.id());
    }
    glLinkProgram(program.id());
    return program;
}

}  // namespace

ViewportPainter::ViewportPainter(ImU32 backdrop) : backdrop_(backdrop) {
    GLint sampleBuffers = 0;
    glGetIntegerv(GL_SAMPLE_BUFFERS, &sampleBuffers);
    if (sampleBuffers == 0) return;
    quadProgram_ = makeQuadProgram();
    noAttributes_ = gl::VertexArray::make();
    linear_ = gl::Sampler::make();
    glSamplerParameteri(linear_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glSamplerParameteri(linear_.id(), axis, GL_CLAMP_TO_EDGE);
}

void ViewportPainter::paint(const ui::ViewportBlit& blit, Size pixels) const {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(backdrop_);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (blit.picture.id == 0) return;
    Rect place = blit.place;
    place.y = pixels.height - place.y - place.height;
    copy(blit.picture.id, blit.picture.size, place);
}

void ViewportPainter::warmUp() const {
    constexpr Size size = {3, 3};
    const gl::Texture texture = gl::Texture::make();
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    copy(texture.id(), size, {0, 0, size.width, size.height});
    glFinish();
}

void ViewportPainter::copy(GLuint texture, Size size, Rect to) const {
    if (quadProgram_) {
        glViewport(to.x, to.y, to.width, to.height);
        glUseProgram(quadProgram_.id());
        glBindVertexArray(noAttributes_.id());
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(0, linear_.id());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glBindSampler(0, 0);
        return glBindTexture(GL_TEXTURE_2D, 0);
    }
    const gl::Framebuffer source = gl::Framebuffer::make();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.id());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBlitFramebuffer(0, 0, size.width, size.height, to.x, to.y, to.x + to.width, to.y + to.height,
                      GL_COLOR_BUFFER_BIT, size == to.size() ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace raytoy::app
