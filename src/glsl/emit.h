#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// The GLSL text that the driver compiles, with a map back to source locations. It has no comments or blank
/// lines, so a save that changes only those needs no compile.
class EmittedText {
public:
    EmittedText() = default;
    explicit EmittedText(const Code& code);

    const std::string& text() const { return text_; }
    /// Maps a line and column of the text to the user's source. A column of zero means unknown.
    SourceLocation locationOf(int line, int column) const;
    const Version& version() const { return version_; }
    SourceLocation wholeFile() const { return {sources_->files()[mainFile_].name}; }

private:
    struct Origin {
        int emittedLine;
        int emittedColumn;
        int line;
        int column;
        FileId file;
    };

    void startLine(int indent);
    void add(const Token& token);

    std::string text_;
    std::vector<Origin> origins_;
    int line_ = 1;
    size_t lineStart_ = 0;
    Version version_;
    std::shared_ptr<const Sources> sources_;
    FileId mainFile_ = noFile;
};

}  // namespace raytoy::glsl
