#include "io/image_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/diagnostic.h"
#include "base/file_source.h"
#include "base/stated_limits.h"
#include "io/image_formats.h"

// Static, because Dear ImGui may bring a shared stb with the same names.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_PSD
#define STBI_NO_PIC
#define STBI_NO_PNM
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

/// Empty for a kind that is not known.
std::string_view unreadFormatOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    struct Signature {
        size_t offset;
        std::string_view mark;
        std::string_view name;
    };
    constexpr Signature signatures[] = {{4, "ftypavi", "AVIF"},
                                        {4, "ftyphe", "HEIC"},
                                        {4, "ftypmif1", "HEIC or AVIF"},
                                        {4, "ftyp", "MP4 or QuickTime video"},
                                        {0, "\x1A\x45\xDF\xA3", "WebM or Matroska video"},
                                        {0, "II*\0"sv, "TIFF"},
                                        {0, "MM\0*"sv, "TIFF"},
                                        {0, "II+\0"sv, "TIFF"},
                                        {0, "\xABKTX", "KTX"},
                                        {0, "8BPS", "Photoshop"},
                                        {0, "\xFF\x0A", "JPEG XL"},
                                        {4, "JXL ", "JPEG XL"},
                                        {0, "P1", "PBM"},
                                        {0, "P4", "PBM"},
                                        {0, "PF", "PFM"}};
    for (const auto& [offset, mark, name] : signatures) {
        if (bytes.substr(std::min(offset, bytes.size())).starts_with(mark)) return name;
    }
    constexpr size_t searchedBytes = 1024;
    const std::string start = lowerCase(bytes.substr(0, searchedBytes));
    if (start.find("<html") != std::string::npos) return "HTML";
    return start.find("<svg") == std::string::npos ? "" : "SVG";
}

Error unreadableImage(std::string_view bytes, const Path& path) {
    if (bytes.starts_with("version https://git-lfs"))
        return imageError(path, "it is a Git LFS pointer; `git lfs pull` fetches the real file");
    const std::string_view format = unreadFormatOf(bytes);
    if (format.empty())
        return imageError(path,
                          "it is damaged, too large, or of an unknown kind; PNG, JPEG and HDR are safe");
    return imageError(
        path,
        fmt::format("its format is {}, which raytoy does not read; save it as a PNG, JPEG or HDR", format));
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

Error imageError(const Path& path, std::string_view cause) {
    return Error({toUtf8(path)}, fmt::format("cannot read the image: {}", cause));
}

Size checkedImageSize(int64_t width, int64_t height, const Path& path) {
    if (width <= 0 || height <= 0) throw imageError(path, "it has no pixels");
    if (std::max(width, height) > limits::pictureSide ||
        static_cast<size_t>(width * height) > limits::imagePixels) {
        throw Error({toUtf8(path)},
                    fmt::format("the image is {}x{}, past the limit of {} pixels a side and {} in all", width,
                                height, limits::pictureSide, limits::imagePixels));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Image decodeImage(std::string_view bytes, const Path& path) {
    checkFileSize(path, bytes.size(), limits::imageFileBytes);
    if (isNetpbm(bytes)) return decodeNetpbm(bytes, path);
    if (bytes.starts_with("DDS ")) return decodeDds(bytes, path);
    if (bytes.starts_with("v/1\x01")) return decodeExr(bytes, path);
    if (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8) return decodeWebp(bytes, path);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    if (!stbi_info_from_memory(data, length, &size.width, &size.height, nullptr))
        throw unreadableImage(bytes, path);
    // A BMP that is stored top row first has a negative height.
    size = checkedImageSize(size.width, std::abs(int64_t{size.height}), path);
    SampleType type = SampleType::Byte;
    if (stbi_is_16_bit_from_memory(data, length)) type = SampleType::Short;
    if (stbi_is_hdr_from_memory(data, length)) type = SampleType::Float;

    ImageFeed feed{.rest = bytes, .padsWithOnes = type == SampleType::Float};
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(loadPixels(feed, type, size),
                                                                   stbi_image_free);
    if (feed.cutShort) throw imageError(path, "it is cut short");
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        throw imageError(path, lowerCase(reason && *reason ? reason : "it is damaged"));
    }
    Image image(size, 4, type);
    std::memcpy(image.at(), pixels.get(), image.byteCount());
    return applyOrientation(std::move(image), bytes);
}

}  // namespace raytoy::io
