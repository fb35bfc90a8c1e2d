#include "dialects/host/vertex_search.h"

#include <algorithm>

#include "dialects/host/names.h"
#include "dialects/host/varyings.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

/// Nothing for a file that cannot be read, or is no vertex shader. It stays out of the load's sources.
std::optional<glsl::Code> readCandidate(Load& load, const Path& path) try {
    const auto sources = std::make_shared<glsl::Sources>();
    const glsl::PreprocessOptions options{.stage = glsl::Stage::Vertex,
                                          .defines = load.options.wiring.defines,
                                          .includeFolders = load.options.wiring.includeFolders,
                                          .forgiving = true};
    glsl::Code code = glsl::preprocess({&sources->open(path, load.files)}, options, sources, load.files).code;
    return mentions(code, "gl_Position") ? std::optional(std::move(code)) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

/// Such a file is unfinished, or needs text from its host, and will not compile.
bool assignsUndeclared(const glsl::Code& code) {
    for (size_t index = 1; index < code.tokens.size(); ++index) {
        const glsl::Token& token = code.tokens[index];
        const bool isAssigned = code.has(index - 1, ";") && token.isWord() && code.has(index + 1, "=");
        if (isAssigned && !token.text.starts_with("gl_") && countMentions(code.tokens, token.text) == 1)
            return true;
    }
    return false;
}

/// The name without the words that say which stage it is.
std::string subjectOf(const Path& path) {
    std::string name = lowerCase(toUtf8(path.stem()));
    for (const char* word :
         {"fragment", "vertex", "frag", "vert", "pixel", "shader", "fs", "vs", "ps", "_", ".", "-"})
        name = replaceAll(name, word, "");
    return name;
}

std::vector<std::string> testedStageMacros(const glsl::SourceFile& file, glsl::Stage stage) {
    const std::string pattern =
        std::string("(compiling|compile|shader|stage|is|type) ") +
        (stage == glsl::Stage::Vertex ? "vertex|vert|vs" : "fragment|frag|fs|pixel|ps") +
        " (shader|stage|program)";
    std::vector<std::string> names;
    const glsl::Tokens& tokens = file.lexed.tokens;
    for (size_t index = 2; index < tokens.size(); ++index) {
        const bool tested = tokens[index - 1].is("ifdef") || tokens[index - 1].is("defined") ||
                            tokens[index - 2].is("defined");
        if (tested && nameMatches(tokens[index].text, pattern)) names.emplace_back(tokens[index].text);
    }
    return names;
}

}  // namespace

std::vector<Path> vertexShadersNear(const Path& folder, FileSource& files) {
    const Path parent = files.tidy(folder / "..");
    std::vector<Path> found;
    const auto collect = [&](const Path& place, bool namedForThem) {
        for (const Path& entry : files.list(place)) {
            if (isVertexName(entry) || (namedForThem && isFragmentName(entry))) found.push_back(entry);
        }
    };
    const auto collectBelow = [&](const Path& place) {
        for (const Path& entry : files.list(place)) {
            if (nameMatches(toUtf8(entry.filename()), "vert|vertex|vs (shader|shaders)"))
                collect(entry, true);
        }
    };
    collect(folder, false);
    collectBelow(folder);
    // The folder above a project may be anything, so it counts only for a shader that is sorted by its stage.
    if (nameMatches(toUtf8(folder.filename()),
                    "frag|fragment|fs|pixel|post|postprocess|filters|effects (s|shader|shaders)")) {
        collect(parent, false);
        collectBelow(parent);
    }
    return found;
}

Path findVertexShader(Load& load, const Path& file, const glsl::Code& fragment) {
    constexpr size_t mostCandidates = 200;
    if (std::ranges::all_of(varyingsRead(fragment), isDialectVarying)) return {};
    std::vector<Path> candidates = vertexShadersNear(file.parent_path(), load.files);
    candidates.resize(std::min(candidates.size(), mostCandidates));

    const std::string subject = subjectOf(file);
    Path best;
    std::tuple<bool, bool, size_t, size_t> bestRank;
    for (const Path& candidate : candidates) {
        const std::optional<glsl::Code> code = readCandidate(load, candidate);
        if (!code || !writesVaryings(*code, fragment) || assignsUndeclared(*code)) continue;
        const std::string other = subjectOf(candidate);
        const bool alike = !other.empty() && subject.starts_with(other);
        const std::tuple rank(other != subject, !alike, globalsWith(*code, "uniform").size(),
                              code->tokens.size());
        if (!best.empty() && rank >= bestRank) continue;
        best = candidate;
        bestRank = rank;
    }
    return best.empty() ? best : load.files.tidy(best);
}

bool holdsBothStages(const glsl::SourceFile& file) {
    const glsl::Tokens& tokens = file.lexed.tokens;
    const auto marksSection = [](const glsl::Token& left, const glsl::Token& right) {
        return left.is("#") && glsl::isSectionDirective(right.text);
    };
    return countMentions(tokens, "gl_Position") > 0 &&
           (!testedStageMacros(file, glsl::Stage::Vertex).empty() ||
            std::adjacent_find(tokens.begin(), tokens.end(), marksSection) != tokens.end());
}

std::vector<std::string> stageMacros(const glsl::SourceFile& file, glsl::Stage stage) {
    return holdsBothStages(file) ? testedStageMacros(file, stage) : std::vector<std::string>();
}

}  // namespace raytoy::dialects
