#include "dialects/channel_directives.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/stated_limits.h"
#include "dialects/media_files.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

template <typename Meaning, size_t Count>
using Words = std::array<std::pair<std::string_view, Meaning>, Count>;

constexpr Words<Filter, 6> filterWords = {{{"Nearest", Filter::Nearest},
                                           {"Linear", Filter::Linear},
                                           {"LinearMipMapLinear", Filter::Mipmap},
                                           {"LinearMipMapNearest", Filter::Mipmap},
                                           {"NearestMipMapLinear", Filter::Mipmap},
                                           {"NearestMipMapNearest", Filter::Mipmap}}};
constexpr Words<Wrap, 3> wrapWords = {
    {{"Repeat", Wrap::Repeat}, {"Clamp", Wrap::Clamp}, {"Mirror", Wrap::Mirror}}};
constexpr Words<TextureKind, 3> kindWords = {
    {{"Texture2D", TextureKind::Plane}, {"CubeMap", TextureKind::Cube}, {"Volume", TextureKind::Volume}}};
constexpr Words<bool, 2> flipWords = {{{"true", true}, {"false", false}}};

constexpr Sampling directiveSampling = {Filter::Linear, Filter::Linear, Wrap::Repeat};
constexpr std::string_view fileScheme = "file://";
constexpr std::string_view stockScheme = "stock://";

template <typename Meaning, size_t Count>
std::string_view wordFor(const Words<Meaning, Count>& words, Meaning meaning) {
    return std::ranges::find_if(words, [&](const auto& word) { return word.second == meaning; })->first;
}

/// Early versions of VS Code Shader Toy had a scheme for each kind of file.
std::string_view withoutFileScheme(std::string_view text) {
    for (const std::string_view scheme :
         {fileScheme, std::string_view("buf://"), std::string_view("glsl://")}) {
        if (text.starts_with(scheme)) return text.substr(scheme.size());
    }
    return text;
}

/// The text between a directive's quotes, as a view into its file.
struct Quoted {
    glsl::Token token;
    std::string_view text;
};

/// All that the directives say about one channel, which they may say in any order.
struct ChannelLines {
    std::optional<Quoted> source;
    Sampling sampling = directiveSampling;
    bool statesWrap = false;
    std::optional<TextureKind> kind;
    std::optional<bool> flip;
};

class ChannelReader {
public:
    ChannelReader(Load& load, const PassLookup& passes) : load_(load), passes_(passes) {}

    void read(const glsl::Tokens& line) {
        const std::optional<int> number = numberAfter(line[0].text, "iChannel");
        if (!number || *number >= limits::channels) {
            fail(line[0], fmt::format("the channels are #iChannel0 to #iChannel{}", limits::channels - 1));
        }
        ChannelLines& channel = channels_[std::string(line[0].text)];
        if (line.size() > 3 && line[1].is(":") && line[2].is(":")) {
            setProperty(channel, line[3], quotedAt(line, 4));
        } else {
            channel.source = quotedAt(line, 1);
        }
    }

    void bind(Pass& pass) {
        for (const auto& [name, channel] : channels_) {
            if (!channel.source) continue;
            Input input{name, Unbound{}, channel.sampling};
            const bool isPattern = channel.source->text.find("{}") != std::string_view::npos;
            setSource(input, *channel.source,
                      channel.kind.value_or(isPattern ? TextureKind::Cube : TextureKind::Plane));
            auto* media = std::get_if<Media>(&input.source);
            // VS Code Shader Toy takes a DDS for a table, whose first row lies at v = 0.
            if (media && channel.source->text.ends_with(".dds")) media->flip = false;
            const bool isSound = media && media->content == MediaKind::Sound;
            if (media && channel.flip && !isSound) media->flip = *channel.flip;
            // Repeated, the wave would blend into the spectrum.
            if (isSound && !channel.statesWrap) input.sampling.wrap = Wrap::Clamp;
            bindInput(pass.inputs, std::move(input));
        }
    }

private:
    [[noreturn]] void fail(const glsl::Token& token, std::string message) const {
        throw Error(load_.sources->locationOf(token), std::move(message));
    }

    Quoted quotedAt(const glsl::Tokens& line, size_t index) const {
        const glsl::Token& token = line[std::min(index, line.size() - 1)];
        if (token.kind == glsl::TokenKind::String)
            return {token, token.text.substr(1, token.text.size() - 2)};
        // GLSL has no single quotes, so their text comes from the file.
        const std::string_view file = load_.sources->files()[token.file].text;
        if (token.is("'")) {
            const std::string_view rest(token.text.data() + 1, file.data() + file.size());
            const size_t end = rest.find_first_of("'\r\n");
            if (end != std::string_view::npos && rest[end] == '\'') return {token, rest.substr(0, end)};
        }
        fail(token, fmt::format("#{} needs a value in quotes", line[0].text));
    }

    template <typename Meaning, size_t Count>
    Meaning meaningOf(const Words<Meaning, Count>& words, const Quoted& value) const {
        std::vector<std::string> known;
        for (const auto& [word, meaning] : words) {
            if (lowerCase(word) == lowerCase(value.text)) return meaning;
            known.emplace_back(word);
        }
        fail(value.token, fmt::format("\"{}\" is none of {}", value.text, join(known, ", ")));
    }

    void setProperty(ChannelLines& channel, const glsl::Token& property, const Quoted& value) const {
        if (property.is("MinFilter")) {
            channel.sampling.minify = meaningOf(filterWords, value);
        } else if (property.is("MagFilter")) {
            channel.sampling.magnify = std::min(meaningOf(filterWords, value), Filter::Linear);
        } else if (property.is("WrapMode")) {
            channel.sampling.wrap = meaningOf(wrapWords, value);
            channel.statesWrap = true;
        } else if (property.is("Type")) {
            channel.kind = meaningOf(kindWords, value);
        } else if (property.is("VFlip")) {
            channel.flip = meaningOf(flipWords, value);
        } else {
            fail(property, "a channel's properties are MinFilter, MagFilter, WrapMode, Type and VFlip");
        }
    }

    void setSource(Input& input, const Quoted& source, TextureKind kind) {
        std::string_view text = withoutFileScheme(source.text);
        if (text == "self") {
            input.source = PassOutput{passes_.self};
        } else if (text == keyboardSource) {
            input.source = Keyboard{};
        } else if (text == soundSource || text == videoSource) {
            input.source = text == soundSource ? soundInput() : cameraInput();
        } else if (text.find("://") != std::string_view::npos) {
            input.source = stockMedia(load_, text, kind, input.uniform);
        } else if (isFragmentName(toPath(text))) {
            input.source = passNamed(source.token, text);
        } else {
            input.source = referencedMedia(load_, source.token, text, kind);
        }
    }

    PassOutput passNamed(const glsl::Token& token, std::string_view spelling) {
        const Path path = referencedPath(load_, token, spelling);
        if (load_.files.kind(path) != FileKind::Regular) {
            fail(token, fmt::format("cannot find the shader \"{}\"", spelling));
        }
        return {passes_.ofFile(path)};
    }

    Load& load_;
    const PassLookup& passes_;
    std::map<std::string, ChannelLines> channels_;
};

std::string sourceText(const Input& input, const std::string& file) {
    if (!file.empty()) return std::string(fileScheme) + file;
    const auto* media = std::get_if<Media>(&input.source);
    if (!media) return "keyboard";
    const bool isStock = media->label != soundSource && media->label != videoSource;
    return isStock ? std::string(stockScheme) + media->label : media->label;
}

}  // namespace

void obeyChannelDirectives(Load& load, const std::vector<glsl::Tokens>& directives, const PassLookup& passes,
                           Pass& pass) {
    ChannelReader reader(load, passes);
    for (const glsl::Tokens& line : directives) {
        if (line[0].text.starts_with("iChannel")) reader.read(line);
    }
    reader.bind(pass);
}

Path vertexDirectiveFile(Load& load, const std::vector<glsl::Tokens>& directives) {
    for (const glsl::Tokens& line : directives) {
        if (!line[0].is("iVertex")) continue;
        if (line.size() < 2 || line[1].kind != glsl::TokenKind::String)
            throw Error(load.sources->locationOf(line[0]), "#iVertex needs a file name in double quotes");
        const std::string_view name = withoutFileScheme(line[1].text.substr(1, line[1].text.size() - 2));
        if (name != "default") return referencedPath(load, line[1], name);
    }
    return {};
}

std::string spellChannelDirectives(const Input& input, const std::string& file) {
    if (std::holds_alternative<Unbound>(input.source)) return {};
    std::string text = fmt::format("#{} \"{}\"\n", input.uniform, sourceText(input, file));
    const auto state = [&](std::string_view property, const auto& words, auto meaning, auto usual) {
        if (meaning != usual)
            text += fmt::format("#{}::{} \"{}\"\n", input.uniform, property, wordFor(words, meaning));
    };
    state("MinFilter", filterWords, input.sampling.minify, directiveSampling.minify);
    state("MagFilter", filterWords, input.sampling.magnify, directiveSampling.magnify);
    const auto* media = std::get_if<Media>(&input.source);
    const bool isSound = media && media->content == MediaKind::Sound;
    state("WrapMode", wrapWords, input.sampling.wrap, isSound ? Wrap::Clamp : directiveSampling.wrap);
    if (media && !isSound) {
        state("Type", kindWords, media->kind, TextureKind::Plane);
        state("VFlip", flipWords, media->flip, media->kind == TextureKind::Plane);
    }
    return text;
}

}  // namespace raytoy::dialects
