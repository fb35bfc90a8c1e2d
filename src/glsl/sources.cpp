#include "glsl/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/stated_limits.h"

namespace raytoy::glsl {

const SourceFile& Sources::open(const Path& path, FileSource& files) {
    if (const auto known = idByPath_.find(path); known != idByPath_.end()) return files_[known->second];
    std::string text = files.read(path, limits::sourceBytes);
    if (text.find('\0') != std::string::npos) {
        throw Error({toUtf8(path)}, "the file is binary or UTF-16, not shader text; save shaders as UTF-8");
    }
    return add(toUtf8(path), std::move(text), path);
}

const SourceFile& Sources::add(std::string name, std::string text, Path path) {
    if (files_.size() == noFile) {
        throw Error({name}, fmt::format("the shader is made of more than the limit of {} files", noFile));
    }
    SourceFile& file = files_.emplace_back();
    file.id = static_cast<FileId>(files_.size() - 1);
    file.name = std::move(name);
    file.path = std::move(path);
    file.text = std::move(text);
    file.lexed = lex(file.text, file.id);
    if (!file.path.empty()) idByPath_[file.path] = file.id;
    return file;
}

const SourceFile* Sources::find(std::string_view name) const {
    const auto file =
        std::find_if(files_.begin(), files_.end(), [&](const SourceFile& each) { return each.name == name; });
    return file == files_.end() ? nullptr : &*file;
}

std::vector<Reference> Sources::skippedIncludes() const {
    std::set<const char*> seen;
    for (const Reference& live : references_) seen.insert(live.spelling.data());
    std::vector<Reference> skipped;
    for (const Reference& each : skippedIncludes_) {
        if (seen.insert(each.spelling.data()).second) skipped.push_back(each);
    }
    return skipped;
}

SourceLocation Sources::locationOf(const Token& token) const {
    if (token.file == noFile) return {};
    return {files_[token.file].name, token.line, token.column};
}

void Sources::addSourceLines(Diagnostics& diagnostics) const {
    constexpr size_t longestShown = 240;
    for (Diagnostic& diagnostic : diagnostics) {
        const SourceFile* file = find(diagnostic.place.file);
        if (!file || diagnostic.place.line < 1) continue;
        const std::vector<std::string_view> lines = splitLines(file->text);
        const auto index = static_cast<size_t>(diagnostic.place.line - 1);
        if (index < lines.size()) diagnostic.sourceLine = lines[index].substr(0, longestShown);
    }
}

}  // namespace raytoy::glsl
