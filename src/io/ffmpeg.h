#pragma once

#include <functional>

#include "base/diagnostic.h"
#include "platform/process.h"

namespace raytoy::io {

using KeepGoing = std::function<bool()>;

/// Appends the words of `text`, which must be raytoy's own.
void addWords(platform::Arguments& arguments, std::string_view text);

/// As ffmpeg must be given a file. The prefix keeps a leading dash from being an option, and a colon from
/// naming a protocol.
inline std::string ffmpegName(const Path& file) {
    return "file:" + toUtf8(file);
}

/// The options that open a user's file. Whatever it holds, it cannot lead to another file or to the network.
platform::Arguments ffmpegInput(const Path& file);

/// A run of ffmpeg or ffprobe whose standard output is read.
class Decoder {
public:
    /// `name` is what messages call the input. Throws an Error that names it if the program is missing.
    Decoder(const std::string& program, const platform::Arguments& arguments, std::string name);

    /// Fills `bytes`, unless the output ends or `keepGoing` says no. Returns how many it has read.
    size_t read(std::span<char> bytes, const KeepGoing& keepGoing = {});
    /// The next line of the log that has `mark` in it; nothing if the log ends or `keepGoing` says no.
    std::optional<std::string> logLineWith(std::string_view mark, const KeepGoing& keepGoing = {});
    /// Waits for the program to end.
    void finish();

    /// The first thing that it has said of damage; empty if nothing.
    const std::string& complaint() const { return complaint_; }
    /// For an input of which nothing could be read, and for one of which some could.
    Error failure(std::string_view what) const;
    Diagnostics warnings() const;

private:
    void noteLine(std::string_view line);

    std::string name_;
    std::optional<platform::Process> process_;
    std::string log_;
    size_t logRead_ = 0;
    std::string complaint_;
};

}  // namespace raytoy::io
