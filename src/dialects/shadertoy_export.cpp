#include "dialects/shadertoy_export.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/stated_limits.h"
#include "dialects/json_field.h"
#include "dialects/json_text.h"
#include "dialects/media_files.h"
#include "dialects/shadertoy_tabs.h"

namespace raytoy::dialects {
namespace {

using Json = nlohmann::json;

/// Empty for an id that is none of Shadertoy's own.
std::string standardName(std::string_view id) {
    for (const StandardOutput& output : standardOutputs) {
        if (id == output.apiId || id == output.siteId) return std::string(output.name);
    }
    return {};
}

std::vector<Field> shadersOf(const Json& document, const std::string& file) {
    const Field top(document, file);
    if (document.is_array()) return top.items();
    return top["shaders"].isMissing() ? std::vector{top} : top["shaders"].items();
}

Field unwrapped(const Field& shader) {
    return shader["Shader"].isMissing() ? shader : shader["Shader"];
}

Sampling samplingOf(const Field& sampler) {
    const std::string filter = sampler["filter"].text();
    const Filter minify = filter == "nearest"  ? Filter::Nearest
                          : filter == "mipmap" ? Filter::Mipmap
                                               : Filter::Linear;
    return {minify, std::min(minify, Filter::Linear),
            sampler["wrap"].text() == "repeat" ? Wrap::Repeat : Wrap::Clamp};
}

class ExportReader {
public:
    ExportReader(Load& load, std::string name) : load_(load), name_(std::move(name)) {}

    void build(const Field& shader, Project& project) {
        if (!shader["Error"].isMissing()) {
            throw Error({name_}, "this is a failed download, which says: " + shader["Error"].text());
        }
        const Field passList = shader["renderpass"];
        if (passList.isMissing()) passList.fail("is missing, so this is no Shadertoy export");
        const std::vector<Field> passes = passList.items();
        if (passes.size() > limits::passes) {
            passList.fail(fmt::format("has more than the limit of {} passes", limits::passes));
        }
        std::vector<Field> drawn;
        for (const TabRole role :
             {TabRole::Common, TabRole::Sound, TabRole::Buffer, TabRole::Cube, TabRole::Image}) {
            for (const Field& pass : passes) {
                if (roleOf(pass) != role || !addTab(pass, role)) continue;
                drawn.push_back(pass);
            }
        }
        if (tabs_.empty() || tabs_.back().role != TabRole::Image)
            passList.fail("has no pass of type \"image\"");
        for (size_t index = 0; index < tabs_.size(); ++index) {
            for (const Field& input : drawn[index]["inputs"].items()) addInput(input, tabs_[index]);
        }
        buildTabs(load_, tabs_, common_, project);
    }

private:
    static TabRole roleOf(const Field& pass) {
        const std::string type = pass["type"].text();
        if (type == "image") return TabRole::Image;
        if (type == "buffer") return TabRole::Buffer;
        if (type == "cubemap") return TabRole::Cube;
        if (type == "common") return TabRole::Common;
        if (type == "sound") return TabRole::Sound;
        pass["type"].fail(fmt::format("is \"{}\", not image, buffer, cubemap, common or sound", type));
    }

    const glsl::SourceFile& addCode(const Field& pass, std::string_view tabName) {
        std::string name = fmt::format("{} ({})", name_, tabName);
        if (load_.sources->find(name)) pass.fail(fmt::format("is a second {} pass", tabName));
        if (pass["code"].isMissing()) pass["code"].fail("is missing");
        std::string code = pass["code"].text();
        checkFileSize(toPath(name), code.size(), limits::sourceBytes);
        return load_.sources->add(std::move(name), std::move(code));
    }

    /// Names in an export may be empty or odd, so the id counts first.
    std::string bufferName(const Field& pass, const std::string& id) const {
        if (std::string name = standardName(id); name.starts_with("Buffer")) return name;
        const TabName stated = tabNameOf(toPath(pass["name"].text()));
        const bool isTaken = std::ranges::find(tabs_, stated.title, &PassSource::name) != tabs_.end();
        if (id.empty() && stated.role == TabRole::Buffer && !isTaken) return stated.title;
        return fmt::format("Buffer {}", std::ranges::count(tabs_, TabRole::Buffer, &PassSource::role) + 1);
    }

    /// Returns whether it is a pass.
    bool addTab(const Field& pass, TabRole role) {
        if (role == TabRole::Common) {
            common_ = &addCode(pass, "Common");
            return false;
        }
        if (role == TabRole::Sound) {
            const glsl::SourceFile& code = addCode(pass, "Sound");
            if (!isUsableSoundTab(load_, code, common_)) return false;
            tabs_.push_back({"Sound", &code, role});
            return true;
        }
        const std::vector<Field> outputs = pass["outputs"].items();
        const std::string id = outputs.empty() ? std::string() : outputs[0]["id"].word();
        const std::string name = role == TabRole::Image  ? "Image"
                                 : role == TabRole::Cube ? "Cube A"
                                                         : bufferName(pass, id);
        if (role != TabRole::Image && !id.empty()) tabOfId_[id] = tabs_.size();
        tabs_.push_back({name, &addCode(pass, name), role});
        return true;
    }

    void readPassOutput(const Field& field, Input& input) {
        const std::string id = field["id"].word();
        const std::string name = standardName(id);
        const auto named = std::ranges::find(tabs_, name, &PassSource::name);
        if (const auto known = tabOfId_.find(id); known != tabOfId_.end()) {
            input.source = PassOutput{known->second};
        } else if (named != tabs_.end()) {
            input.source = PassOutput{static_cast<size_t>(named - tabs_.begin())};
        } else if (name.empty()) {
            field.fail(fmt::format("reads the unknown buffer id \"{}\"", id));
        } else {
            // Shadertoy keeps a channel's binding when the tab is closed.
            load_.warn({name_}, fmt::format("{} reads {} (buffer id {}), which the export does not have",
                                            input.uniform, name, id));
        }
    }

    Media readMedia(const Field& field, TextureKind kind, std::string_view reader) {
        const std::string address = field.either("src", "filepath").text();
        const Path local = toPath(address).lexically_normal();
        const bool isOwn = local.is_relative() && local.has_filename() && pathInside(local, {}) &&
                           address.find_first_of("\\:\"\r\n") == std::string::npos &&
                           load_.files.kind(load_.shader.folder() / local) == FileKind::Regular;
        Media media = isOwn ? fileMedia(load_, load_.shader.folder() / local, kind, {name_})
                            : stockMedia(load_, address, kind, reader);
        if (!media.siteAddress.empty()) media.siteId = field["id"].word();
        media.flip = kind != TextureKind::Volume && field["sampler"]["vflip"].word() == "true";
        return media;
    }

    /// A stream, a microphone or a webcam names no file, and gets `otherwise`.
    Media readSoundOrVideo(const Field& field, Media otherwise) {
        const Path address = toPath(field.either("src", "filepath").text());
        const bool hasFile = isSoundOrVideo(address) && fileFormatOf(address)->kind == otherwise.content;
        Media media = hasFile ? readMedia(field, TextureKind::Plane, {}) : std::move(otherwise);
        media.flip = media.content == MediaKind::Video && field["sampler"]["vflip"].word() == "true";
        return media;
    }

    void addInput(const Field& field, PassSource& tab) {
        const int channel = parseInteger(field["channel"].word()).value_or(-1);
        if (channel < 0 || channel > 3) field["channel"].fail("must be 0, 1, 2 or 3");
        Input input{fmt::format("iChannel{}", channel), Unbound{}, samplingOf(field["sampler"])};
        const std::string kind = field.either("ctype", "type").text();
        if (kind == "buffer" || (kind == "cubemap" && standardName(field["id"].word()) == "Cube A")) {
            readPassOutput(field, input);
        } else if (kind == "texture" || kind == "cubemap" || kind == "volume") {
            const TextureKind shape = kind == "texture"   ? TextureKind::Plane
                                      : kind == "cubemap" ? TextureKind::Cube
                                                          : TextureKind::Volume;
            input.source = readMedia(field, shape, fmt::format("{}'s {}", tab.name, input.uniform));
        } else if (kind == "keyboard") {
            input.source = Keyboard{};
        } else if (kind == "music" || kind == "musicstream" || kind == "mic") {
            input.source = readSoundOrVideo(field, soundInput());
        } else if (kind == "video" || kind == "webcam") {
            input.source = readSoundOrVideo(field, cameraInput());
        } else {
            field.fail(fmt::format("is of the unknown kind \"{}\"", kind));
        }
        bindInput(tab.inputs, std::move(input));
    }

    Load& load_;
    std::string name_;
    std::vector<PassSource> tabs_;
    std::map<std::string, size_t> tabOfId_;
    const glsl::SourceFile* common_ = nullptr;
};

}  // namespace

void buildExport(Load& load, Project& project) {
    const std::string file = toUtf8(load.shader.main);
    const Json document = parseJson(load.files.read(load.shader.main, limits::exportBytes), file);
    const std::vector<Field> shaders = shadersOf(document, file);
    const auto number = static_cast<size_t>(std::max(load.shader.exportNumber, 1));
    if (number > shaders.size()) {
        throw Error({file},
                    fmt::format("the export holds {} shaders, and so no shader {}", shaders.size(), number));
    }
    const Field shader = unwrapped(shaders[number - 1]);
    const Field info = shader["info"];
    if (!info["name"].text().empty()) project.title = info["name"].text();
    project.author = info["username"].text();
    if (load.notes.empty()) {
        load.notes = fmt::format("# {}\n\n{}{}\n", project.title,
                                 project.author.empty() ? "" : "By " + project.author + ".\n\n",
                                 info["description"].text());
    }
    ExportReader(load, shaders.size() > 1 ? fmt::format("{}#{}", file, number) : file).build(shader, project);
}

std::vector<std::string> titlesInExport(const std::string& text) try {
    const Json document = parseJson(text, {});
    std::vector<std::string> titles;
    for (const Field& shader : shadersOf(document, {})) {
        try {
            titles.push_back(unwrapped(shader)["info"]["name"].text());
        } catch (const Error&) {
            titles.emplace_back();  // It is listed all the same, and opening it gives the message.
        }
    }
    return titles;
} catch (const Error&) {
    return {};
}

std::string firstTitleInExport(const std::string& text) {
    constexpr size_t mostInfoBytes = 1 << 16;
    // Within the shader's code a quote is escaped, so this can only be the key.
    const size_t start = text.find('{', text.find("\"info\""));
    if (start == std::string::npos) return {};
    try {
        Json info;
        std::istringstream(text.substr(start, mostInfoBytes)) >> info;
        return info.value("name", "");
    } catch (const Json::exception&) {
        return {};  // It is listed all the same, and opening it gives the message.
    }
}

}  // namespace raytoy::dialects
