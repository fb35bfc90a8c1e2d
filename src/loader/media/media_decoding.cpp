#include "loader/media/media_decoding.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/sound_reader.h"
#include "io/video_reader.h"
#include "loader/media/image_texels.h"
#include "loader/media/placeholders.h"

namespace raytoy::loader {
namespace {

/// Each frame of a GIF has a graphic control block. A still GIF is read without ffmpeg.
bool isStillGif(const Path& file, FileSource& disk) {
    if (isSoundOrVideo(file)) return false;
    const std::string bytes = disk.read(file, limits::imageFileBytes);
    constexpr std::string_view block = "\x21\xF9\x04";
    return bytes.find(block) == bytes.rfind(block);
}

class MediaDecoder {
public:
    MediaDecoder(Project& project, const LoadOptions& options, io::DiskFiles& disk,
                 const std::map<Path, Path>& onDisk, const DecodedMedia& earlier, Diagnostics& warnings)
        : project_(project),
          options_(options),
          disk_(disk),
          onDisk_(onDisk),
          earlier_(earlier),
          warnings_(warnings) {}

    DecodedMedia run() {
        project_.trackFile = options_.wiring.audio;
        if (!project_.trackFile.empty()) project_.track = trackOf(realFiles({project_.trackFile}));
        for (Pass& pass : project_.passes) {
            for (Input& input : pass.inputs) {
                if (auto* media = std::get_if<Media>(&input.source)) decode(*media);
            }
        }
        warnOfMissingSources();
        return std::move(decoded_);
    }

private:
    /// Empty if one is missing and a placeholder is used.
    std::vector<Path> realFiles(const std::vector<Path>& names) {
        std::vector<Path> files;
        for (const Path& file : names) {
            files.push_back(realPathOf(file, onDisk_));
            if (!files.back().empty()) continue;
            addUnique(warnings_, {warningAt({toUtf8(file)},
                                            "a stand-in takes the place of this texture; put it beside "
                                            "the PNG, or name its folder with --media")});
            return {};
        }
        return files;
    }

    Decoded cached(std::string key, const std::vector<Path>& files,
                   const std::function<void(Decoded&)>& make) {
        for (const Path& file : files) {
            disk_.kind(file);
            const io::FileStamp& stamp = disk_.dependencies().paths.at(file);
            key += fmt::format(" {} {} {} {}", toUtf8(file), stamp.size, stamp.modified, stamp.identity);
        }
        const auto [entry, isNew] =
            decoded_.try_emplace(key, earlier_.contains(key) ? earlier_.at(key) : Decoded());
        if (isNew && !earlier_.contains(key)) make(entry->second);
        addUnique(warnings_, entry->second.warnings);
        return entry->second;
    }

    /// Turns the faults of `open` into warnings.
    void tryFile(const Path& file, std::string_view instead, Decoded& made,
                 const std::function<void()>& open) const {
        const Diagnostics faults = attempt([&] {
            const FileKind kind = disk_.kind(file);
            if (kind != FileKind::Regular)
                throw Error(kind == FileKind::Missing ? "no such file" : "not a regular file");
            open();
        });
        for (const Diagnostic& fault : faults)
            made.warnings.push_back(warningAt({toUtf8(file)}, fmt::format("{}; {}", fault.message, instead)));
    }

    std::shared_ptr<const sound::Track> trackOf(const std::vector<Path>& files) {
        if (files.empty()) return nullptr;
        return cached("sound", files,
                      [&](Decoded& made) {
                          tryFile(files[0], "silence takes its place", made,
                                  [&] { made.track = io::decodeTrack(files[0], made.warnings); });
                      })
            .track;
    }

    Texels openVideo(const Media& media, const std::vector<Path>& files, double rate, Decoded& made) {
        io::OpenedVideo opened;
        tryFile(files[0], "a still picture takes its place", made, [&] {
            opened = media.pattern.empty() ? io::openVideo(files[0], made.warnings)
                                           : io::openSequence(files, rate);
        });
        made.video = opened.video;
        if (!made.video)
            return isSoundOrVideo(files[0]) || !media.pattern.empty() ? makePlaceholder(media)
                                                                      : decodeFiles(media, files, disk_);
        if (media.flip) opened.firstFrame.flipRows();
        return {media.kind, std::move(opened.firstFrame)};
    }

    void decode(Media& media) {
        const std::vector<Path> files = realFiles(media.files);
        if (media.content == MediaKind::Sound) {
            media.track = media.files.empty() ? project_.track : trackOf(files);
            const std::string key = fmt::format("silence {} {} {}", static_cast<int>(media.kind),
                                                static_cast<int>(media.layout), media.columns);
            media.texels = cached(key, {}, [&](Decoded& made) {
                               made.texels = std::make_shared<const Texels>(
                                   Texels{media.kind, sound::textureOf({}, media.layout, media.columns)});
                           }).texels;
            return;
        }
        const double chosenRate = options_.wiring.sequenceRate;
        const double rate = chosenRate > 0 && !media.pattern.empty() ? chosenRate : defaultSequenceRate;
        const std::string key = fmt::format("{} {} {} {} {} {}", static_cast<int>(media.kind),
                                            static_cast<int>(media.placeholder), media.flip,
                                            project_.decodesSrgb, media.pattern.empty(), rate);
        const Decoded decoded = cached(key, files, [&](Decoded& made) {
            const bool moves = !files.empty() && media.content == MediaKind::Video &&
                               (!media.pattern.empty() || !isStillGif(files[0], disk_));
            Texels texels = files.empty() ? makePlaceholder(media)
                            : moves       ? openVideo(media, files, rate, made)
                                          : decodeFiles(media, files, disk_);
            // OpenGL decodes the later frames, which it does only for bytes.
            const bool isSrgb =
                project_.decodesSrgb && (!made.video || texels.image.type() == SampleType::Byte);
            made.texels =
                std::make_shared<const Texels>(isSrgb ? takenAsSrgb(std::move(texels)) : std::move(texels));
        });
        media.texels = decoded.texels;
        media.video = decoded.video;
        if (!media.video && !files.empty()) media.content = MediaKind::Still;
    }

    void warnOfMissingSources() {
        const bool hasSound = options_.hasMicrophone || !project_.trackFile.empty();
        for (const Pass& pass : project_.passes) {
            const auto warn = [&](const std::string& message) {
                addUnique(warnings_, {warningAt(pass.fragment.locationOf({}), message)});
            };
            const auto hears = [](const auto& fed) { return followsSound(fed.second.feed); };
            bool isSilent = !project_.leadingTrack() && std::ranges::any_of(pass.feeds, hears);
            for (const Input& input : pass.inputs) {
                const auto* media = std::get_if<Media>(&input.source);
                if (!media) continue;
                const std::string missing =
                    isBuiltInSource(media->label) ? "" : fmt::format(" for \"{}\"", media->label);
                if (media->takesCamera() && !options_.hasCamera) {
                    warn(fmt::format(
                        "{0} reads a still picture as a stand-in{1}; drop a video on the window, use "
                        "--texture {0}=FILE, or choose a camera under Devices",
                        input.uniform, missing));
                }
                isSilent = isSilent || media->takesMicrophone();
            }
            if (isSilent && !hasSound) {
                addUnique(warnings_,
                          {warningAt(project_.passes.back().fragment.locationOf({}),
                                     "the shader listens to sound and gets silence; drop a track on the "
                                     "window, use --audio FILE, or choose a microphone under Devices")});
            }
        }
    }

    Project& project_;
    const LoadOptions& options_;
    io::DiskFiles& disk_;
    const std::map<Path, Path>& onDisk_;
    const DecodedMedia& earlier_;
    Diagnostics& warnings_;
    DecodedMedia decoded_;
};

}  // namespace

DecodedMedia decodeMedia(Project& project, const LoadOptions& options, io::DiskFiles& disk,
                         const std::map<Path, Path>& onDisk, const DecodedMedia& earlier,
                         Diagnostics& warnings) {
    return MediaDecoder(project, options, disk, onDisk, earlier, warnings).run();
}

}  // namespace raytoy::loader
