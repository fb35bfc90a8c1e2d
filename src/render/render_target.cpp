#include "render/render_target.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/stated_limits.h"
#include "gl/driver.h"

namespace raytoy::render {

TargetShape shapeOf(PixelFormat format, Size size, bool cube) {
    constexpr std::array<GLenum, 4> formats = {GL_RGBA8, GL_RGBA8, GL_RGBA16F, GL_RGBA32F};
    return {size, formats[static_cast<size_t>(format)], cube, format == PixelFormat::OpaqueByte};
}

RenderTarget::RenderTarget(const TargetShape& shape) : shape_(shape) {
    checkSize(shape.size);
    texture_ = RenderContext::current()->share(gl::Texture::make());
    const GLenum target = shape.cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    const bool whole = shape.scalar != glsl::Scalar::Float;
    glBindTexture(target, id());
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, whole ? GL_NEAREST : GL_LINEAR);
    if (shape.opaque) glTexParameteri(target, GL_TEXTURE_SWIZZLE_A, GL_ONE);
    for (int face = 0; face < (shape.cube ? 6 : 1); ++face) {
        glTexImage2D(faceOf(*this, face).target, 0, static_cast<GLint>(shape.format), shape.size.width,
                     shape.size.height, 0, whole ? GL_RGBA_INTEGER : GL_RGBA,
                     whole ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, nullptr);
    }
    glBindTexture(target, 0);
    const Attachment trial(GL_READ_FRAMEBUFFER, faceOf(*this));
    if (glGetError() == GL_OUT_OF_MEMORY ||
        glCheckFramebufferStatus(GL_READ_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("the graphics driver has no memory for a buffer of {}x{}; try a smaller size",
                                shape.size.width, shape.size.height));
    }
}

void RenderTarget::reshape(const TargetShape& shape) {
    if (texture_ && shape == shape_) return;
    *this = {};
    RenderContext::current()->makeCurrent();
    *this = RenderTarget(shape);
}

void RenderTarget::reshapeKeeping(const TargetShape& shape) {
    if (texture_ && shape == shape_) return;
    RenderTarget next(shape);
    next.clear();
    if (texture_ && !shape.cube && !shape_.cube && shape.format == shape_.format) {
        const Size common = {std::min(shape.size.width, size().width),
                             std::min(shape.size.height, size().height)};
        copyPixels(faceOf(*this), common, faceOf(next), common);
    }
    *this = std::move(next);
}

void RenderTarget::clear() {
    for (int face = 0; face < (shape_.cube ? 6 : 1); ++face) {
        const Attachment target(GL_DRAW_FRAMEBUFFER, faceOf(*this, face));
        clearAttached(shape_.scalar);
    }
    markDrawn();
}

Image RenderTarget::read(Rect area, int channels, SampleType type, int face) const {
    // Reading in strips bounds the driver's staging buffer, which would double the memory of a large image.
    constexpr int rowsAtOnce = 512;
    const bool whole = shape_.scalar != glsl::Scalar::Float;
    Image image(area.size(), channels, type);
    const Attachment source(GL_READ_FRAMEBUFFER, faceOf(*this, face));
    for (int row = 0; row < area.height; row += rowsAtOnce) {
        glReadPixels(area.x, area.y + row, area.width, std::min(rowsAtOnce, area.height - row),
                     whole ? GL_RGBA_INTEGER : transferFormat(channels),
                     whole ? GL_UNSIGNED_INT : transferType(type), image.at(0, row));
    }
    gl::checkForReset();
    return image;
}

void RenderTarget::write(const Image& image) {
    glBindTexture(GL_TEXTURE_2D, id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size().width, size().height, transferFormat(image.channels()),
                    transferType(image.type()), image.at());
    glBindTexture(GL_TEXTURE_2D, 0);
    markDrawn();
}

void RenderTarget::refreshMipmaps() {
    if (!std::exchange(mipmapsFresh_, true))
        glGenerateMipmap(shape_.cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D);
}

Face faceOf(const RenderTarget& surface, int face) {
    if (!surface.shape().cube) return {surface.id()};
    return {surface.id(), GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(face)};
}

Attachment::Attachment(GLenum framebuffer, Face face, GLenum point)
    : framebuffer_(framebuffer), point_(point) {
    if (face.target == GL_TEXTURE_1D) {
        glFramebufferTexture1D(framebuffer, point, face.target, face.texture, 0);
    } else if (face.target == GL_TEXTURE_3D) {
        glFramebufferTextureLayer(framebuffer, point, face.texture, 0, 0);
    } else {
        glFramebufferTexture2D(framebuffer, point, face.target, face.texture, 0);
    }
}

Attachment::~Attachment() {
    glFramebufferTexture2D(framebuffer_, point_, GL_TEXTURE_2D, 0, 0);
}

void clearAttached(glsl::Scalar scalar) {
    if (scalar == glsl::Scalar::Uint) return glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>().data());
    if (scalar == glsl::Scalar::Int) return glClearBufferiv(GL_COLOR, 0, std::array<GLint, 4>().data());
    glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>().data());
}

void copyPixels(Face from, Size fromSize, Face to, Size toSize) {
    const Attachment source(GL_READ_FRAMEBUFFER, from);
    const Attachment target(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, fromSize.width, fromSize.height, 0, 0, toSize.width, toSize.height,
                      GL_COLOR_BUFFER_BIT, fromSize == toSize ? GL_NEAREST : GL_LINEAR);
}

void checkSize(Size size, const SourceLocation& culprit) {
    const int side = std::max(size.width, size.height);
    const int limit = std::min(gl::driver().largestSide, limits::pictureSide);
    if (side <= limit) return;
    throw Error(culprit, fmt::format("{}x{} is past {} limit of {} pixels a side", size.width, size.height,
                                     limit < limits::pictureSide ? "the graphics driver's" : "the", limit));
}

GLenum transferFormat(int channels) {
    constexpr std::array<GLenum, 4> formats = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
    return formats.at(static_cast<size_t>(channels) - 1);
}

GLenum transferType(SampleType type) {
    constexpr std::array<GLenum, 3> types = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
    return types[static_cast<size_t>(type)];
}

GLenum bindingTarget(TextureKind kind) {
    constexpr std::array<GLenum, 4> targets = {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP,
                                               GL_TEXTURE_3D};
    return targets[static_cast<size_t>(kind)];
}

}  // namespace raytoy::render
