#include "dialects/passes.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/stated_limits.h"
#include "dialects/channel_directives.h"
#include "dialects/control_directives.h"
#include "dialects/host/attributes.h"
#include "dialects/host/host_data.h"
#include "dialects/host/images.h"
#include "dialects/host/rectangle_textures.h"
#include "dialects/host/varyings.h"
#include "dialects/host/vertex_search.h"
#include "dialects/inputs.h"
#include "dialects/shadertoy_header.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

/// The sound pass has to be the first.
TabRole roleOfBuffer(const glsl::SourceFile& file, bool isFirst) {
    const auto has = [&](std::string_view name) { return countMentions(file.lexed.tokens, name) > 0; };
    if (has("main") || has("mainImage")) return TabRole::Buffer;
    return has("mainCubemap")            ? TabRole::Cube
           : isFirst && has("mainSound") ? TabRole::Sound
                                         : TabRole::Buffer;
}

class PassBuilder {
public:
    PassBuilder(Load& load, const DialectDefaults& defaults, Project& project)
        : load_(load), defaults_(defaults), project_(project) {}

    void build(std::vector<PassSource> sources) {
        const size_t picture = sources.size() - 1;
        for (PassSource& source : sources) add(std::move(source));
        for (const BufferChoice& buffer : load_.options.wiring.buffers) {
            const glsl::SourceFile& file = load_.open(load_.files.tidy(buffer.file));
            add({buffer.name, &file, roleOfBuffer(file, sources_.size() == 1)});
        }
        for (size_t index = 0, listed = sources_.size(); index < listed; ++index) {
            if (index != picture) buildPass(index);
        }
        buildPass(picture);

        for (Pass& pass : project_.passes) {
            for (Input& input : pass.inputs) {
                if (auto* output = std::get_if<PassOutput>(&input.source))
                    output->pass = passOfSource_[output->pass];
            }
        }
        bindUserInputs(load_, project_);
        const PassGraph graph(project_.passes);
        for (const size_t index : needHeader_) {
            if (graph.hasHistory[index] && !project_.passes[index].cube)
                project_.passes[index].format = PixelFormat::Float;
            addShadertoyHeader(project_.passes[index], project_);
        }
    }

private:
    size_t add(PassSource source) {
        if (sources_.size() == limits::passes) {
            throw Error({toUtf8(load_.shader.main)},
                        fmt::format("the shader has more than the limit of {} passes", limits::passes));
        }
        const std::string name = source.name;
        for (int number = 2; std::ranges::count(sources_, source.name, &PassSource::name) > 0; ++number)
            source.name = fmt::format("{} ({})", name, number);
        // Recorded now, so that a mistake in one pass does not hide the later ones from the analysis.
        recordStage(*source.file, stageOf(source), source);
        sources_.push_back(std::move(source));
        return sources_.size() - 1;
    }

    glsl::Stage stageOf(const PassSource& source) const {
        const bool isCompute = !source.file->path.empty() && source.file->path == load_.shader.compute;
        return isCompute ? glsl::Stage::Compute : glsl::Stage::Fragment;
    }

    size_t sourceOfFile(const Path& path) {
        const glsl::SourceFile* file = &load_.open(path);
        const auto known = std::ranges::find(sources_, file, &PassSource::file);
        if (known != sources_.end()) return static_cast<size_t>(known - sources_.begin());
        const bool isCube = countMentions(file->lexed.tokens, "mainCubemap") > 0 &&
                            countMentions(file->lexed.tokens, "mainImage") == 0;
        const size_t index = add({toUtf8(path.stem()), file, isCube ? TabRole::Cube : TabRole::Buffer});
        buildPass(index);
        return index;
    }

    StageRecipe recordStage(const glsl::SourceFile& file, glsl::Stage stage, const PassSource& source) {
        const Wiring& wiring = load_.options.wiring;
        glsl::PreprocessOptions options{
            .stage = stage,
            .version = stage == glsl::Stage::Compute ? glsl::Version{430} : defaults_.version,
            .includeFolders = wiring.includeFolders,
            .driverMacros = load_.options.driverMacros};
        if (glsl::declaredVersion(file).value_or(options.version) == glsl::Version{100, true})
            options.defines = {"GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod",
                               "GL_EXT_frag_depth"};
        const std::vector<std::string> selectors = stageMacros(file, stage);
        for (const auto* more : {&defaults_.defines, &source.defines, &selectors, &wiring.defines})
            options.defines.insert(options.defines.end(), more->begin(), more->end());
        StageRecipe recipe{withCommon(stage == glsl::Stage::Fragment ? defaults_.common : nullptr, file),
                           std::move(options), defaults_.isShadertoy};
        const auto isSame = [&](const StageRecipe& other) {
            return other.roots == recipe.roots && other.options.stage == stage &&
                   other.options.defines == recipe.options.defines;
        };
        if (std::ranges::none_of(load_.stages, isSame)) load_.stages.push_back(recipe);
        return recipe;
    }

    glsl::Preprocessed readStage(const glsl::SourceFile& file, glsl::Stage stage, const PassSource& source) {
        const StageRecipe recipe = recordStage(file, stage, source);
        glsl::Preprocessed text = glsl::preprocess(recipe.roots, recipe.options, load_.sources, load_.files);
        addUnique(load_.warnings, text.warnings);
        if (stage == glsl::Stage::Fragment) refuseOtherKinds(text.code);
        if (defaults_.supplyText && !text.code.tokens.empty())
            text.code = defaults_.supplyText(std::move(text.code));
        text.code = withoutUniformBlocks(load_, withoutRectangleSamplers(std::move(text.code)));
        return text;
    }

    /// Empty for a generated one.
    Path vertexFileOf(const PassSource& source, const glsl::Preprocessed& text) {
        const bool isMain = source.file->path == load_.shader.main || source.file->path.empty();
        const std::optional<Path>& chosen = load_.options.wiring.vertex;
        const bool userChose = isMain && chosen && (!chosen->empty() || source.role == TabRole::Image);
        if (Path named = vertexDirectiveFile(load_, text.toolDirectives); !named.empty() && !userChose)
            return named;
        if (!source.vertex.empty() && !userChose) return source.vertex;
        if (isMain || defaults_.isShadertoy) return load_.shader.vertex;
        const bool sharesVertex =
            !load_.shader.vertex.empty() && !varyingsRead(text.code).empty() &&
            writesVaryings(readStage(load_.open(load_.shader.vertex), glsl::Stage::Vertex, source).code,
                           text.code);
        return sharesVertex ? load_.shader.vertex : Path();
    }

    void buildPass(size_t index) {
        const PassSource source = sources_[index];  // A copy, since directives add sources.
        glsl::Preprocessed text = readStage(*source.file, stageOf(source), source);
        const bool isCompute = text.code.stage == glsl::Stage::Compute;
        const bool needsHeader =
            !isCompute && (defaults_.isShadertoy || !text.toolDirectives.empty() ||
                           source.role == TabRole::Cube || source.role == TabRole::Sound ||
                           (source.role != TabRole::Image && mentions(text.code, "mainImage")));
        if (!needsHeader) requireEntryPoint(text.code, "main");
        const Path vertex = source.role == TabRole::Sound || isCompute ? Path() : vertexFileOf(source, text);

        Pass pass{.name = source.name, .fragment = std::move(text.code), .inputs = source.inputs};
        pass.browser = defaults_.isShadertoy || pass.fragment.version.es;
        pass.cube = source.role == TabRole::Cube;
        pass.sound = source.role == TabRole::Sound;
        if (source.role != TabRole::Image) pass.format = pass.cube ? PixelFormat::Half : PixelFormat::Float;
        if (isCompute) {
            prepareComputePass(pass);
        } else if (vertex.empty()) {
            generateVertexStage(load_, pass);
        } else {
            pass.vertex = readStage(load_.open(vertex), glsl::Stage::Vertex, source).code;
            requireEntryPoint(pass.vertex, "main");
            pass.writtenVertex = pass.vertex;
            connectAttributes(pass);
        }
        scaleTexcoordsForRectangles(pass);
        addShadertoyFeeds(pass);
        obeyChannelDirectives(load_, text.toolDirectives,
                              {index, [this](const Path& path) { return sourceOfFile(path); }}, pass);
        obeyControlDirectives(text.toolDirectives, pass, project_);
        if (needsHeader) needHeader_.push_back(project_.passes.size());
        passOfSource_[index] = project_.passes.size();
        project_.passes.push_back(std::move(pass));
    }

    Load& load_;
    const DialectDefaults& defaults_;
    Project& project_;
    std::vector<PassSource> sources_;
    std::map<size_t, size_t> passOfSource_;
    std::vector<size_t> needHeader_;
};

}  // namespace

void buildPasses(Load& load, std::vector<PassSource> sources, const DialectDefaults& defaults,
                 Project& project) {
    PassBuilder(load, defaults, project).build(std::move(sources));
}

void buildMainPass(Load& load, const DialectDefaults& defaults, Project& project) {
    buildPasses(load, {{"Image", &load.open(load.shader.main)}}, defaults, project);
}

Pass& addShowingPass(Load& load, Project& project, int version, std::string_view text) {
    const glsl::Code empty =
        glsl::emptyStage(glsl::Stage::Fragment, {version}, project.passes.back().fragment);
    glsl::Edits edits(empty);
    edits.append(text);
    Pass& pass = project.passes.emplace_back(Pass{.name = "Image", .fragment = edits.apply()});
    generateVertexStage(load, pass);
    return pass;
}

std::vector<const glsl::SourceFile*> withCommon(const glsl::SourceFile* common,
                                                const glsl::SourceFile& file) {
    if (!common) return {&file};
    const auto namesCommon = [&](const glsl::Token& token) {
        return token.kind == glsl::TokenKind::String &&
               toPath(token.text.substr(1, token.text.size() - 2)).lexically_normal() ==
                   common->path.filename();
    };
    if (std::ranges::any_of(file.lexed.tokens, namesCommon)) return {&file};
    return {common, &file};
}

void requireEntryPoint(const glsl::Code& code, std::string_view name) {
    // Where the name is there but misdeclared, the driver's message has the line.
    if (mentions(code, name)) return;
    const bool eitherWillDo = name == "main" && code.stage == glsl::Stage::Fragment;
    throw Error({code.sources->files()[code.mainFile].name},
                code.tokens.empty()
                    ? "the file is empty: it holds no shader code"
                    : fmt::format("there is no function {}{}", name, eitherWillDo ? " or mainImage" : ""));
}

void addFeeds(Pass& pass, std::initializer_list<std::pair<std::string_view, Feed>> feeds) {
    for (const auto& [name, feed] : feeds) pass.feeds[std::string(name)] = {feed};
}

}  // namespace raytoy::dialects
