#include "io/sound_reader.h"

#include <algorithm>
#include <fstream>
#include <mutex>

#include "base/stated_limits.h"
#include "io/ffmpeg.h"
#include "io/hidden_name.h"
#include "io/native_file.h"

namespace raytoy::io {
namespace {

using sound::Sample;

class StoredTrack : public sound::Track {
public:
    StoredTrack() : path_(std::filesystem::temp_directory_path() / makeHiddenName()) {
        file_.open(path_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
        if (!file_) throw fileError(path_, "write", lastFault());
        // Where an open file can be removed, even a kill leaves nothing behind.
        remove();
    }
    StoredTrack(const StoredTrack&) = delete;
    StoredTrack& operator=(const StoredTrack&) = delete;
    ~StoredTrack() override {
        file_.close();
        remove();
    }

    /// All but the last call must bring whole peaks.
    void append(std::span<Sample> samples) {
        // A float file can hold NaN, which would never leave the integrated spectrum. Overloads are kept.
        for (Sample& sample : samples) {
            if (!std::isfinite(sample.left + sample.right)) sample = sound::clamped(sample);
        }
        file_.write(reinterpret_cast<const char*>(samples.data()),
                    static_cast<std::streamsize>(samples.size_bytes()));
        if (!file_.flush()) throw fileError(path_.parent_path(), "store decoded sound here", lastFault());
        const sound::Peaks more = sound::peaksOf(samples);
        peaks.insert(peaks.end(), more.begin(), more.end());
        length += std::ssize(samples);
    }

    void read(int64_t first, std::span<Sample> samples) const override {
        std::fill(samples.begin(), samples.end(), Sample{});
        const std::lock_guard lock(mutex_);
        for (int64_t done = std::max<int64_t>(-first, 0); done < std::ssize(samples);) {
            const int64_t place = (first + done) % length;
            const int64_t count = std::min<int64_t>(std::ssize(samples) - done, length - place);
            file_.seekg(place * int64_t{sizeof(Sample)});
            file_.read(reinterpret_cast<char*>(samples.data() + done), count * int64_t{sizeof(Sample)});
            done += count;
        }
    }

private:
    void remove() const {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    Path path_;
    mutable std::mutex mutex_;
    mutable std::fstream file_;
};

}  // namespace

std::shared_ptr<const sound::Track> decodeTrack(const Path& file, Diagnostics& warnings) {
    platform::Arguments arguments = ffmpegInput(file);
    // ffmpeg's own way from mono to stereo would make it 3 dB softer.
    addWords(arguments, fmt::format("-vn -sn -af aformat=sample_fmts=flt:channel_layouts=stereo|mono,"
                                    "pan=stereo|FL=FL+FC|FR=FR+FC -ar {} -f f32le pipe:1",
                                    sound::sampleRate));
    Decoder decoder("ffmpeg", arguments, toUtf8(file));
    auto track = std::make_shared<StoredTrack>();
    std::vector<Sample> samples(size_t{64} * sound::samplesPerPeak);
    const std::span<char> bytes(reinterpret_cast<char*>(samples.data()), samples.size() * sizeof(Sample));
    while (const size_t count = decoder.read(bytes) / sizeof(Sample)) {
        track->append(std::span(samples).first(count));
        if (track->length > limits::trackSeconds * sound::sampleRate)
            throw decoder.failure(
                fmt::format("the sound is longer than the limit of {} hours", limits::trackSeconds / 3600));
    }
    decoder.finish();
    if (track->length == 0) throw decoder.failure("no sound can be read from this file");
    addUnique(warnings, decoder.warnings());
    return track;
}

}  // namespace raytoy::io
