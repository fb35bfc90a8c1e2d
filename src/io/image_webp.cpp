#include <webp/decode.h>

#include "io/image_formats.h"

namespace raytoy::io {

Image decodeWebp(std::string_view bytes, const Path& path) {
    const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
        throw imageError(path, "it is a WebP that is damaged or cut short");
    if (features.has_animation != 0)
        throw imageError(path, "it is an animated WebP; save it as a GIF or a video, or save one frame");
    Image image(checkedImageSize(features.width, features.height, path), 4);
    if (!WebPDecodeRGBAInto(data, bytes.size(), image.at(), image.byteCount(),
                            static_cast<int>(image.rowBytes())))
        throw imageError(path, "it is a WebP that is damaged or cut short");
    return image;
}

}  // namespace raytoy::io
