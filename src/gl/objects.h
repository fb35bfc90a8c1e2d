#pragma once

#include <glad/gl.h>

#include <atomic>
#include <utility>

namespace raytoy::gl {

enum class Kind { Buffer, VertexArray, Framebuffer, Texture, Sampler, Query, Shader, Program };

GLuint create(Kind kind, GLenum shaderStage = 0);
void destroy(Kind kind, GLuint id) noexcept;

/// A move-only owner of a GL object. Id 0 means empty.
template <Kind TheKind>
class Object {
public:
    Object() = default;
    Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Object() {
        if (id_ != 0) destroy(TheKind, id_);
    }

    static Object make(GLenum shaderStage = 0) {
        Object object;
        object.id_ = create(TheKind, shaderStage);
        return object;
    }

    GLuint id() const { return id_; }
    explicit operator bool() const { return id_ != 0; }

private:
    GLuint id_ = 0;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;
using Framebuffer = Object<Kind::Framebuffer>;
using Texture = Object<Kind::Texture>;
using Sampler = Object<Kind::Sampler>;
using Query = Object<Kind::Query>;
using Shader = Object<Kind::Shader>;
using Program = Object<Kind::Program>;

/// A point in the current context's commands, which other contexts can wait for.
class Fence {
public:
    Fence();
    Fence(Fence&& other) noexcept : sync_(std::exchange(other.sync_, nullptr)) {}
    Fence& operator=(Fence&&) = delete;
    ~Fence();

    bool isReached() const;
    /// Makes the current context's later commands wait, but not the calling thread.
    void wait() const;

private:
    GLsync sync_;
};

}  // namespace raytoy::gl
