#include "gl/objects.h"

namespace raytoy::gl {
GLuint create(Kind kind, GLenum shaderStage) {
    GLuint id = 0;
    switch (kind) {
        case Kind::Buffer: glGenBuffers(1, &id); break;
        case Kind::VertexArray: glGenVertexArrays(1, &id); break;
        case Kind::Framebuffer: glGenFramebuffers(1, &id); break;
        case Kind::Texture: glGenTextures(1, &id); break;
        case Kind::Sampler: glGenSamplers(1, &id); break;
        case Kind::Query: glGenQueries(1, &id); break;
        case Kind::Shader: id = glCreateShader(shaderStage); break;
        case Kind::Program: id = glCreateProgram(); break;
    }
    return id;
}

void destroy(Kind kind, GLuint id) noexcept {
    switch (kind) {
        case Kind::Buffer: glDeleteBuffers(1, &id); break;
        case Kind::VertexArray: glDeleteVertexArrays(1, &id); break;
        case Kind::Framebuffer: glDeleteFramebuffers(1, &id); break;
        case Kind::Texture: glDeleteTextures(1, &id); break;
        case Kind::Sampler: glDeleteSamplers(1, &id); break;
        case Kind::Query: glDeleteQueries(1, &id); break;
        case Kind::Shader: glDeleteShader(id); break;
        case Kind::Program: glDeleteProgram(id); break;
    }
}

Fence::Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {
    // Another context could wait for ever for a fence that is still in this one's queue.
    glFlush();
}

Fence::~Fence() {
    if (sync_) glDeleteSync(sync_);
}

bool Fence::isReached() const {
    return !sync_ || glClientWaitSync(sync_, 0, 0) != GL_TIMEOUT_EXPIRED;
}

void Fence::wait() const {
    if (sync_) glWaitSync(sync_, 0, GL_TIMEOUT_IGNORED);
}

}  // namespace raytoy::gl
