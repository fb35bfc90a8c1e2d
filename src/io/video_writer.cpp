#include "io/video_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <optional>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/write_file.h"
#include "platform/process.h"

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

std::string encoderOptions(VideoFormat format, Size size, int frameCount) {
    if (format == VideoFormat::Mp4) {
        return fmt::format("{} -c:v libx264 -crf 17 -movflags +faststart -f mp4", toBt709);
    }
    if (format == VideoFormat::WebM) {
        return fmt::format("{} -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm", toBt709);
    }
    return gifOptions(size, frameCount);
}

platform::Arguments ffmpegCommand(const Path& output, VideoFormat format, Size size, double framesPerSecond,
                                  int frameCount) {
    if (format == VideoFormat::Gif) framesPerSecond = nearestGifRate(framesPerSecond);
    // Without -xerror, ffmpeg can report success after failing to write the end of the file.
    const std::string options = fmt::format(
        "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format rgb24 -video_size {}x{} "
        "-framerate {} -i pipe:0 {} -fflags +bitexact -flags:v +bitexact",
        size.width, size.height, framesPerSecond, encoderOptions(format, size, frameCount));
    platform::Arguments command;
    for (const std::string_view word : split(options, ' ')) command.emplace_back(word);
    // The prefix keeps a leading dash from being an option, and a colon from naming a protocol.
    command.push_back("file:" + toUtf8(output));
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

VideoWriter::VideoWriter(const Path& path, VideoFormat format, Size size, double framesPerSecond,
                         int frameCount) {
    if (!platform::isOnPath("ffmpeg")) {
        throw Error({toUtf8(path)},
                    "cannot write a video: ffmpeg is not on PATH; install it, or write a sequence of PNGs");
    }
    state_ = std::make_unique<State>(path, encodedSize(size, format));
    state_->ffmpeg.emplace(
        ffmpegCommand(state_->file.temporaryPath(), format, state_->size, framesPerSecond, frameCount));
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
