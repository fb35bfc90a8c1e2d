#include <fmt/format.h>

#include <algorithm>

#include "base/find_file.h"
#include "dialects/comment_headers.h"
#include "dialects/dialect.h"
#include "dialects/inputs.h"
#include "dialects/json5.h"
#include "dialects/json_field.h"
#include "dialects/json_text.h"
#include "dialects/media_files.h"
#include "dialects/passes.h"
#include "dialects/sandbox.h"

namespace raytoy::dialects {
namespace {

/// The settings in a file's first comment or in `.vedarc`, and the text that they were read from.
struct VedaSettings {
    const glsl::SourceFile* file = nullptr;
    std::string_view text;
    nlohmann::json json = nlohmann::json::object();

    Field operator[](const std::string& key) const { return Field(json, file ? file->name : "")[key]; }

    /// A path's spelling in the text, which a copy of the shader may have to change.
    std::string_view spellingOf(const Field& field) const {
        const std::string path = field.text();
        for (size_t at = text.find(path); !path.empty() && at != std::string_view::npos;
             at = text.find(path, at + 1)) {
            if (at > 0 && (text[at - 1] == '"' || text[at - 1] == '\'')) return text.substr(at, path.size());
        }
        field.fail("must be a file's name, with / between its parts");
    }

    glsl::Token place() const { return {.line = 1, .file = file->id}; }
};

VedaSettings parseVedaSettings(const glsl::SourceFile& file, std::string_view text) {
    const auto linesBefore = static_cast<size_t>(std::count(file.text.data(), text.data(), '\n'));
    return {&file, text, parseJson(std::string(linesBefore, '\n') + json5ToJson(text), file.name)};
}

/// The inside of a first comment that holds an object; empty if there is none.
std::string_view vedaHeaderOf(const glsl::SourceFile& file) {
    const auto isBlock = [](const glsl::Comment& each) { return each.text.starts_with("/*") && each.closed; };
    const auto comment = std::ranges::find_if(file.lexed.comments, isBlock);
    return comment == file.lexed.comments.end() ? std::string_view() : vedaHeaderIn(*comment);
}

Path findVedarc(const Path& folder, FileSource& files) {
    for (const Path& each : folderAndParents(files, folder, 3)) {
        if (files.kind(each / ".vedarc") == FileKind::Regular) return each / ".vedarc";
    }
    return {};
}

bool isVeda(const ShaderTraits& traits) {
    if (!traits.hasMain || (traits.declaredVersion && !traits.declaredVersion->es)) return false;
    if (!vedaHeaderOf(traits.file).empty() && !traits.uniforms.empty()) return true;
    const auto isSampler = [](const GlobalVariable& uniform) { return uniform.type == "sampler2D"; };
    return traits.declares("resolution") && std::ranges::any_of(traits.uniforms, isSampler) &&
           !findVedarc(traits.file.path.parent_path(), traits.files).empty();
}

void refuseGeometry(Load& load, const Field& pass, const Path& vertex) {
    if (!pass["MODEL"].isMissing())
        pass["MODEL"].fail("draws a 3D model, and raytoy draws full-screen shaders only");
    if (!vertex.empty() && countMentions(load.open(vertex).lexed.tokens, "vertexId") > 0) {
        throw Error(
            {toUtf8(vertex)},
            "this draws a point cloud of vertexCount vertices, and raytoy draws full-screen shaders only");
    }
}

/// VEDA shows its last pass, whether or not that has a target.
std::vector<PassSource> vedaPasses(Load& load, const VedaSettings& header, std::vector<Field>& fields) {
    static const nlohmann::json plain = nlohmann::json::object();
    fields = header["PASSES"].items();
    if (fields.empty()) fields.emplace_back(plain, "");
    std::vector<PassSource> sources;
    for (const Field& field : fields) {
        const auto fileOf = [&](const std::string& key) {
            return field[key].isMissing()
                       ? Path()
                       : referencedPath(load, header.place(), header.spellingOf(field[key]));
        };
        const bool isLast = &field == &fields.back();
        const std::string target = field["TARGET"].text();
        const Path fragment = fileOf("fs");
        sources.push_back({.name = isLast           ? "Image"
                                   : target.empty() ? fmt::format("Pass {}", sources.size())
                                                    : target,
                           .file = &load.open(fragment.empty() ? load.shader.main : fragment),
                           .role = isLast ? TabRole::Image : TabRole::Buffer,
                           .vertex = fileOf("vs")});
        refuseGeometry(load, field, sources.back().vertex);
        if (!field["WIDTH"].isMissing() || !field["HEIGHT"].isMissing())
            load.warn({header.file->name},
                      "WIDTH and HEIGHT are not supported; each pass has the picture's size");
    }
    return sources;
}

void bindVedaSamplers(Load& load, const VedaSettings& header, const std::string& lastTarget,
                      Project& project) {
    std::optional<VedaSettings> vedarc;
    const auto importOf = [&](const std::string& name) -> const VedaSettings* {
        if (!header["IMPORTED"][name].isMissing()) return &header;
        if (!vedarc) {
            const Path path = findVedarc(load.shader.folder(), load.files);
            vedarc = path.empty() ? VedaSettings() : parseVedaSettings(load.open(path), load.open(path).text);
            if (!path.empty()) project.sideFiles.push_back(path);
        }
        return (*vedarc)["IMPORTED"][name].isMissing() ? nullptr : &*vedarc;
    };
    for (Pass& pass : project.passes) {
        for (const Sampler& sampler : openSamplers(pass)) {
            const bool isTarget = std::ranges::count(project.passes, sampler.name, &Pass::name) > 0;
            if (sampler.name == "backbuffer" || sampler.name == lastTarget) {
                pass.inputs.push_back({sampler.name, PassOutput{project.passes.size() - 1}});
            } else if (const VedaSettings* settings = isTarget ? nullptr : importOf(sampler.name)) {
                const std::string_view path =
                    settings->spellingOf((*settings)["IMPORTED"][sampler.name]["PATH"]);
                pass.inputs.push_back(
                    {sampler.name, referencedMedia(load, settings->place(), path, sampler.kind)});
            } else if (!isTarget && (sampler.name == "spectrum" || sampler.name == "samples")) {
                pass.inputs.push_back({sampler.name, soundInput(), pixelSampling});
            } else if (!isTarget && sampler.name == "camera") {
                pass.inputs.push_back({sampler.name, cameraInput()});
            }
        }
        chooseSoundLayouts(pass, {{"spectrum", sound::Layout::Levels}, {"samples", sound::Layout::Wave}});
    }
}

void buildVeda(Load& load, const ShaderTraits& traits, Project& project) {
    const std::string_view text = vedaHeaderOf(traits.file);
    const VedaSettings header = text.empty() ? VedaSettings() : parseVedaSettings(traits.file, text);
    // A vertex shader of the same name is a sketch of its own, unless a pass names it.
    if (!load.options.wiring.vertex) load.shader.vertex.clear();
    project.keepsAlpha = false;
    std::vector<Field> fields;
    const std::vector<PassSource> sources = vedaPasses(load, header, fields);
    buildPasses(load, sources, {traits.webVersion()}, project);
    for (Pass& pass : project.passes) {
        addFeeds(pass, {{"time", Feed::Time},
                        {"resolution", Feed::Resolution},
                        {"mouse", Feed::PointerUnit},
                        {"mouseButtons", Feed::Button},
                        {"FRAMEINDEX", Feed::Frame}});
        // As a guess it stays a control, to which the user can give a value.
        if (traits.leavesToViewer("volume", {"float"}))
            pass.feeds["volume"] = {Feed::ByteLoudness, {}, FeedOrigin::Guess};
        const auto index =
            static_cast<size_t>(std::ranges::find(sources, pass.name, &PassSource::name) - sources.begin());
        if (index == sources.size()) continue;
        pass.feeds["PASSINDEX"] = {.feed = Feed::Constant, .constant = static_cast<double>(index)};
        pass.format = fields[index]["FLOAT"].word() == "true" ? PixelFormat::Float : PixelFormat::Byte;
    }
    bindVedaSamplers(load, header, fields.back()["TARGET"].text(), project);
}

}  // namespace

const Dialect vedaDialect = {"veda", "VEDA", isVeda, buildVeda};

}  // namespace raytoy::dialects
