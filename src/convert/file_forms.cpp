#include "convert/file_forms.h"

#include <fmt/format.h>

#include <cctype>

#include "convert/credits.h"
#include "convert/media_files.h"
#include "convert/original.h"
#include "convert/pass_files.h"
#include "glsl/export/globals.h"
#include "glsl/export/readable_text.h"
#include "glsl/minify/minify.h"
#include "glsl/preprocess/preprocessor.h"
#include "io/zlib_compressor.h"
#include "model/wiring_layers.h"

namespace raytoy::convert {
namespace {

/// One letter for each varying, which no stage uses for anything else that keeps its name.
std::map<std::string, std::string> shortVaryingNames(const PassCode& code) {
    std::map<std::string, std::string> names;
    if (!code.vertex) return names;
    const glsl::Globals globals(code.vertex->code);
    char letter = 'Z';
    for (const glsl::Global& global : globals.all) {
        const glsl::Symbol* symbol = globals.symbolOf(global);
        while (letter >= 'A' && code.declares(std::string(1, letter))) --letter;
        if (symbol && (symbol->storage == "out" || symbol->storage == "varying") && letter >= 'A' &&
            !symbol->name.starts_with("gl_") && !globals.code.has(global.type + 1, "{"))
            names[std::string(symbol->name)] = std::string(1, letter--);
    }
    return names;
}

class FileWriter {
public:
    FileWriter(const Original& original, CodeStyle style, std::optional<bool> rewrites, bool needsMedia)
        : original_(original),
          project_(original.project()),
          style_(style),
          rewrites_(rewrites),
          needsMedia_(needsMedia),
          credits_(original) {}

    Candidate run() {
        Conversion& bare = result_.bare;
        bare.takesWiring = true;
        refuseBands(original_, "a GLSL file", bare.warnings);
        for (size_t pass = 0; pass < project_.passes.size(); ++pass) {
            const bool isGenerated =
                pass > 0 && project_.passes[pass - 1].isCompute() &&
                project_.passes[pass].fragment.mainFile == project_.passes[pass - 1].fragment.mainFile;
            result_.expected.emplace_back();
            if (!isGenerated) addPass(pass);
        }
        if (bare.text.empty()) bare.text = std::move(bare.stages.extract("fs.comp").mapped());
        std::rotate(bare.parts.begin(), std::ranges::find(bare.parts, "fs.glsl", &TextPart::name),
                    bare.parts.end());
        // Only Bonzomatic's dialect reads images as sRGB.
        const bool keepsDialect = project_.decodesSrgb || (style_ < CodeStyle::Core &&
                                                           isShadertoyPass(project_, project_.passes.back()));
        wiring_.dialect = !keepsDialect ? "native" : project_.decodesSrgb ? project_.dialect : "shadertoy";
        if (project_.track && needsMedia_)
            wiring_.audio = toPath(addFileCopy(original_, project_.trackFile, media_));
        wiring_.sequenceRate = original_.loaded.options.wiring.sequenceRate;
        if (bare.stages.contains("vs.glsl")) wiring_.quad = original_.loaded.options.wiring.quad;
        result_.wired = bare;
        result_.wired.wiring = wiring_;
        result_.wired.media = media_;
        return std::move(result_);
    }

private:
    bool isPicture(size_t pass) const { return pass + 1 == project_.passes.size(); }

    /// The number keeps it apart from other passes, and from the names of devices.
    std::string nameOfPass(size_t pass) const {
        if (isPicture(pass) || project_.passes[pass].isCompute())
            return isPicture(pass) ? "Image" : project_.passes[pass].name;
        std::string name = project_.passes[pass].name;
        for (char& letter : name)
            letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 && letter > 0 ? letter : '_';
        return fmt::format("{}_{}", pass + 1, name.substr(0, 40));
    }

    void addPass(size_t index) {
        const Pass& pass = project_.passes[index];
        PassCode code = codeOfPass(original_, index, style_, !rewrites_);
        std::map<std::string, std::string> textures;
        for (const Input* input : usedInputs(original_, index)) addInput(index, *input, code, textures);
        for (const render::ActiveUniform& uniform : original_.pipeline->passes[index].program->uniforms) {
            const FedUniform* fed = feedOf(original_, index, uniform.name);
            if (fed) result_.expected.back().feeds[code.nameOf(uniform.name)] = fed->feed;
            if (!fed && uniform.type) result_.expected.back().controls.push_back(code.nameOf(uniform.name));
        }
        const std::string passName = isPicture(index) ? "" : nameOfPass(index);
        const Path file = isPicture(index)   ? "fs.glsl"
                          : pass.isCompute() ? "fs.comp"
                                             : Path("passes") / toPath(passName + ".glsl");
        if (!isPicture(index) && !pass.isCompute()) wiring_.buffers.push_back({passName, file});
        if (isReadByAnyPass(original_, index) && !pass.isCompute() && !pass.cube) {
            wiring_.targets.push_back({passName, pass.format,
                                       pass.width.text("$WIDTH", "$HEIGHT", original_.values),
                                       pass.height.text("$WIDTH", "$HEIGHT", original_.values)});
        }
        addFile(file, textOf(code, code.fragment, textures, isPicture(index) || pass.isCompute()));
        if (code.vertex) addFile("vs.glsl", textOf(code, *code.vertex, textures, false));
        const int version = code.fragment.code.version.number;
        if (style_ >= CodeStyle::Core && version > 330 && !rewrites_) {
            addUnique(
                result_.bare.warnings,
                {warningAt(placeOf(pass, pass.imageBindings.empty() ? "" : pass.imageBindings.begin()->first),
                           fmt::format("this needs more than GLSL 3.30, so the export states version {}",
                                       version))});
        }
    }

    void addFile(const Path& name, const std::string& text) {
        (name == "fs.glsl" ? result_.bare.text : result_.bare.stages[name]) = text;
        result_.bare.parts.push_back({toUtf8(name), text});
    }

    void addInput(size_t pass, Input input, const PassCode& code,
                  std::map<std::string, std::string>& textures) {
        input.uniform = code.nameOf(input.uniform);
        const auto* output = std::get_if<PassOutput>(&input.source);
        const auto* media = std::get_if<Media>(&input.source);
        const bool isComputed = output && project_.passes[output->pass].isCompute();
        const bool isNamed = code.declares(input.uniform.substr(0, input.uniform.find('['))) ||
                             code.declares("iChannelResolution") ||
                             code.declares(input.uniform + "Resolution");
        if (!isNamed || isComputed || !needsMedia_) return;
        result_.expected.back().inputs.push_back(input);
        std::string source = output                                           ? nameOfPass(output->pass)
                             : std::holds_alternative<Keyboard>(input.source) ? std::string(keyboardSource)
                                                                              : "";
        SamplingChoice sampling = {isPicture(pass) ? "" : nameOfPass(pass), input.uniform,
                                   input.sampling.minify, input.sampling.wrap};
        textures[input.uniform] = "";
        if (media && media->files.empty() && media->content != MediaKind::Still) {
            source = media->content == MediaKind::Sound ? soundSource : videoSource;
            if (media->content == MediaKind::Video) sampling.flip = media->flip;
        } else if (media) {
            std::map<Path, std::string> files;
            const MediaFile file = addMediaFiles(original_, *media, false, files);
            source = markedFile(toPath(file.name));
            sampling.flip = file.flip;
            media_.insert(files.begin(), files.end());
            if (style_ != CodeStyle::Own && code.supplied.empty() && !input.guessed &&
                !(project_.decodesSrgb && media->files.empty())) {
                textures[input.uniform] = "@texture " + file.name;
                result_.bare.media.insert(files.begin(), files.end());
            }
        }
        if (media && media->content == MediaKind::Sound)
            std::tie(sampling.layout, sampling.columns) = std::tie(media->layout, media->columns);
        wiring_.channels.push_back({sampling.pass, input.uniform, source});
        wiring_.sampling.push_back(std::move(sampling));
    }

    std::string versionLine(const glsl::Code& code, bool isSupplied) const {
        const bool states = style_ >= CodeStyle::Core ||
                            (!isSupplied && glsl::declaredVersion(code.sources->files()[code.mainFile]));
        const glsl::Version version = code.version;
        const std::string_view profile = version.es && version.number > 100 ? " es"
                                         : rewrites_                        ? ""
                                                                            : " core";
        return (states ? fmt::format("#version {}{}\n", version.number, profile) : "") +
               glsl::extensionLines(code);
    }

    std::string textOf(const PassCode& code, const BoundStage& stage,
                       std::map<std::string, std::string> annotations, bool hasCredits) const {
        for (const auto& [uniform, text] : stage.feedAnnotations) annotations[code.nameOf(uniform)] = text;
        const std::string head = versionLine(stage.code, !code.supplied.empty());
        if (!rewrites_) {
            for (const auto& [uniform, text] : stage.controlAnnotations)
                annotations.emplace(code.nameOf(uniform), text);
            const std::string body =
                glsl::readableText(stage.code, {annotations, credits_.omittedComments()});
            return head + (hasCredits ? credits_.missingFrom(body, "// ") : "") + "\n" + body;
        }
        if (style_ == CodeStyle::Own) annotations.clear();
        io::ZlibCompressor compressor(6);
        glsl::MinifyOptions options = {
            [&](std::string_view text) { return compressor.compress(text).size(); },
            std::string(code.entry),
            code.supplied,
            annotations,
            project_.passes.size() == 1 ? shortVaryingNames(code) : decltype(annotations)(),
            *rewrites_};
        options.isCancelled = [&] { return original_.isCancelled(); };
        std::optional<std::string> body = glsl::minify(stage.code, options);
        if (!body && *rewrites_)
            throw Error(stage.code.locationOf({}), "the minifier does not understand all of this code");
        // GLSL ES wants its version on the first line.
        return head + (hasCredits ? credits_.missingFrom("", "//") : "") +
               body.value_or(glsl::withoutSpaces(stage.code));
    }

    const Original& original_;
    const Project& project_;
    const CodeStyle style_;
    const std::optional<bool> rewrites_;
    const bool needsMedia_;
    const Credits credits_;
    Wiring wiring_;
    std::map<Path, std::string> media_;
    Candidate result_;
};

}  // namespace

Candidate filesOf(const Original& original, CodeStyle style, std::optional<bool> rewrites, bool needsMedia) {
    return FileWriter(original, style, rewrites, needsMedia).run();
}

}  // namespace raytoy::convert
