#include "convert/page_form.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/stated_limits.h"
#include "convert/credits.h"
#include "convert/media_files.h"
#include "convert/original.h"
#include "convert/stage_code.h"
#include "glsl/export/readable_text.h"
#include "glsl/export/web_glsl.h"
#include "io/zlib_compressor.h"
#include "platform/system.h"
#include "render/uniform_setter.h"

namespace raytoy::convert {
namespace {

using PageJson = nlohmann::json;

constexpr std::string_view pageTarget = "a web page";

std::string base64Of(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        uint32_t bits = 0;
        for (size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < group.size() ? static_cast<uint8_t>(group[index]) : 0U);
        for (size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

/// Without indentation, empty lines and comments. The page's files have comments only on lines of their own.
std::string pageFile(std::string_view name) {
    std::string text;
    const std::string whole =
        io::DiskFiles().read(platform::dataFolder() / "page" / toPath(name), limits::sourceBytes);
    for (const std::string_view line : splitLines(whole)) {
        if (!trim(line).empty() && !trim(line).starts_with("//")) text.append(trim(line)).append("\n");
    }
    return text;
}

PageJson jsonOfFormula(const SizeFormula& formula) {
    PageJson steps = PageJson::array();
    for (const SizeFormula::Step& step : formula.steps())
        steps.push_back({step.operation, step.name, step.value.value.empty() ? 0 : step.value.value[0]});
    return steps;
}

PageJson jsonOfAxes(const glsl::Annotation& rest) {
    const camera::Axes axes = camera::axesOf(rest);
    return {{"target", axes.target},   {"right", axes.right},       {"up", axes.up},
            {"forward", axes.forward}, {"distance", axes.distance}, {"flat", rest.flat}};
}

class PageWriter {
public:
    explicit PageWriter(const Original& original)
        : original_(original), project_(original.project()), credits_(original) {}

    Conversion run() {
        refuseCompute(original_);
        refuseBands(original_, pageTarget, result_.warnings);
        refuseTrack(original_, pageTarget, result_.warnings);
        PageJson shader = {
            {"title", project_.title}, {"credits", credits_.lines()}, {"controls", PageJson::array()}};
        for (size_t pass = 0; pass < project_.passes.size(); ++pass)
            shader["passes"].push_back(jsonOfPass(pass));
        for (const Control& control : original_.pipeline->controls)
            shader["controls"].push_back(jsonOfControl(control));
        shader["media"] = media_;
        shader["hostCamera"] = jsonOfAxes({.eye = project_.camera.eye, .target = project_.camera.target});
        shader["hostCamera"].update({{"leftHanded", project_.camera.leftHanded},
                                     {"cornerIsDirection", project_.camera.cornerIsDirection}});
        shader["animated"] = original_.pipeline->isAnimated(*original_.animation, {});
        shader["accumulates"] = original_.pipeline->accumulates();
        shader["speed"] = original_.animation->speed;
        if (const auto& loop = original_.animation->loop) shader["loop"] = {loop->begin, loop->end};
        if (const auto& size = project_.sizeInText) shader["size"] = {size->width, size->height};

        // With no `<` in it, no text of the user's can end the element that holds it.
        const std::string data =
            replaceAll(shader.dump(-1, ' ', false, PageJson::error_handler_t::replace), "<", "\\u003c");
        std::string script;
        for (const char* name : {"feeds.js", "renderer.js", "panel.js", "input.js", "main.js"})
            script += pageFile(name);
        if (project_.soundPass()) script += pageFile("sound.js");
        result_.text = fmt::format(
            "{}<script type=\"application/json\" id=\"shader\">{}</script>\n<script "
            "type=\"module\">\n{}start();\n</script>\n",
            pageFile("page.html"), data, script);
        result_.parts = {{"page", result_.text}};
        return std::move(result_);
    }

private:
    std::string textOfStage(const glsl::Code& stage) const {
        const glsl::Code code = glsl::forWebGl(translatedCode(stage, {.isForWeb = true}));
        return glsl::readableText(code, {{}, credits_.omittedComments()});
    }

    PageJson jsonOfPass(size_t index) {
        const Pass& pass = project_.passes[index];
        const render::BuiltPass& built = original_.pipeline->passes[index];
        glsl::Code vertex = neededCode(pass.vertex, "main");
        glsl::Code fragment = neededCode(pass.fragment, "main");
        glsl::pairVaryingsByName(vertex, fragment);
        PageJson stored = {{"name", pass.name},
                           {"fragment", textOfStage(fragment)},
                           {"vertex", textOfStage(vertex)},
                           {"kind", pass.sound  ? "sound"
                                    : pass.cube ? "cube"
                                                : "plane"},
                           {"format", pixelFormatNames.at(static_cast<size_t>(pass.format))},
                           {"history", static_cast<bool>(project_.graph.hasHistory[index])},
                           {"size", PageJson::array({jsonOfFormula(pass.width), jsonOfFormula(pass.height)})},
                           {"quad",
                            {quadRangeNames.at(static_cast<size_t>(project_.quad.value_or(built.quad.range))),
                             built.quad.mode, built.quad.count}},
                           {"values", render::controlValues(*original_.pipeline, index, {})},
                           {"feeds", PageJson::object()},
                           {"inputs", PageJson::object()}};
        for (const Control& control : original_.pipeline->controls) stored["values"].erase(control.name);
        for (const render::ActiveUniform& uniform : built.program->uniforms) {
            if (const FedUniform* fed = feedOf(original_, index, uniform.name))
                stored["feeds"][uniform.name] = {feedName(fed->feed), fed->input, fed->constant};
        }
        for (const Input* input : usedInputs(original_, index)) {
            PageJson& described = stored["inputs"][input->uniform];
            described = {{"minify", input->sampling.minify},
                         {"magnify", input->sampling.magnify},
                         {"wrap", input->sampling.wrap}};
            if (const auto* output = std::get_if<PassOutput>(&input->source))
                described["pass"] = output->pass;
            if (const auto* media = std::get_if<Media>(&input->source))
                described["media"] = indexOfMedia(*media, pass, input->uniform);
            if (std::holds_alternative<Keyboard>(input->source)) described["keyboard"] = true;
        }
        return stored;
    }

    size_t indexOfMedia(const Media& media, const Pass& pass, const std::string& sampler) {
        const SourceLocation place = placeOf(pass, sampler);
        if (media.video || media.track)
            throw Error(place, fmt::format("'{}' reads a {}, which an exported page cannot play", sampler,
                                           media.video ? "video" : "sound"));
        if (media.takesMicrophone() || media.takesCamera()) {
            addUnique(result_.warnings,
                      {warningAt(place, fmt::format("'{}' reads {} in the page", sampler,
                                                    media.takesCamera() ? "a still stand-in" : "silence"))});
        }
        const Texels& texels = *media.texels;
        const auto [known, isNew] = indices_.try_emplace(&texels, media_.size());
        if (!isNew) return known->second;
        const Size size = texels.image.size();
        PageJson stored = {{"kind", texels.kind},
                           {"size", {size.width, size.height / texels.layers, texels.layers}},
                           {"srgb", texels.srgb}};
        // A browser decodes these itself, and they are much smaller than their texels.
        const std::string bytes = media.files.size() == 1 && texels.kind == TextureKind::Plane
                                      ? bytesOfFile(original_, media.files[0])
                                      : "";
        const bool isPhoto =
            bytes.starts_with("\xFF\xD8") || bytes.starts_with("RIFF") || bytes.starts_with("\x89PNG");
        if (isPhoto && texels.image.type() == SampleType::Byte) {
            stored.update({{"file", base64Of(bytes)}, {"flip", media.flip}});
        } else {
            const Image rgba = rgbaOf(texels, false);
            stored.update(
                {{"texels", base64Of(io::ZlibCompressor(9).compress({rgba.at<char>(), rgba.byteCount()}))},
                 {"isFloat", rgba.type() == SampleType::Float}});
        }
        media_.push_back(std::move(stored));
        return known->second;
    }

    PageJson jsonOfControl(const Control& control) const {
        constexpr std::array kinds = {"number", "toggle", "choice", "color", "direction", "camera"};
        const glsl::Annotation& note = control.annotation;
        PageJson stored = {{"name", control.name},
                           {"label", control.label()},
                           {"tooltip", note.tooltip},
                           {"kind", note.isEvent ? "event" : kinds.at(static_cast<size_t>(control.kind))},
                           {"whole", control.type.scalar != glsl::Scalar::Float},
                           {"step", note.step},
                           {"log", note.logarithmic},
                           {"value", control.valueIn(original_.values)}};
        if (note.range) stored["range"] = *note.range;
        if (control.kind == ControlKind::Camera) stored["axes"] = jsonOfAxes(note);
        for (size_t index = 0; index < note.choices.size(); ++index)
            stored["choices"].push_back({note.choices[index], control.choiceValue(index)});
        const Automation* automation = keysOf(original_, control);
        stored["fed"] =
            control.guessedFeed && !automation && &control.valueIn(original_.values) == &control.initial;
        if (!automation) return stored;
        stored["value"] = automation->keys.back().value;
        stored["pieces"] = PageJson::array();
        for (const CurvePiece& piece : piecesOf(control, *automation))
            stored["pieces"].push_back({piece.begin, piece.end, piece.coefficients});
        return stored;
    }

    const Original& original_;
    const Project& project_;
    const Credits credits_;
    std::vector<PageJson> media_;
    std::map<const Texels*, size_t> indices_;
    Conversion result_;
};

}  // namespace

Conversion pageForm(const Original& original) {
    return PageWriter(original).run();
}

}  // namespace raytoy::convert
