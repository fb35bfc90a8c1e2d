#pragma once

#include <memory>
#include <mutex>
#include <type_traits>
#include <vector>
#include <functional>

#include "base/gl_context.h"
#include "gl/objects.h"
#include "project/quad.h"

namespace raytoy::render {

/// The vertices that a pass's vertex shader is run for.
struct Quad {
    QuadRange range = QuadRange::Clip;
    GLenum mode = GL_TRIANGLE_STRIP;
    int count = 4;
    bool coversNothing = false;
};

/// One of several contexts that share objects, with the few that cannot be shared. llvmpipe compiles a
/// program anew in each context that draws it, so a program is always drawn in the context that built it.
class RenderContext : public std::enable_shared_from_this<RenderContext> {
public:
    /// The quad has four, but a shader that makes its own from gl_VertexID may be run for this many.
    static constexpr int mostVertices = 6;

    /// `sibling` is any context that the context shares objects with.
    explicit RenderContext(std::unique_ptr<GlContext> native, const RenderContext* sibling = nullptr);
    /// Leaves the calling thread without a context.
    ~RenderContext();

    /// Makes this the thread's context, once the work in its last one is finished.
    void makeCurrent();
    /// Gives up the thread's context, if any, so that another thread may enter it.
    static void release();
    /// The context that this thread is in, if any.
    static RenderContext* current();

    /// Draws the quad, waits for that, and returns how many pixels it wrote. The thread must be in the
    /// context.
    size_t drawQuad(const Quad& quad) const;

    /// Takes over a GL object, or a struct of them, which any thread may then drop: it is deleted when
    /// this context or, unless it is a program, a sibling is next entered.
    template <typename Object>
    std::shared_ptr<Object> share(Object object) {
        // Mesa 22 may draw without a vertex shader, and crash, in a context whose program another deleted.
        const bool staysHere = std::is_same_v<Object, gl::Program>;
        return {new Object(std::move(object)), [trash = staysHere ? ownTrash_ : trash_](Object* dropped) {
                    const std::lock_guard lock(trash->mutex);
                    trash->objects.emplace_back(dropped);
                }};
    }

private:
    struct Trash {
        std::mutex mutex;
        std::vector<std::shared_ptr<void>> objects;
    };

    void makeQuad();
    void emptyTrash();

    std::unique_ptr<GlContext> native_;
    std::shared_ptr<Trash> trash_;
    std::shared_ptr<Trash> ownTrash_ = std::make_shared<Trash>();
    gl::Buffer corners_;
    gl::VertexArray quad_;
    gl::Framebuffer drawFramebuffer_;
    gl::Framebuffer readFramebuffer_;
    gl::Query pixelCount_;
};

/// Gives a context for the calling thread, when one is first needed.
using ContextSource = std::function<std::shared_ptr<RenderContext>()>;

}  // namespace raytoy::render
