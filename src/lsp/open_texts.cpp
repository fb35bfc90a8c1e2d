#include "lsp/open_texts.h"

#include <algorithm>

#include "base/attempt.h"
#include "dialects/folder_listing.h"
#include "dialects/shader_files.h"
#include "loader/draft_files.h"
#include "loader/resolved_path.h"

namespace raytoy::lsp {
namespace {

bool hasMainFunction(const std::string& text) {
    return std::ranges::any_of(glsl::lex(text).tokens, [](const glsl::Token& token) {
        return token.is("main") || token.is("mainImage");
    });
}

std::vector<Path> shadersNear(const Path& file, const OpenTexts& open) {
    constexpr size_t mostTried = 48;
    std::vector<Path> shaders;
    for (const auto& [path, text] : open.texts) {
        if (text.owner && !text.owner->isLibrary) shaders.push_back(text.owner->shader);
    }
    io::DiskFiles disk;
    loader::DraftFiles files(open.drafts(), disk);
    const Path folder = file.parent_path();
    attempt([&] {
        for (const ListEntry& entry : dialects::shadersIn(folder, files)) shaders.push_back(entry.path);
        for (const ListEntry& entry : dialects::shadersIn(folder.parent_path(), files))
            shaders.push_back(entry.path);
    });
    std::erase(shaders, file);
    shaders.resize(std::min(shaders.size(), mostTried));
    return shaders;
}

}  // namespace

std::map<Path, std::string> OpenTexts::drafts() const {
    std::map<Path, std::string> all;
    for (const auto& [path, each] : texts) all[path] = each.text;
    return all;
}

std::string OpenTexts::uriOf(const Path& file) const {
    const auto open = texts.find(loader::canonicalPath(file));
    return open == texts.end() ? uriOfPath(file) : open->second.uri;
}

const glsl::SourceFile* sourceAt(const glsl::Sources& sources, const Path& file) {
    if (const glsl::SourceFile* named = sources.find(toUtf8(file))) return named;
    for (const glsl::SourceFile& source : sources.files()) {
        if (!source.path.empty() && loader::canonicalPath(source.path) == file) return &source;
    }
    return nullptr;
}

Owner findOwner(const Path& file, const OpenTexts& open, const LoadOptions& options) {
    const std::string& text = open.texts.at(file).text;
    const bool hasMain = hasMainFunction(text);
    if (hasMain && !dialects::isVertexName(file) &&
        dialects::tabNameOf(file).role == dialects::TabRole::Image)
        return {file};
    const std::map<Path, std::string> drafts = open.drafts();
    for (const Path& shader : shadersNear(file, open)) {
        const auto analysis = loader::analyzeShader(shader, options, drafts);
        const glsl::SourceFile* source = sourceAt(analysis->sources(), file);
        if (source && analysis->stageOf(source->name)) return {shader};
    }
    // twigl's shortest form has no function at all.
    const auto alone = loader::analyzeShader(file, options, drafts);
    const bool isBody = std::ranges::any_of(alone->stages(), &glsl::AnalyzedStage::isBodyOfMain);
    return {file, !isBody && (!hasMain || dialects::isVertexName(file))};
}

}  // namespace raytoy::lsp
