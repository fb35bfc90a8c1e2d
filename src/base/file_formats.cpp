#include "base/file_formats.h"

#include <algorithm>
#include <cmath>

namespace raytoy {

std::span<const FileFormat> fileFormats() {
    using enum MediaKind;
    static const std::vector<FileFormat> formats = {
        {"PNG", {".png"}, Still, true, ImageFormat::Png, true},
        {"JPEG", {".jpg", ".jpeg"}, Still, true, ImageFormat::Jpeg},
        {"PPM", {".ppm"}, Still, true, ImageFormat::Ppm},
        {"Radiance HDR", {".hdr"}, Still, true, ImageFormat::Hdr, false, SampleType::Float},
        {"OpenEXR", {".exr"}, Still, true, ImageFormat::Exr, true, SampleType::Float},
        {"WebP", {".webp"}, Still, true},
        {"BMP", {".bmp"}, Still, true},
        {"TGA", {".tga"}, Still, true},
        {"PGM", {".pgm"}, Still, true},
        {"DDS", {".dds"}, Still, true},
        {"MP4 video", {".mp4"}, Video, false, VideoFormat::Mp4},
        {"WebM video", {".webm"}, Video, false, VideoFormat::WebM},
        {"Animated GIF", {".gif"}, Video, true, VideoFormat::Gif},
        {"Ogg video", {".ogv"}, Video},
        {"QuickTime video", {".mov", ".m4v"}, Video},
        {"Matroska video", {".mkv"}, Video},
        {"AVI video", {".avi"}, Video},
        {"WAV sound", {".wav"}, Sound, false, SoundFormat::Wav},
        {"MP3", {".mp3"}, Sound},
        {"Ogg sound", {".ogg", ".oga", ".opus"}, Sound},
        {"AAC", {".m4a", ".aac"}, Sound},
        {"AIFF", {".aiff", ".aif"}, Sound},
        {"FLAC", {".flac"}, Sound}};
    return formats;
}

const FileFormat* fileFormatOf(const Path& path) {
    const std::string ending = endingOf(path);
    for (const FileFormat& format : fileFormats()) {
        if (std::ranges::count(format.endings, ending) > 0) return &format;
    }
    return nullptr;
}

std::string writableEndings() {
    std::vector<std::string> endings;
    for (const FileFormat& format : fileFormats()) {
        if (!format.writable()) continue;
        for (const std::string_view ending : format.endings) endings.emplace_back(ending);
    }
    return join(endings, " ");
}

bool isSoundOrVideo(const Path& path) {
    const FileFormat* format = fileFormatOf(path);
    return format && format->kind != MediaKind::Still && !format->readable;
}

double nearestGifRate(double framesPerSecond) {
    constexpr double shortestDelay = 2;
    constexpr double longestDelay = 65535;
    const double delay = std::clamp(100 / framesPerSecond, shortestDelay, longestDelay);
    const double faster = 100 / std::floor(delay);
    const double slower = 100 / std::ceil(delay);
    return faster - framesPerSecond < framesPerSecond - slower ? faster : slower;
}

}  // namespace raytoy
