#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <type_traits>
#include <vector>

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

/// One of several GL contexts that share objects, together with the objects that GL cannot share. llvmpipe
/// recompiles a program in each context that draws it, so a program is drawn only in the context that built
/// it.
class RenderContext : public std::enable_shared_from_this<RenderContext> {
public:
    /// The quad has four vertices, but a shader that builds its own from gl_VertexID may need six.
    static constexpr int mostVertices = 6;

    /// `sibling` is any context that the context shares objects with.
    explicit RenderContext(std::unique_ptr<GlContext> native, const RenderContext* sibling = nullptr);
    /// Leaves the calling thread without a context.
    ~RenderContext();

    /// Makes this context current on the calling thread, after finishing the work in the previous one.
    void makeCurrent();
    /// Releases the thread's current context, if any, so that another thread can make it current.
    static void release();
    /// The calling thread's current context, or null.
    static RenderContext* current();

    /// Draws the quad, waits for it, and returns how many pixels were written. This context must be current.
    size_t drawQuad(const Quad& quad) const;

    /// Takes ownership of a GL object, or a struct of them, so that any thread may drop it. It is deleted
    /// when this context is next made current, or a sibling unless the object is a program.
    template <typename Object>
    std::shared_ptr<Object> share(Object object) {
        // Mesa 22 can crash in a context whose program was deleted by another context.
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
