#include "io/video_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/read_ahead.h"

namespace raytoy::io {
namespace {

struct VideoFacts {
    Path file;
    Size size;
    /// When the first frame starts, on the file's own clock.
    double origin = 0;
    ReadAhead::Timing timing;
    double frameCount = 0;
};

class FileFrames : public FrameSource {
public:
    FileFrames(VideoFacts facts, bool flip) : facts_(std::move(facts)), flip_(flip) {}

    void seek(double time) override { seekTo_ = time; }

    std::optional<DecodedFrame> next(const KeepGoing& keepGoing, Diagnostics& warnings) override {
        std::optional<DecodedFrame> frame;
        for (const Diagnostic& fault :
             attempt([&] { frame = seekTo_ ? restart(keepGoing) : read(keepGoing); }))
            warnings.push_back(warningAt(fault.place, fault.message));
        if (decoder_) addUnique(warnings, decoder_->warnings());
        return frame;
    }

private:
    std::optional<DecodedFrame> read(const KeepGoing& keepGoing) {
        std::optional<DecodedFrame> frame = decoder_->next(keepGoing);
        if (frame) frame->start -= facts_.origin;
        return frame;
    }

    /// ffmpeg gives the frames that start after a time, and a frame can be of any length. So this starts a
    /// little earlier, and earlier again until it has the frame that covers the time.
    std::optional<DecodedFrame> restart(const KeepGoing& keepGoing) {
        const double time = *std::exchange(seekTo_, std::nullopt);
        for (double margin = 0.15; keepGoing(); margin *= 8) {
            platform::Arguments input = ffmpegInput(facts_.file);
            const bool seeks = time > margin;
            if (seeks) {
                input.insert(input.begin(), {"-seek_timestamp", "1", "-ss",
                                             fmt::format("{:.6f}", facts_.origin + time - margin)});
            }
            decoder_.emplace(input, toUtf8(facts_.file), flip_, facts_.size);
            std::optional<DecodedFrame> frame = read(keepGoing);
            if (!seeks || (frame && frame->start <= time)) return frame;
        }
        return std::nullopt;
    }

    VideoFacts facts_;
    bool flip_;
    std::optional<double> seekTo_;
    std::optional<FrameDecoder> decoder_;
};

/// Decodes a small video only once, as starting ffmpeg can take longer than a round of a short GIF.
class RememberedFrames : public FrameSource {
public:
    explicit RememberedFrames(std::unique_ptr<FrameSource> source) : source_(std::move(source)) {}

    void seek(double time) override {
        const auto later = std::ranges::upper_bound(frames_, time, {}, &DecodedFrame::start);
        next_ = static_cast<size_t>(std::max<ptrdiff_t>(later - frames_.begin() - 1, 0));
    }

    std::optional<DecodedFrame> next(const KeepGoing& keepGoing, Diagnostics& warnings) override {
        if (next_ < frames_.size()) return frames_[next_++];
        if (!source_) return std::nullopt;
        if (std::exchange(wasStopped_, false) || frames_.empty()) {
            frames_.clear();
            next_ = 0;
            source_->seek(0);
        }
        std::optional<DecodedFrame> frame = source_->next(keepGoing, warnings);
        if (frame) {
            frames_.push_back(*frame);
            ++next_;
        } else if (keepGoing()) {
            source_.reset();
        } else {
            wasStopped_ = true;
        }
        return frame;
    }

private:
    /// Null once it has given all its frames.
    std::unique_ptr<FrameSource> source_;
    std::vector<DecodedFrame> frames_;
    size_t next_ = 0;
    bool wasStopped_ = false;
};

class VideoFile : public Video {
public:
    explicit VideoFile(VideoFacts facts) : facts_(std::move(facts)) {}

    double seconds() const override { return facts_.timing.seconds; }
    std::unique_ptr<VideoReader> open(bool flip) const override {
        constexpr double mostRememberedBytes = 32 * limits::mebibyte;
        std::unique_ptr<FrameSource> frames = std::make_unique<FileFrames>(facts_, flip);
        if (facts_.frameCount * 4 * static_cast<double>(facts_.size.area()) <= mostRememberedBytes)
            frames = std::make_unique<RememberedFrames>(std::move(frames));
        return std::make_unique<ReadAhead>(std::move(frames), facts_.timing);
    }

private:
    VideoFacts facts_;
};

/// Finds where a video ends from its packets. Its header may be missing, be the sound's, or be of the file
/// before it was cut.
class PacketScan {
public:
    /// Takes a line of ffprobe's, such as `packet|pts=3|dts=1|duration=1|flags=K_`.
    void take(std::string_view line) {
        std::map<std::string_view, std::string_view> fields;
        for (const std::string_view field : split(line, '|')) {
            if (const size_t equals = field.find('='); equals != std::string_view::npos)
                fields[field.substr(0, equals)] = field.substr(equals + 1);
        }
        if (const auto parts = split(fields["time_base"], '/'); parts.size() == 2)
            tick_ = parseNumber(parts[0]).value_or(0) / parseNumber(parts[1]).value_or(1);
        const std::optional<double> start = parseNumber(fields[parseNumber(fields["pts"]) ? "pts" : "dts"]);
        // An edit list can mark packets as not to be shown.
        if (!start || fields["flags"].find('D') != std::string_view::npos) return;
        first_ = std::min(first_, *start);
        if (*start > last_) lastLength_ = parseNumber(fields["duration"]).value_or(0);
        last_ = std::max(last_, *start);
        ++count_;
    }

    double count() const { return count_; }

    ReadAhead::Timing timing() const {
        const double meanLength = count_ > 1 ? (last_ - first_) / (count_ - 1) : 0;
        const double seconds = (last_ - first_ + (lastLength_ > 0 ? lastLength_ : meanLength)) * tick_;
        // Matroska rounds to milliseconds. A coarser tick is a frame's own length, and so is exact.
        constexpr double millisecond = 1.001e-3;
        return {seconds > millisecond && std::isfinite(seconds) ? seconds : 1,
                2e-6 + (tick_ < millisecond ? tick_ / 2 : 0), 1.5};
    }

private:
    double tick_ = 0;
    /// In ticks.
    double first_ = HUGE_VAL;
    double last_ = -HUGE_VAL;
    double lastLength_ = 0;
    double count_ = 0;
};

PacketScan scanPackets(const Path& file, Diagnostics& warnings) {
    platform::Arguments arguments = ffmpegInput(file);
    addWords(arguments,
             "-select_streams V:0 -show_entries packet=pts,dts,duration,flags:stream=time_base -of compact");
    Decoder probe("ffprobe", arguments, toUtf8(file));
    PacketScan scan;
    std::string text;
    std::array<char, 16384> bytes{};
    while (const size_t count = probe.read(bytes)) {
        text.append(bytes.data(), count);
        const size_t whole = text.rfind('\n') + 1;
        for (const std::string_view line : splitLines(std::string_view(text).substr(0, whole)))
            scan.take(line);
        text.erase(0, whole);
    }
    probe.finish();
    addUnique(warnings, probe.warnings());
    return scan;
}

}  // namespace

OpenedVideo openVideo(const Path& file, Diagnostics& warnings) {
    std::optional<DecodedFrame> first;
    {
        FrameDecoder decoder(ffmpegInput(file), toUtf8(file), false);
        first = decoder.next();
        if (!first) decoder.finish();
        if (!first) throw decoder.failure("no video can be read from this file");
    }
    const PacketScan scan = scanPackets(file, warnings);
    return {std::make_shared<VideoFile>(
                VideoFacts{file, first->image->size(), first->start, scan.timing(), scan.count()}),
            first->image->copy()};
}

}  // namespace raytoy::io
