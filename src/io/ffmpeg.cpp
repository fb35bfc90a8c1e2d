#include "io/ffmpeg.h"

#include <fmt/format.h>
#include <utility>

namespace raytoy::io {

void addWords(platform::Arguments& arguments, std::string_view text) {
    for (const std::string_view word : split(text, ' ')) arguments.emplace_back(word);
}

platform::Arguments ffmpegInput(const Path& file) {
    // A playlist with a video's ending would otherwise be followed.
    return {"-protocol_whitelist",
            "file",
            "-format_whitelist",
            "mov,matroska,ogg,avi,gif,mpegts,mpeg,flv,asf,wav,w64,mp3,aac,aiff,flac,caf",
            "-i",
            ffmpegName(file)};
}

Decoder::Decoder(const std::string& program, const platform::Arguments& arguments, std::string name)
    : name_(std::move(name)) {
    if (!platform::isOnPath(program))
        throw Error({name_}, fmt::format("sound and video are read by {}, which is not on PATH", program));
    platform::Arguments command = {program, "-hide_banner", "-loglevel", "repeat+level+info"};
    if (program == "ffmpeg") addWords(command, "-nostdin -nostats");
    command.insert(command.end(), arguments.begin(), arguments.end());
    process_.emplace(command, platform::Process::Output::Data);
}

size_t Decoder::read(std::span<char> bytes, const KeepGoing& keepGoing) {
    size_t done = 0;
    while (done < bytes.size() && (!keepGoing || keepGoing())) {
        const std::optional<size_t> count = process_->readData(bytes.subspan(done));
        if (!count) break;
        done += *count;
    }
    return done;
}

std::optional<std::string> Decoder::logLineWith(std::string_view mark, const KeepGoing& keepGoing) {
    while (!keepGoing || keepGoing()) {
        const size_t end = log_.find('\n', logRead_);
        if (end == std::string::npos) {
            const std::optional<std::string> more = process_->readLog();
            if (!more) break;
            log_.erase(0, std::exchange(logRead_, 0)).append(*more);
            continue;
        }
        const size_t start = std::exchange(logRead_, end + 1);
        const std::string_view line = std::string_view(log_).substr(start, end - start);
        if (line.find(mark) != std::string_view::npos) return std::string(line);
        noteLine(line);
    }
    return std::nullopt;
}

void Decoder::noteLine(std::string_view line) {
    const auto has = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
    // ffmpeg has only a warning for a cut WAV or MP3.
    const bool isCut =
        has("[warning] ") && (has("Packet corrupt") || has("filesize and duration do not match"));
    if (!complaint_.empty() || !(has("[error] ") || has("[fatal] ") || isCut)) return;
    for (const std::string_view level : {"[error] ", "[fatal] ", "[warning] "}) {
        if (has(level)) line.remove_prefix(line.find(level) + level.size());
    }
    complaint_ = replaceAll(std::string(trim(line)), "file:" + name_ + ": ", "");
}

void Decoder::finish() {
    logLineWith("\n");
    const int status = process_->wait().status;
    if (status != 0 && complaint_.empty())
        complaint_ = fmt::format("the decoder stopped with status {}", status);
}

Error Decoder::failure(std::string_view what) const {
    return Error({name_}, complaint_.empty() ? std::string(what) : fmt::format("{} ({})", what, complaint_));
}

Diagnostics Decoder::warnings() const {
    if (complaint_.empty()) return {};
    return {warningAt(
        {name_}, fmt::format("the file is damaged or cut short ({}); what can be read is used", complaint_))};
}

}  // namespace raytoy::io
