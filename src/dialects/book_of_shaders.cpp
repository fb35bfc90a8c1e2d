#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/file_formats.h"
#include "dialects/dialect.h"
#include "dialects/inputs.h"
#include "dialects/media_files.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

bool isBookOfShaders(const ShaderTraits& traits) {
    constexpr std::array names = {
        "u_time",  "u_resolution", "u_mouse",   "u_date",          "u_delta",
        "u_frame", "u_tex0",       "u_buffer0", "u_doubleBuffer0", "u_modelViewProjectionMatrix"};
    return std::ranges::any_of(names, [&](const char* name) { return traits.declares(name); }) ||
           (traits.hasMain && countMentions(traits.file.lexed.tokens, "PLATFORM_RPI") > 0);
}

/// The numbers of the macros with this prefix that some `#if` tests.
std::set<int> testedNumbers(const glsl::Sources& sources, std::string_view prefix) {
    std::set<int> numbers;
    for (const glsl::SourceFile& file : sources.files()) {
        const glsl::Tokens& tokens = file.lexed.tokens;
        bool inCondition = false;
        for (size_t index = 0; index < tokens.size(); ++index) {
            if (tokens[index].startsLine) {
                const std::string_view next = index + 1 < tokens.size() ? tokens[index + 1].text : "";
                inCondition = tokens[index].is("#") && (next.starts_with("if") || next == "elif");
            }
            if (!inCondition) continue;
            if (const auto number = numberAfter(tokens[index].text, prefix)) numbers.insert(*number);
        }
    }
    return numbers;
}

void addBookFeeds(Pass& pass) {
    addFeeds(pass, {{"u_time", Feed::Time},
                    {"u_delta", Feed::TimeDelta},
                    {"u_frame", Feed::Frame},
                    {"u_date", Feed::Calendar},
                    {"u_resolution", Feed::Resolution},
                    {"u_mouse", Feed::PointerPixels},
                    {"u_modelViewProjectionMatrix", Feed::Identity},
                    {"u_modelMatrix", Feed::Identity},
                    {"u_viewMatrix", Feed::Identity},
                    {"u_projectionMatrix", Feed::Identity},
                    {"u_normalMatrix", Feed::Identity}});
}

/// Each pass is named after the sampler that reads it.
std::vector<PassSource> bookPasses(Load& load) {
    const glsl::SourceFile* file = &load.open(load.shader.main);
    std::vector<PassSource> passes;
    for (const auto& [macro, sampler] :
         {std::pair{"BUFFER_", "u_buffer"}, {"DOUBLE_BUFFER_", "u_doubleBuffer"}}) {
        for (const int number : testedNumbers(*load.sources, macro)) {
            passes.push_back({.name = fmt::format("{}{}", sampler, number),
                              .file = file,
                              .role = TabRole::Buffer,
                              .defines = {fmt::format("{}{}", macro, number)}});
        }
    }
    passes.push_back({"Image", file});
    return passes;
}

/// The Book's editor takes an image's name from the comment after its sampler.
void bindCommentedImage(Load& load, Pass& pass, const Sampler& sampler) {
    const std::string& name = sampler.annotation.tooltip;
    const FileFormat* format = fileFormatOf(toPath(name));
    if (format == nullptr || !format->readable) return;
    const glsl::SourceFile& file = load.sources->files()[sampler.end.file];
    const std::string_view line = splitLines(file.text)[static_cast<size_t>(sampler.end.line - 1)];
    const size_t start = line.rfind(name);
    const bool present = start != std::string_view::npos &&
                         load.files.kind(file.path.parent_path() / toPath(name)) == FileKind::Regular;
    if (!present && name.find(' ') != std::string::npos) return;
    Media media = present ? referencedMedia(load, sampler.end, line.substr(start, name.size()), sampler.kind)
                          : stockMedia(load, name, sampler.kind, sampler.name);
    pass.inputs.push_back(mediaInput(sampler.name, std::move(media)));
}

void buildBookOfShaders(Load& load, const ShaderTraits& traits, Project& project) {
    const bool forDesktop = traits.hasVertexShader && !traits.statesPrecision;
    // One platform on all systems, so that a shader draws the same everywhere.
    const DialectDefaults defaults{forDesktop ? glsl::Version{120} : traits.webVersion(),
                                   {"MODEL_VERTEX_TEXCOORD=v_texcoord", "PLATFORM_LINUX"}};
    load.hostSeen = !traits.isForBrowser() || traits.declares("u_camera") || traits.declares("u_light");
    buildPasses(load, bookPasses(load), defaults, project);
    for (Pass& pass : project.passes) {
        addBookFeeds(pass);
        for (const Sampler& sampler : openSamplers(pass)) {
            const auto buffer = std::ranges::find(project.passes, sampler.name, &Pass::name);
            if (buffer == project.passes.end()) {
                bindCommentedImage(load, pass, sampler);
            } else {
                pass.inputs.push_back({sampler.name,
                                       PassOutput{static_cast<size_t>(buffer - project.passes.begin())},
                                       {Filter::Linear, Filter::Linear, Wrap::Repeat}});
            }
        }
    }
}

}  // namespace

const Dialect bookOfShadersDialect = {"bookofshaders", "Book of Shaders", isBookOfShaders,
                                      buildBookOfShaders};

}  // namespace raytoy::dialects
