#include "convert/shadertoy_form.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "convert/credits.h"
#include "convert/media_files.h"
#include "convert/original.h"
#include "convert/shadertoy_code.h"
#include "dialects/shadertoy_export.h"
#include "glsl/export/readable_text.h"

namespace raytoy::convert {
namespace {

using Json = nlohmann::ordered_json;

class ShadertoyWriter {
public:
    explicit ShadertoyWriter(const Original& original)
        : original_(original), project_(original.project()), credits_(original) {}

    Conversion run() {
        refuseCompute(original_);
        refuseBands(original_, "Shadertoy", result_.warnings);
        refuseTrack(original_, "Shadertoy", result_.warnings);
        assignOutputs();
        const size_t picture = project_.passes.size() - 1;
        for (size_t pass = 0; pass <= picture; ++pass) addPass(pass);
        if (outputs_.contains(picture)) {
            const Input shown = {"iChannel0", PassOutput{picture}, {Filter::Nearest, Filter::Nearest}};
            addTab("image", "Image",
                   "void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n    fragColor = "
                   "texelFetch(iChannel0, ivec2(fragCoord), 0);\n}\n",
                   Json::array({inputOf(picture, shown, 0)}), imageId);
        }
        // The site lists the picture first.
        std::rotate(tabs_.begin(), tabs_.end() - 1, tabs_.end());
        std::rotate(result_.parts.begin(), result_.parts.end() - 1, result_.parts.end());
        const Json info = {{"id", ""},
                           {"name", project_.title},
                           {"username", original_.keepsCredits ? project_.author : ""},
                           {"description", join(credits_.lines(), "\n")},
                           {"tags", Json::array()}};
        result_.text = Json{{"ver", "0.1"}, {"info", info}, {"renderpass", tabs_}}.dump(
                           1, '\t', false, Json::error_handler_t::replace) +
                       "\n";
        return std::move(result_);
    }

private:
    static constexpr std::string_view imageId = "4dfGRr";

    /// A picture that is read again has to be a buffer.
    void assignOutputs() {
        size_t buffers = 0;
        bool hasCube = false;
        for (size_t index = 0; index < project_.passes.size(); ++index) {
            const Pass& pass = project_.passes[index];
            if (pass.sound || (index + 1 == project_.passes.size() && !isReadByAnyPass(original_, index)))
                continue;
            if (pass.cube ? std::exchange(hasCube, true) : ++buffers == dialects::standardOutputs.size()) {
                throw Error(
                    placeOf(pass, pass.name),
                    fmt::format("the pass '{}' is one too many: Shadertoy has four buffers and one cube",
                                pass.name));
            }
            outputs_[index] =
                pass.cube ? &dialects::standardOutputs.back() : &dialects::standardOutputs.at(buffers - 1);
        }
    }

    void addTab(std::string_view type, std::string_view name, const std::string& code, const Json& inputs,
                std::string_view id) {
        Json outputs = Json::array();
        if (!id.empty()) outputs.push_back({{"id", id}, {"channel", 0}});
        tabs_.push_back({{"inputs", inputs},
                         {"outputs", outputs},
                         {"code", code},
                         {"name", name},
                         {"description", ""},
                         {"type", type}});
        result_.parts.push_back({std::string(name), code});
    }

    void addPass(size_t index) {
        const Pass& pass = project_.passes[index];
        ShadertoyCode tab = shadertoyCodeOf(original_, index, true);
        takeUniforms(tab.code);
        std::string code = glsl::readableText(tab.code, {{}, credits_.omittedComments()});
        if (index + 1 == project_.passes.size()) code.insert(0, credits_.missingFrom(code, "// "));
        Json inputs = Json::array();
        for (size_t channel = 0; channel < tab.channels.size(); ++channel) {
            const Input* input = tab.channels.at(channel);
            if (input && !std::holds_alternative<Unbound>(input->source))
                inputs.push_back(inputOf(index, *input, channel));
        }
        if (pass.sound) return addTab("sound", "Sound", code, inputs, "");
        if (!outputs_.contains(index)) return addTab("image", "Image", code, inputs, imageId);
        addTab(pass.cube ? "cubemap" : "buffer", outputs_.at(index)->name, code, inputs,
               outputs_.at(index)->siteId);
    }

    Json inputOf(size_t pass, const Input& input, size_t channel) {
        const SourceLocation place = placeOf(project_.passes[pass], input.uniform);
        const auto* media = std::get_if<Media>(&input.source);
        if (input.sampling.wrap == Wrap::Mirror && media && media->kind != TextureKind::Plane &&
            media->kind != TextureKind::Cube)
            throw Error(place, fmt::format("'{}' repeats in mirror image, which Shadertoy's channels cannot",
                                           input.uniform));
        Json stored = {{"id", ""}, {"filepath", ""}, {"type", "keyboard"}, {"channel", channel}};
        stored["sampler"] = {{"filter", filterNames.at(static_cast<size_t>(input.sampling.minify))},
                             {"wrap", input.sampling.wrap == Wrap::Repeat ? "repeat" : "clamp"},
                             {"vflip", "true"},
                             {"srgb", "false"},
                             {"internal", "byte"}};
        stored["published"] = 1;
        if (const auto* output = std::get_if<PassOutput>(&input.source)) {
            stored["id"] = outputs_.at(output->pass)->siteId;
            stored["type"] = project_.passes[output->pass].cube ? "cubemap" : "buffer";
        } else if (media) {
            describeMedia(*media, input.uniform, place, stored);
        }
        return stored;
    }

    void describeMedia(const Media& media, const std::string& sampler, const SourceLocation& place,
                       Json& stored) {
        const auto warn = [&](std::string_view text) {
            addUnique(result_.warnings, {warningAt(place, fmt::format("'{}' {}", sampler, text))});
        };
        const bool isSound = media.content == MediaKind::Sound;
        const bool hasOtherLayout = isSound && media.layout != sound::Layout::Shadertoy;
        if (hasOtherLayout && media.track)
            throw Error(
                place,
                fmt::format("'{}' reads the track in a form that Shadertoy's audio texture does not have",
                            sampler));
        const bool isSilence = hasOtherLayout && media.kind != TextureKind::Line;
        if (hasOtherLayout)
            warn(isSilence ? "reads silence on Shadertoy"
                           : "reads Shadertoy's spectrum, which has another scale");
        const bool isMoving = media.video || (media.content == MediaKind::Video && media.files.empty());
        stored["type"] = isSound && !isSilence               ? "music"
                         : isMoving                          ? "video"
                         : media.kind == TextureKind::Cube   ? "cubemap"
                         : media.kind == TextureKind::Volume ? "volume"
                                                             : "texture";
        stored["sampler"]["vflip"] = media.flip ? "true" : "false";
        if (!media.siteAddress.empty() && !(isSound && media.files.empty() && media.track)) {
            stored["id"] = media.siteId;
            stored["filepath"] = media.siteAddress;
            for (const Path& file : media.files)
                result_.media[file.filename()] = bytesOfFile(original_, file);
        } else if (isSound && !isSilence && !media.track) {
            stored["type"] = "mic";
        } else if (media.takesCamera()) {
            stored["type"] = "webcam";
        } else {
            const MediaFile file =
                media.takesMicrophone() && media.track
                    ? MediaFile{addFileCopy(original_, project_.trackFile, result_.media), false}
                    : addMediaFiles(original_, media, true, result_.media);
            stored["filepath"] = file.name;
            stored["sampler"]["vflip"] = file.flip ? "true" : "false";
            if (!isSilence && media.placeholder != Placeholder::Transparent)
                warn(
                    fmt::format("reads {}, which goes beside the export; the site takes no files, so choose "
                                "one of its own there",
                                file.name));
        }
    }

    const Original& original_;
    const Project& project_;
    const Credits credits_;
    std::map<size_t, const dialects::StandardOutput*> outputs_;
    std::vector<Json> tabs_;
    Conversion result_;
};

}  // namespace

Conversion shadertoyForm(const Original& original) {
    return ShadertoyWriter(original).run();
}

}  // namespace raytoy::convert
