#include "io/video_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <optional>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/ffmpeg.h"
#include "io/write_file.h"

namespace raytoy::io {
namespace {

/// Left alone, ffmpeg converts by BT.601 and says nothing, while players assume BT.709.
constexpr std::string_view toBt709 =
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp+bitexact,"
    "format=yuv420p,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";

/// One palette for the whole clip makes a smaller file whose colours do not flicker, but ffmpeg then holds
/// every frame until the last. A clip too long for that gets a palette for each frame.
std::string gifOptions(Size size, int frameCount) {
    constexpr size_t mostBufferedBytes = 512 * limits::mebibyte;
    // Each frame has four bytes a pixel, padded rows and a header.
    const size_t frameBytes = Size{size.width + 16, size.height + 32}.area() * 4;
    const bool onePalette = static_cast<size_t>(frameCount) <= mostBufferedBytes / frameBytes;
    // An ordered dither does not change where the picture does not.
    return fmt::format(
        "-filter_complex split[frames][copies];[copies]palettegen=stats_mode={}[palettes];"
        "[frames][palettes]paletteuse=new={:d}:dither=bayer:bayer_scale=4 -f gif",
        onePalette ? "full" : "single", !onePalette);
}

std::string encoderOptions(VideoFormat format, const VideoWriter::Options& options) {
    const auto quality = static_cast<size_t>(options.quality);
    if (format == VideoFormat::Mp4) {
        return fmt::format("{} -c:v libx264 -crf {} -c:a aac -b:a 256k -movflags +faststart -f mp4", toBt709,
                           std::array{28, 23, 17, 10}[quality]);
    }
    if (format == VideoFormat::WebM) {
        return fmt::format(
            "{} -c:v libvpx-vp9 -crf {} -b:v 0 -cpu-used 4 -row-mt 1 -c:a libopus -b:a 192k -f webm", toBt709,
            std::array{40, 32, 24, 12}[quality]);
    }
    return gifOptions(options.size, options.frameCount);
}

platform::Arguments ffmpegCommand(const Path& output, VideoFormat format,
                                  const VideoWriter::Options& options) {
    const double rate = options.framesPerSecond;
    platform::Arguments command;
    // Without -xerror, ffmpeg can report success after failing to write the end of the file.
    addWords(command,
             fmt::format("ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format rgb24 "
                         "-video_size {}x{} -framerate {} -i pipe:0",
                         options.size.width, options.size.height,
                         format == VideoFormat::Gif ? nearestGifRate(rate) : rate));
    if (!options.sound.empty()) command.insert(command.end(), {"-f", "wav", "-i", ffmpegName(options.sound)});
    addWords(command, encoderOptions(format, options) + " -fflags +bitexact -flags +bitexact");
    command.push_back(ffmpegName(output));
    return command;
}

/// H.264's 4:2:0 needs even sides, so an odd one grows by a pixel. VP9 and GIF take any size.
Size encodedSize(Size size, VideoFormat format) {
    if (format != VideoFormat::Mp4) return size;
    return {size.width + size.width % 2, size.height + size.height % 2};
}

/// Repeats the last column and row, where black would show as a line and stain its neighbours.
Image padByRepeating(const Image& frame, Size size) {
    Image padded(size, 3);
    for (int row = 0; row < size.height; ++row) {
        const int source = std::min(row, frame.size().height - 1);
        std::copy_n(frame.at(0, source), frame.rowBytes(), padded.at(0, row));
        std::copy_n(frame.at(frame.size().width - 1, source), 3, padded.at(size.width - 1, row));
    }
    return padded;
}

Error ffmpegFailure(const Path& path, const platform::Process::Outcome& outcome) {
    constexpr size_t shownLines = 5;
    const std::vector<std::string_view> lines = splitLines(trim(outcome.output));
    std::string message =
        fmt::format("ffmpeg stopped with status {} before the video was whole", outcome.status);
    for (size_t index = lines.size() - std::min(lines.size(), shownLines); index < lines.size(); ++index) {
        message += fmt::format("\n  {}", lines[index]);
    }
    return Error({toUtf8(path)}, message);
}

}  // namespace

struct VideoWriter::State {
    State(const Path& target, Size encoded) : path(target), size(encoded), file(target) {}

    Path path;
    Size size;
    bool hasFrames = false;
    PendingFile file;
    /// After the file, so that ffmpeg is gone by the time the file is removed.
    std::optional<platform::Process> ffmpeg;
};

VideoWriter::VideoWriter(const Path& path, VideoFormat format, const Options& options) {
    if (!platform::isOnPath("ffmpeg")) {
        throw Error({toUtf8(path)},
                    "cannot write a video: ffmpeg is not on PATH; install it, or write a sequence of PNGs");
    }
    Options encoded = options;
    encoded.size = encodedSize(options.size, format);
    state_ = std::make_unique<State>(path, encoded.size);
    state_->ffmpeg.emplace(ffmpegCommand(state_->file.temporaryPath(), format, encoded));
}

VideoWriter::~VideoWriter() = default;

void VideoWriter::write(const Image& frame) {
    assert(frame.channels() == 3 && frame.type() == SampleType::Byte);
    assert(frame.size() == state_->size || encodedSize(frame.size(), VideoFormat::Mp4) == state_->size);
    const auto send = [&](const Image& image) {
        return state_->ffmpeg->write({image.at<char>(), image.byteCount()});
    };
    const bool sent = frame.size() == state_->size ? send(frame) : send(padByRepeating(frame, state_->size));
    if (!sent) throw ffmpegFailure(state_->path, state_->ffmpeg->wait());
    state_->hasFrames = true;
}

void VideoWriter::finish() {
    if (!state_->hasFrames) throw Error({toUtf8(state_->path)}, "cannot write a video with no frames");
    const platform::Process::Outcome outcome = state_->ffmpeg->wait();
    std::error_code fault;
    const bool wroteNothing = std::filesystem::is_empty(state_->file.temporaryPath(), fault);
    if (outcome.status != 0 || wroteNothing) throw ffmpegFailure(state_->path, outcome);
    state_->file.commit();
}

}  // namespace raytoy::io
