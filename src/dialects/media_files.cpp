#include "dialects/media_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/file_formats.h"
#include "base/find_file.h"
#include "base/numbered_name.h"

namespace raytoy::dialects {
namespace {

struct StockTexture {
    std::string_view nameStart;
    Placeholder placeholder;
};

/// Shadertoy's by the first digits of their names, then Bonzomatic's.
constexpr std::array<StockTexture, 10> stockTextures = {{{"f735bee5", Placeholder::RgbaNoise256},
                                                         {"3083c722", Placeholder::RgbaNoise64},
                                                         {"0c7bf5fe", Placeholder::GreyNoise256},
                                                         {"0a405623", Placeholder::GreyNoise64},
                                                         {"cb49c003", Placeholder::BlueNoise},
                                                         {"85a6d686", Placeholder::Bayer},
                                                         {"08b42b43", Placeholder::FontAtlas},
                                                         {"27012b4e", Placeholder::GreyVolume},
                                                         {"checker.png", Placeholder::Checker},
                                                         {"noise.png", Placeholder::RgbaNoise256}}};

Placeholder placeholderFor(std::string_view name, TextureKind kind) {
    if (kind == TextureKind::Cube) return Placeholder::Sky;
    const bool volume = kind == TextureKind::Volume;
    for (const StockTexture& each : stockTextures) {
        if (name.starts_with(each.nameStart) && volume == (each.placeholder == Placeholder::GreyVolume))
            return each.placeholder;
    }
    return volume ? Placeholder::RgbaVolume : Placeholder::Neutral;
}

std::string_view descriptionOf(Placeholder placeholder) {
    switch (placeholder) {
        case Placeholder::RgbaNoise256:
        case Placeholder::RgbaNoise64: return "colour noise";
        case Placeholder::GreyNoise256:
        case Placeholder::GreyNoise64: return "grey noise";
        case Placeholder::BlueNoise: return "blue noise";
        case Placeholder::GreyVolume:
        case Placeholder::RgbaVolume: return "a volume of noise";
        case Placeholder::Bayer: return "a Bayer matrix";
        case Placeholder::FontAtlas: return "a font atlas";
        case Placeholder::Checker: return "a checkerboard";
        case Placeholder::Sky: return "a plain sky";
        default: return "a neutral texture";
    }
}

/// In OpenGL's order. Empty if one is missing.
std::vector<Path> cubeFaces(const Path& path, FileSource& files) {
    using FaceNames = std::array<std::string_view, 6>;
    constexpr std::array<FaceNames, 5> namings = {{{"px", "nx", "py", "ny", "pz", "nz"},
                                                   {"posx", "negx", "posy", "negy", "posz", "negz"},
                                                   {"e", "w", "u", "d", "n", "s"},
                                                   {"east", "west", "up", "down", "north", "south"},
                                                   {"", "_1", "_2", "_3", "_4", "_5"}}};
    const bool isPattern = toUtf8(path.filename()).find("{}") != std::string::npos;
    const std::string pattern =
        isPattern ? toUtf8(path.filename()) : toUtf8(path.stem()) + "{}" + toUtf8(path.extension());
    for (const FaceNames& names : namings) {
        if (isPattern == names[0].empty()) continue;
        std::vector<Path> faces;
        for (const std::string_view name : names) {
            Path face = path.parent_path() / toPath(replaceAll(pattern, "{}", name));
            if (files.kind(face) == FileKind::Missing) break;
            faces.push_back(std::move(face));
        }
        if (faces.size() == names.size()) return faces;
        if (faces.size() == 1 && !isPattern) return std::vector<Path>(names.size(), path);
    }
    return {};
}

/// Sound fits a line or a plane, and video only a plane.
void takeContentFrom(const Path& path, Media& media) {
    const FileFormat* format = fileFormatOf(path);
    if (!format || (format->readable && media.kind != TextureKind::Plane)) return;
    media.content = format->kind;
    if (format->kind == MediaKind::Video) media.kind = TextureKind::Plane;
    if (format->kind != MediaKind::Sound) return;
    const Media sound = soundInput(media.kind);
    media.kind = sound.kind;
    media.layout = sound.layout;
    media.flip = false;
}

Media findMedia(const Path& path, TextureKind kind, FileSource& files) {
    Media media{.kind = kind, .flip = kind == TextureKind::Plane, .label = toUtf8(path.filename())};
    takeContentFrom(path, media);
    if (media.kind == TextureKind::Cube) {
        media.files = cubeFaces(path, files);
    } else if (files.kind(path) != FileKind::Missing) {
        media.files = {path};
    } else if (kind == TextureKind::Plane && !isSoundOrVideo(path) && hasFrameNumber(media.label)) {
        media.files = numberedFiles(path, files);
        media.content = MediaKind::Video;
        media.pattern = path;
    }
    return media;
}

}  // namespace

Media fileMedia(Load& load, const Path& path, TextureKind kind, const SourceLocation& place) {
    Media media = findMedia(path, endingOf(path) == ".bin" ? TextureKind::Volume : kind, load.files);
    if (!media.files.empty()) return media;
    if (isSoundOrVideo(path)) {
        load.warn({toUtf8(path)}, "no such file, so its channel has no sound or video of its own");
        return media;
    }
    throw Error(place,
                fmt::format("cannot find {} \"{}\"",
                            kind == TextureKind::Cube ? "the six faces of" : "the texture", toUtf8(path)));
}

Path referencedPath(Load& load, const glsl::Token& token, std::string_view spelling) {
    const Path& file = load.sources->files()[token.file].path;
    const Path folder = file.empty() ? load.shader.folder() : file.parent_path();
    const Path name = toPath(replaceAll(std::string(spelling), "\\", "/"));
    Path path = load.files.tidy(folder / name);
    // Editors start a path at the root of the workspace, which is some folder above.
    const bool isPattern =
        spelling.find("{}") != std::string_view::npos ||
        (hasFrameNumber(toUtf8(name.filename())) && load.files.kind(path) == FileKind::Missing);
    for (const Path& root : folderAndParents(load.files, folder, 4)) {
        const std::optional<Path> found =
            findIgnoringCase(load.files, root, isPattern ? name.parent_path() : name);
        if (!found) continue;
        path = isPattern ? *found / name.filename() : *found;
        break;
    }
    load.sources->addReference({token.file, spelling, path});
    return path;
}

Media referencedMedia(Load& load, const glsl::Token& token, std::string_view spelling, TextureKind kind) {
    return fileMedia(load, referencedPath(load, token, spelling), kind, load.sources->locationOf(token));
}

Media stockMedia(Load& load, std::string_view address, TextureKind kind, std::string_view reader) {
    // The rest of the address is never followed, so an export cannot reach files elsewhere.
    std::string name(address.substr(address.find_last_of("/\\:") + 1));
    std::erase_if(name, [](unsigned char letter) { return letter < ' ' || letter == '"'; });
    if (name.find_first_not_of('.') == std::string::npos) name = "unnamed";

    const Path beside = load.shader.folder();
    std::vector<Path> folders = {beside, beside / "media", beside / "media" / "a", beside / "textures"};
    for (const Path& folder : load.options.mediaFolders) {
        folders.insert(folders.end(), {folder, folder / "a", folder / "media" / "a"});
    }
    Media media;
    for (const Path& folder : folders) {
        media = findMedia(folder / toPath(name), kind, load.files);
        if (!media.files.empty()) break;
    }
    media.placeholder = placeholderFor(name, kind);
    if (address.starts_with("/media/") || address.starts_with("/presets/")) media.siteAddress = address;
    // The loader has the warning for sound and video, as the track or the camera may stand in.
    if (media.files.empty() && !isSoundOrVideo(toPath(name))) {
        media.content = MediaKind::Still;
        const std::string origin =
            address.starts_with("http") ? fmt::format(" from {}, which raytoy does not fetch", address) : "";
        load.warn(
            {toUtf8(load.shader.main)},
            fmt::format(
                "{} reads {} as a stand-in for \"{}\"{}; put that file beside this one, or in a media folder",
                reader, descriptionOf(media.placeholder), name, origin));
    }
    return media;
}

Media soundInput(TextureKind kind) {
    const bool isLine = kind == TextureKind::Line;
    return {.kind = isLine ? kind : TextureKind::Plane,
            .flip = false,
            .label = std::string(soundSource),
            .content = MediaKind::Sound,
            .layout = isLine ? sound::Layout::Fft : sound::Layout::Shadertoy};
}

Media cameraInput() {
    return {
        .placeholder = Placeholder::Neutral, .label = std::string(videoSource), .content = MediaKind::Video};
}

Sampling usualSampling(const Media& media) {
    // Mipmaps would be made anew for each frame. A GIF may as well be a still.
    const bool isGif = media.files.size() == 1 && !isSoundOrVideo(media.files[0]) && media.pattern.empty();
    if (media.content == MediaKind::Still || isGif) return {Filter::Mipmap, Filter::Linear, Wrap::Repeat};
    return {Filter::Linear, Filter::Linear, media.kind == TextureKind::Line ? Wrap::Repeat : Wrap::Clamp};
}

}  // namespace raytoy::dialects
