#include "convert/media_files.h"

#include <fmt/format.h>
#include <libdeflate.h>

#include <cctype>
#include <cmath>

#include "base/stated_limits.h"
#include "io/image_writer.h"

namespace raytoy::convert {
namespace {

/// A name that is safe everywhere. Its digest keeps it apart from the user's own files, and from earlier
/// exports'.
std::string stemFor(const Path& file, std::string_view bytes) {
    std::string stem = toUtf8(file.stem()).substr(0, 32);
    for (char& letter : stem)
        letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 && letter > 0 ? letter : '-';
    return fmt::format("{}-{:08x}", stem, libdeflate_crc32(0, bytes.data(), bytes.size()));
}

/// A cube's faces are `a.png`, `a_1.png` and so on.
std::string addNumbered(const Path& name, const std::vector<std::string>& parts,
                        std::map<Path, std::string>& files) {
    const std::string stem = stemFor(name, join(parts, ""));
    for (size_t index = 0; index < parts.size(); ++index)
        files[toPath(fmt::format("{}{}{}", stem, index > 0 ? fmt::format("_{}", index) : "",
                                 endingOf(name)))] = parts[index];
    return stem + endingOf(name);
}

MediaFile addTexels(const Media& media, bool decodesSrgb, std::map<Path, std::string>& files) {
    const Texels& texels = *media.texels;
    Image all = rgbaOf(texels, decodesSrgb);
    const bool flip = texels.kind == TextureKind::Plane;
    if (flip) all.flipRows();
    const bool isFloat = all.type() == SampleType::Float;
    const int count = texels.kind == TextureKind::Cube ? texels.layers : 1;
    std::vector<std::string> parts;
    for (int index = 0; index < count; ++index) {
        Image part({all.size().width, all.size().height / count}, 4, all.type());
        std::copy_n(all.at(0, index * part.size().height), part.byteCount(), part.at());
        parts.push_back(io::encodeImage(part, isFloat ? ImageFormat::Exr : ImageFormat::Png));
    }
    const std::string stem = media.files.empty() ? "texture" : toUtf8(media.files[0].stem());
    return {addNumbered(toPath(stem + (isFloat ? ".exr" : ".png")), parts, files), flip};
}

}  // namespace

std::string bytesOfFile(const Original& original, const Path& file) {
    const auto& onDisk = original.loaded.texturesOnDisk;
    return io::DiskFiles().read(onDisk.contains(file) ? onDisk.at(file) : file, limits::savedPngBytes);
}

std::string addFileCopy(const Original& original, const Path& file, std::map<Path, std::string>& files) {
    return addNumbered(file, {bytesOfFile(original, file)}, files);
}

MediaFile addMediaFiles(const Original& original, const Media& media, bool decodesSrgb,
                        std::map<Path, std::string>& files) {
    const bool isDecoded = decodesSrgb && original.project().decodesSrgb && !media.video;
    if (media.files.empty() || (isDecoded && media.content == MediaKind::Still))
        return addTexels(media, decodesSrgb, files);
    std::vector<std::string> parts;
    for (const Path& file : media.files) parts.push_back(bytesOfFile(original, file));
    if (media.pattern.empty()) return {addNumbered(media.files[0], parts, files), media.flip};
    const std::string stem = stemFor("frames", join(parts, ""));
    for (size_t index = 0; index < parts.size(); ++index)
        files[toPath(fmt::format("{}-{}{}", stem, index, endingOf(media.pattern)))] = std::move(parts[index]);
    return {stem + "-%d" + endingOf(media.pattern), media.flip};
}

Image rgbaOf(const Texels& texels, bool decodesSrgb) {
    const Image& source = texels.image;
    const bool decodes = decodesSrgb && texels.srgb;
    const bool isBytes = source.type() == SampleType::Byte && !decodes;
    Image result(source.size(), 4, isBytes ? SampleType::Byte : SampleType::Float);
    const auto channels = static_cast<size_t>(source.channels());
    for (size_t index = 0; index < 4 * source.size().area(); ++index) {
        const size_t channel = index % 4;
        const size_t from = index / 4 * channels + channel;
        double value = channel >= channels                  ? (channel == 3 ? 1 : 0)
                       : source.type() == SampleType::Byte  ? source.at()[from] / 255.0
                       : source.type() == SampleType::Short ? source.at<uint16_t>()[from] / 65535.0
                                                            : source.at<float>()[from];
        if (decodes && channel < 3) value = linearOfSrgb(value);
        if (isBytes) result.at()[index] = static_cast<uint8_t>(std::lround(value * 255));
        if (!isBytes) result.at<float>()[index] = static_cast<float>(value);
    }
    return result;
}

}  // namespace raytoy::convert
