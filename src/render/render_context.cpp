#include "render/render_context.h"

#include <array>
#include <utility>

#include "base/attempt.h"
#include "gl/driver.h"
#include "glsl/translate/translate.h"

namespace raytoy::render {
namespace {

/// This pointer owns the context, so that a pool does not hand out one that is current on a thread.
std::shared_ptr<RenderContext>& currentContext() {
    // It is never destroyed, because the driver may be unloaded before the main thread's destructors run.
    alignas(std::shared_ptr<RenderContext>) thread_local std::array<std::byte,
                                                                    sizeof(std::shared_ptr<RenderContext>)>
        storage;
    thread_local auto* const context = new (storage.data()) std::shared_ptr<RenderContext>();
    return *context;
}

}  // namespace

RenderContext::RenderContext(std::unique_ptr<GlContext> native, std::shared_ptr<ShareGroup> group)
    : native_(std::move(native)), group_(std::move(group)) {}

RenderContext::~RenderContext() {
    if (!quad_) return;
    release();
    // After a reset this may fail, and then the calls below do nothing.
    attempt([&] { native_->makeCurrent(); });
    emptyTrash();
    corners_ = {};
    quad_ = {};
    drawFramebuffer_ = {};
    readFramebuffer_ = {};
    pixelCount_ = {};
    group_->forget(this);
    native_->release();
}

void RenderContext::makeCurrent() {
    if (current() != this) {
        release();
        std::unique_lock lock(mutex_);
        native_->makeCurrent();
        lock.release();
        currentContext() = shared_from_this();
        gl::pollReset();
        if (!quad_) makeQuad();
        bindOwnObjects();
        group_->waitForOthers(this);
    }
    emptyTrash();
}

void RenderContext::release() {
    const std::shared_ptr<RenderContext> context = std::exchange(currentContext(), nullptr);
    if (!context) return;
    context->publish();
    context->native_->release();
    context->mutex_.unlock();
}

RenderContext* RenderContext::current() {
    return currentContext().get();
}

size_t RenderContext::drawQuad(const Quad& quad) const {
    glBeginQuery(GL_SAMPLES_PASSED, pixelCount_.id());
    glDrawArrays(quad.mode, 0, quad.count);
    glEndQuery(GL_SAMPLES_PASSED);
    GLuint count = 0;
    glGetQueryObjectuiv(pixelCount_.id(), GL_QUERY_RESULT, &count);
    gl::checkForReset();
    return count;
}

void RenderContext::makeQuad() {
    constexpr std::array<float, size_t{4}* mostVertices> positionsAndTexcoords = {-1, -1, 0, 0, 1, -1, 1, 0,
                                                                                  -1, 1,  0, 1, 1, 1,  1, 1};
    quad_ = gl::VertexArray::make();
    corners_ = gl::Buffer::make();
    drawFramebuffer_ = gl::Framebuffer::make();
    readFramebuffer_ = gl::Framebuffer::make();
    pixelCount_ = gl::Query::make();
    glBindVertexArray(quad_.id());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.id());
    glBufferData(GL_ARRAY_BUFFER, sizeof positionsAndTexcoords, positionsAndTexcoords.data(), GL_STATIC_DRAW);
    const auto feed = [](GLuint location, size_t firstFloat) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(
            location, 2, GL_FLOAT, GL_FALSE, 4 * sizeof(float),
            reinterpret_cast<const void*>(firstFloat * sizeof(float)));  // NOLINT(*-int-to-ptr)
    };
    feed(glsl::positionLocation, 0);
    feed(glsl::texcoordLocation, 2);

    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

/// The window binds others, if it has had to lend its own context.
void RenderContext::bindOwnObjects() const {
    glBindVertexArray(quad_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_.id());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_.id());
}

void RenderContext::emptyTrash() {
    group_->trash->empty();
    ownTrash_->empty();
}

}  // namespace raytoy::render
