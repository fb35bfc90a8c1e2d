#include "loader/media/image_texels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/stated_limits.h"
#include "io/image_reader.h"

namespace raytoy::loader {
namespace {

constexpr int largestVolumeSide = 256;

/// Decodes Shadertoy's volume file: a signature, three sizes, the channel count, a layout, a format, the
/// texels.
Texels decodeVolumeFile(std::string_view bytes, const Path& path) {
    constexpr size_t headerBytes = 20;
    std::array<int32_t, 5> header{};
    std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), headerBytes));
    const auto [mark, width, height, depth, channels] = header;
    if (!bytes.starts_with("BIN") || std::min({width, height, depth}) < 1 ||
        (channels != 1 && channels != 4)) {
        throw Error({toUtf8(path)}, "this is not a Shadertoy volume with one or four 8-bit channels");
    }
    if (std::max({width, height, depth}) > largestVolumeSide) {
        throw Error({toUtf8(path)},
                    fmt::format("the volume is past the limit of {} texels a side", largestVolumeSide));
    }
    Texels texels{TextureKind::Volume, Image({width, height * depth}, channels), depth};
    if (bytes.size() < headerBytes + texels.image.byteCount())
        throw Error({toUtf8(path)}, "the volume is cut short");
    std::memcpy(texels.image.at(), bytes.data() + headerBytes, texels.image.byteCount());
    return texels;
}

}  // namespace

Texels decodeFiles(const Media& media, const std::vector<Path>& files, FileSource& disk) {
    const auto read = [&](const Path& file) { return disk.read(file, limits::imageFileBytes); };
    const auto decode = [&](const Path& file) {
        Image image = io::decodeImage(read(file), file);
        if (media.flip) image.flipRows();
        return image;
    };
    if (endingOf(files[0]) == ".bin") return decodeVolumeFile(read(files[0]), files[0]);
    Image first = decode(files[0]);
    const auto [width, height] = first.size();
    if (media.kind == TextureKind::Volume) {
        if (height % width != 0 || std::max(width, height / width) > largestVolumeSide) {
            throw Error({toUtf8(files[0])},
                        fmt::format("a volume's image must be square slices one below another, "
                                    "up to {} texels a side",
                                    largestVolumeSide));
        }
        return {media.kind, std::move(first), height / width};
    }
    if (media.kind != TextureKind::Cube) return {media.kind, std::move(first)};

    constexpr int faces = 6;
    Texels cube{media.kind, Image({width, height * faces}, first.channels(), first.type()), faces};
    for (int index = 0; index < faces; ++index) {
        const Path& file = files[static_cast<size_t>(index)];
        const Image face = index == 0 ? std::exchange(first, {}) : decode(file);
        if (face.size() != Size{width, width} || width != height || face.type() != cube.image.type()) {
            throw Error({toUtf8(file)},
                        "a cube's faces must be square, and of one size and depth; for a volume, write "
                        "#iChannel0::Type \"Volume\"");
        }
        // Upside down, the +Y and -Y faces change places.
        const int place = media.flip && index / 2 == 1 ? index ^ 1 : index;
        std::copy_n(face.at(), face.byteCount(), cube.image.at(0, place * height));
    }
    return cube;
}

Texels takenAsSrgb(Texels texels) {
    Image& image = texels.image;
    if (image.channels() != 4) return texels;
    texels.srgb = image.type() == SampleType::Byte;
    if (image.type() != SampleType::Short) return texels;
    constexpr double white = 65535;
    for (size_t index = 0; index < 4 * image.size().area(); ++index) {
        uint16_t& sample = image.at<uint16_t>()[index];
        if (index % 4 != 3) sample = static_cast<uint16_t>(std::lround(linearOfSrgb(sample / white) * white));
    }
    return texels;
}

}  // namespace raytoy::loader
