#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "base/image.h"
#include "base/text.h"

/// The one table of picture, video and sound formats. The readers and writers are in `io`.
namespace raytoy {

enum class ImageFormat { Png, Jpeg, Ppm, Hdr };
enum class VideoFormat { Mp4, WebM, Gif };
enum class MediaKind { Still, Video, Sound };

struct FileFormat {
    std::string_view name;
    /// In lower case, with the dot. The first is the usual one.
    std::vector<std::string_view> endings;
    MediaKind kind = MediaKind::Still;
    /// Whether it can be a texture. Of a GIF, the first frame is read.
    bool readable = false;
    /// What writes it, if anything does.
    std::variant<std::monostate, ImageFormat, VideoFormat> encoder;
    /// Whether a written file can keep alpha, and the type of its samples.
    bool alpha = false;
    SampleType depth = SampleType::Byte;

    bool writable() const { return encoder.index() != 0; }
    template <typename Encoder>
    bool is(Encoder wanted) const {
        return encoder == decltype(encoder)(wanted);
    }
};

std::span<const FileFormat> fileFormats();

/// Judged by the ending alone; null if no format has it.
const FileFormat* fileFormatOf(const Path& path);

/// Every ending that can be written, with spaces between them.
std::string writableEndings();

/// Whether a channel bound to this file gets a placeholder, because sound and video are not decoded.
bool isSoundOrVideo(const Path& path);

constexpr double defaultGifRate = 25;

/// The nearest frame rate that a GIF can hold. Its delays are whole hundredths of a second, and browsers
/// slow down a delay of less than two.
double nearestGifRate(double framesPerSecond);

}  // namespace raytoy
