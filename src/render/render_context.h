#pragma once

#include <functional>
#include <memory>
#include <type_traits>

#include "base/fair_mutex.h"
#include "base/gl_context.h"
#include "project/quad.h"
#include "render/share_group.h"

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

    explicit RenderContext(std::unique_ptr<GlContext> native,
                           std::shared_ptr<ShareGroup> group = std::make_shared<ShareGroup>());
    /// Leaves the calling thread without a context.
    ~RenderContext();

    /// Makes this context current on the calling thread, in place of the previous one. Waits while another
    /// thread has it, which happens only if the driver has refused to make enough contexts.
    void makeCurrent();
    /// Releases the thread's current context, if any, so that another thread can make it current.
    static void release();
    /// The calling thread's current context, or null.
    static RenderContext* current();
    /// Whether another thread is waiting for this context, which must be current.
    bool isWanted() const { return mutex_.hasWaiters(); }

    ShareGroup& group() const { return *group_; }
    /// Lets other contexts use what this one has drawn so far. `release` does so too.
    void publish() { group_->signal(this); }

    /// Draws the quad, waits for it, and returns how many pixels were written. This context must be current.
    /// Throws an Error if the driver was reset.
    size_t drawQuad(const Quad& quad) const;

    /// Takes ownership of a GL object, or a struct of them, so that any thread may drop it. It is deleted
    /// when this context is next made current, or a sibling unless the object is a program.
    template <typename Object>
    std::shared_ptr<Object> share(Object object) {
        // Mesa 22 can crash in a context whose program was deleted by another context.
        const bool staysHere = std::is_same_v<Object, gl::Program>;
        return Trash::adopt(staysHere ? ownTrash_ : group_->trash, std::move(object));
    }

private:
    void makeQuad();
    void bindOwnObjects() const;
    void emptyTrash();

    std::unique_ptr<GlContext> native_;
    std::shared_ptr<ShareGroup> group_;
    std::shared_ptr<Trash> ownTrash_ = std::make_shared<Trash>();
    FairMutex mutex_;
    gl::Buffer corners_;
    gl::VertexArray quad_;
    gl::Framebuffer drawFramebuffer_;
    gl::Framebuffer readFramebuffer_;
    gl::Query pixelCount_;
};

/// Gives a context for the calling thread, when one is first needed.
using ContextSource = std::function<std::shared_ptr<RenderContext>()>;

}  // namespace raytoy::render
