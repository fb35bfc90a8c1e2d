#include "render/media_texture.h"

#include "render/render_target.h"

namespace raytoy::render {
namespace {

GLint storageFormatOf(const Image& image) {
    constexpr std::array<GLint, 3> red = {GL_R8, GL_R16, GL_R32F};
    constexpr std::array<GLint, 3> color = {GL_RGBA8, GL_RGBA16, GL_RGBA32F};
    return (image.channels() == 1 ? red : color)[static_cast<size_t>(image.type())];
}

}  // namespace

Size layerSizeOf(const Texels& texels) {
    return {texels.image.size().width, texels.image.size().height / texels.layers};
}

std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, bool withMipmaps) {
    return uploadMedia(media, media.texels->image, withMipmaps);
}

std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, const Image& image, bool withMipmaps) {
    const Texels& texels = *media.texels;
    const int width = image.size().width;
    const int height = image.size().height / texels.layers;
    const SourceLocation culprit = {media.files.empty() ? media.label : toUtf8(media.files.front())};
    checkSize({width, height}, culprit);

    // An error that an earlier draw left would be taken for this upload's.
    glGetError();
    gl::Texture texture = gl::Texture::make();
    const GLenum target = bindingTarget(texels.kind);
    const GLint storage = texels.srgb ? GL_SRGB8_ALPHA8 : storageFormatOf(image);
    const GLenum format = transferFormat(image.channels());
    const GLenum type = transferType(image.type());
    glBindTexture(target, texture.id());
    if (texels.kind == TextureKind::Line) {
        glTexImage1D(target, 0, storage, width, 0, format, type, image.at());
    } else if (texels.kind == TextureKind::Volume) {
        glTexImage3D(target, 0, storage, width, height, texels.layers, 0, format, type, image.at());
    } else {
        const GLenum first = texels.kind == TextureKind::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
        for (int face = 0; face < texels.layers; ++face) {
            glTexImage2D(first + static_cast<GLenum>(face), 0, storage, width, height, 0, format, type,
                         image.at(0, face * height));
        }
    }
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (withMipmaps) glGenerateMipmap(target);
    glBindTexture(target, 0);
    if (glGetError() != GL_NO_ERROR)
        throw Error(culprit, "the graphics driver has no memory for this texture");
    return RenderContext::current()->share(std::move(texture));
}

void rewriteTexture(const gl::Texture& texture, TextureKind kind, const Image& image, bool withMipmaps) {
    const GLenum target = bindingTarget(kind);
    const GLenum format = transferFormat(image.channels());
    const GLenum type = transferType(image.type());
    glBindTexture(target, texture.id());
    if (kind == TextureKind::Line) {
        glTexSubImage1D(target, 0, 0, image.size().width, format, type, image.at());
    } else {
        glTexSubImage2D(target, 0, 0, 0, image.size().width, image.size().height, format, type, image.at());
    }
    if (withMipmaps) glGenerateMipmap(target);
    glBindTexture(target, 0);
}

}  // namespace raytoy::render
