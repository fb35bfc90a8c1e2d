#include "io/image_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/diagnostic.h"
#include "base/file_source.h"
#include "base/stated_limits.h"

// Static, because Dear ImGui may bring a shared stb with the same names.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_PSD
#define STBI_NO_PIC
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

namespace raytoy::io {
namespace {

/// Feeds stb, and notes when it wants more than there is: in most formats it would go on with zeros.
struct ImageFeed {
    std::string_view rest;
    const char* stbBuffer = nullptr;
    bool cutShort = false;
    /// stb's HDR reader never ends on zeros, which it takes for empty runs.
    bool padsWithOnes = false;

    static int read(void* self, char* buffer, int size) {
        ImageFeed& feed = *static_cast<ImageFeed*>(self);
        // The first read fills stb's own buffer, and only reads into that one ask for more than they need.
        if (!feed.stbBuffer) feed.stbBuffer = buffer;
        const size_t count = feed.rest.copy(buffer, static_cast<size_t>(size));
        feed.rest.remove_prefix(count);
        if (count < (buffer == feed.stbBuffer ? 1 : static_cast<size_t>(size))) feed.cutShort = true;
        if (feed.cutShort && feed.padsWithOnes) {
            std::fill(buffer + count, buffer + size, '\1');
            return size;
        }
        return static_cast<int>(count);
    }
    static void skip(void* self, int size) {
        std::string_view& bytes = static_cast<ImageFeed*>(self)->rest;
        bytes.remove_prefix(std::min(bytes.size(), static_cast<size_t>(size)));
    }
    static int atEnd(void* self) { return static_cast<ImageFeed*>(self)->rest.empty(); }
};

Size checkedImageSize(const stbi_uc* data, int length, const Path& path) {
    Size size;
    if (!stbi_info_from_memory(data, length, &size.width, &size.height, nullptr)) {
        throw Error({toUtf8(path)},
                    "cannot read the image: it is damaged, too large, or of an unknown kind; PNG, JPEG and "
                    "HDR are safe");
    }
    // A BMP that is stored top row first has a negative height.
    const int64_t width = size.width;
    const int64_t height = std::abs(int64_t{size.height});
    if (width <= 0 || height == 0) throw Error({toUtf8(path)}, "cannot read the image: it has no pixels");
    if (std::max(width, height) > limits::pictureSide ||
        static_cast<size_t>(width * height) > limits::imagePixels) {
        throw Error({toUtf8(path)},
                    fmt::format("the image is {}x{}, past the limit of {} pixels a side and {} in all", width,
                                height, limits::pictureSide, limits::imagePixels));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void* loadPixels(ImageFeed& feed, SampleType type, Size& size) {
    const stbi_io_callbacks callbacks = {ImageFeed::read, ImageFeed::skip, ImageFeed::atEnd};
    auto& [width, height] = size;
    int channels = 0;
    switch (type) {
        case SampleType::Byte:
            return stbi_load_from_callbacks(&callbacks, &feed, &width, &height, &channels, 4);
        case SampleType::Short:
            return stbi_load_16_from_callbacks(&callbacks, &feed, &width, &height, &channels, 4);
        case SampleType::Float:
            return stbi_loadf_from_callbacks(&callbacks, &feed, &width, &height, &channels, 4);
    }
    return nullptr;
}

}  // namespace

Image decodeImage(std::string_view bytes, const Path& path) {
    checkFileSize(path, bytes.size(), limits::imageFileBytes);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size = checkedImageSize(data, length, path);
    SampleType type = SampleType::Byte;
    if (stbi_is_16_bit_from_memory(data, length)) type = SampleType::Short;
    if (stbi_is_hdr_from_memory(data, length)) type = SampleType::Float;
    // Depending on its version, stb swaps the bytes of these or reads past its buffer.
    if (type == SampleType::Short && bytes.starts_with('P')) {
        throw Error({toUtf8(path)}, "cannot read a PPM of 16 bits: save it as a PNG");
    }

    ImageFeed feed{.rest = bytes, .padsWithOnes = type == SampleType::Float};
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(loadPixels(feed, type, size),
                                                                   stbi_image_free);
    if (feed.cutShort) throw Error({toUtf8(path)}, "cannot read the image: it is cut short");
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        throw Error({toUtf8(path)},
                    "cannot read the image: " + lowerCase(reason && *reason ? reason : "it is damaged"));
    }
    Image image(size, 4, type);
    std::memcpy(image.at(), pixels.get(), image.byteCount());
    return image;
}

}  // namespace raytoy::io
