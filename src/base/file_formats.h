#pragma once

#include <array>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "base/image.h"
#include "base/text.h"

/// The one table of picture, video and sound formats. The readers and writers are in `io`.
namespace raytoy {

enum class ImageFormat { Png, Jpeg, Ppm, Hdr, Exr };
enum class VideoFormat { Mp4, WebM, Gif };
enum class VideoQuality { Low, Medium, High, Best };
/// In the order of VideoQuality.
constexpr std::array<std::string_view, 4> qualityNames = {"low", "medium", "high", "best"};
enum class SoundFormat { Wav };
enum class MediaKind { Still, Video, Sound };

struct FileFormat {
    std::string_view name;
    /// In lower case, with the dot. The first is the usual one.
    std::vector<std::string_view> endings;
    MediaKind kind = MediaKind::Still;
    /// Whether it can be read as an image. Of a GIF, that gives the first frame. The rest need ffmpeg.
    bool readable = false;
    /// What writes it, if anything does.
    std::variant<std::monostate, ImageFormat, VideoFormat, SoundFormat> encoder;
    /// Whether a written file can keep alpha, and the type of its samples.
    bool alpha = false;
    SampleType depth = SampleType::Byte;

    bool writable() const { return encoder.index() != 0; }
    template <typename Encoder>
    bool is(Encoder wanted) const {
        return encoder == decltype(encoder)(wanted);
    }
    /// These videos also have a choice of quality.
    bool takesSound() const { return is(VideoFormat::Mp4) || is(VideoFormat::WebM); }
};

std::span<const FileFormat> fileFormats();

/// Judged by the ending alone; null if no format has it.
const FileFormat* fileFormatOf(const Path& path);

/// Every ending that can be written, with spaces between them.
std::string writableEndings();

/// By its ending. A GIF counts as an image.
bool isSoundOrVideo(const Path& path);

constexpr double defaultGifRate = 25;

/// The nearest frame rate that a GIF can hold. Its delays are whole hundredths of a second, and browsers
/// slow down a delay of less than two.
double nearestGifRate(double framesPerSecond);

}  // namespace raytoy
