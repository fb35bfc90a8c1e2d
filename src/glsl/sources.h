#pragma once

#include <deque>
#include <map>

#include "base/diagnostic.h"
#include "base/file_source.h"
#include "glsl/lexer.h"

namespace raytoy::glsl {

struct SourceFile {
    FileId id = noFile;
    /// The name shown in messages.
    std::string name;
    /// Empty for text that is not a file of its own, such as a pass inside a JSON export.
    Path path;
    std::string text;
    Lexed lexed;
};

/// A file name written in a source file. It is recorded so that a copy of the shader can rewrite it.
struct Reference {
    FileId file = noFile;
    /// The name as written: a view into that file's text.
    std::string_view spelling;
    Path target;
};

/// The source files of one load. Each is read and lexed once, and tokens point into its text.
class Sources {
public:
    Sources() = default;
    Sources(const Sources&) = delete;
    Sources& operator=(const Sources&) = delete;

    /// Throws an Error for a file that is missing, too large or not text.
    const SourceFile& open(const Path& path, FileSource& files);
    const SourceFile& add(std::string name, std::string text, Path path = {});
    /// Stores `text` for as long as the files live, so that tokens can point into it.
    std::string_view keep(std::string text) { return kept_.emplace_front(std::move(text)); }
    void addReference(Reference reference) { references_.push_back(std::move(reference)); }
    void addSkippedInclude(Reference reference) { skippedIncludes_.push_back(std::move(reference)); }

    const std::deque<SourceFile>& files() const { return files_; }
    const SourceFile* find(std::string_view name) const;
    const std::vector<Reference>& references() const { return references_; }
    /// The `#include` lines that occur only in inactive `#if` branches, each listed once. Their files were
    /// not opened, and the target is empty if none was found.
    std::vector<Reference> skippedIncludes() const;

    SourceLocation locationOf(const Token& token) const;
    /// Gives each diagnostic the text of its line.
    void addSourceLines(Diagnostics& diagnostics) const;

private:
    std::deque<SourceFile> files_;
    std::map<Path, FileId> idByPath_;
    std::forward_list<std::string> kept_;
    std::vector<Reference> references_;
    std::vector<Reference> skippedIncludes_;
};

}  // namespace raytoy::glsl
