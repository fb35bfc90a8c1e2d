#pragma once

#include "project/project.h"
#include "render/render_context.h"

/// Textures that are drawn into. Everything here works in the current context.
namespace raytoy::render {

constexpr int frontFace = 4;

struct TargetShape {
    Size size;
    GLenum format = GL_RGBA8;
    bool cube = false;
    /// If set, shaders read an alpha of 1.
    bool opaque = false;
    /// What shaders read its texels as.
    glsl::Scalar scalar = glsl::Scalar::Float;

    bool operator==(const TargetShape&) const = default;
};

/// The target of a pass that another program draws, to report on it.
inline TargetShape variantShape(Size size) {
    return {.size = size, .format = GL_RGBA32UI, .scalar = glsl::Scalar::Uint};
}

TargetShape shapeOf(PixelFormat format, Size size, bool cube);

class RenderTarget {
public:
    RenderTarget() = default;
    /// The contents are uninitialised. Throws an Error if the driver cannot allocate the texture.
    explicit RenderTarget(const TargetShape& shape);

    explicit operator bool() const { return texture_ != nullptr; }
    const TargetShape& shape() const { return shape_; }
    Size size() const { return shape_.size; }
    GLuint id() const { return texture_ ? texture_->id() : 0; }

    /// Replaces the texture unless it has this shape.
    void reshape(const TargetShape& shape);
    /// Like `reshape`, but keeps the pixels at the bottom left and zeroes the new ones.
    void reshapeKeeping(const TargetShape& shape);
    void clear();
    /// Bottom row first.
    Image read(Rect area, int channels, SampleType type, int face = frontFace) const;

    /// Replaces all pixels of a 2D target. `image` has its bottom row first.
    void write(const Image& image);
    void markDrawn() { mipmapsFresh_ = false; }
    /// The texture must be bound.
    void refreshMipmaps();

private:
    std::shared_ptr<gl::Texture> texture_;
    TargetShape shape_;
    bool mipmapsFresh_ = false;
};

/// One two-dimensional image of a texture.
struct Face {
    GLuint texture = 0;
    GLenum target = GL_TEXTURE_2D;
};

Face faceOf(const RenderTarget& surface, int face = frontFace);

/// Attaches an image to the context's draw or read framebuffer while this object lives. Nothing stays
/// attached between draws, because that would keep deleted textures alive.
class Attachment {
public:
    Attachment(GLenum framebuffer, Face face, GLenum point = GL_COLOR_ATTACHMENT0);
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment();

private:
    GLenum framebuffer_;
    GLenum point_;
};

/// Zeroes the image that is attached for drawing, within the scissor.
void clearAttached(glsl::Scalar scalar);

/// Scales the pixels at the bottom left of one image into those of another.
void copyPixels(Face from, Size fromSize, Face to, Size toSize);

/// Throws an Error that names the limit if the driver cannot hold a texture of this size.
void checkSize(Size size, const SourceLocation& culprit = {});

GLenum transferFormat(int channels);
GLenum transferType(SampleType type);
GLenum bindingTarget(TextureKind kind);

}  // namespace raytoy::render
