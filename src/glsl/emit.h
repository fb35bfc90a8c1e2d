#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Text for the driver that remembers where each piece came from. Comments and blank lines leave no
/// trace in it, so a save that changes only those needs no compile.
class EmittedText {
public:
    EmittedText() = default;
    explicit EmittedText(const Code& code);

    const std::string& text() const { return text_; }
    /// The user's place for a line and column of the text; a column of zero is unknown.
    SourceLocation locationOf(int line, int column) const;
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
    std::shared_ptr<const Sources> sources_;
    FileId mainFile_ = noFile;
};

}  // namespace raytoy::glsl
