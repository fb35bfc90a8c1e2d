#pragma once

#include "base/line_index.h"
#include "glsl/preprocess/preprocessor.h"
#include "glsl/semantic/analysis.h"

/// What an editor asks about a shader. The built-in editor and the language server ask the same questions.
namespace raytoy::glsl {

/// A position between two bytes of a file.
struct Place {
    const SourceFile* file = nullptr;
    size_t offset = 0;
};

struct Span {
    const SourceFile* file = nullptr;
    size_t begin = 0;
    size_t end = 0;

    std::string_view text() const { return std::string_view(file->text).substr(begin, end - begin); }
    bool operator==(const Span&) const = default;
};

struct Replacement {
    Span span;
    std::string text;
};

struct AnalyzedStage {
    Code code;
    Analysis analysis;
    std::vector<MacroUse> macroUses;
    bool isBodyOfMain = false;
};

/// Every stage of every pass of a shader, as written.
class ShaderAnalysis {
public:
    /// The stages' tokens point into `sources`, which must not change any more.
    ShaderAnalysis(std::shared_ptr<const Sources> sources, std::vector<AnalyzedStage> stages);

    const Sources& sources() const { return *sources_; }
    const std::vector<AnalyzedStage>& stages() const { return stages_; }
    const LineIndex& lines(const SourceFile& file) const { return lines_[file.id]; }

    /// The last stage that reads the file of this name; null if none does.
    const AnalyzedStage* stageOf(std::string_view fileName) const;
    /// Nothing unless `text` is a view into one of the files.
    std::optional<Span> spanOf(std::string_view text) const;
    /// Where tokens of a stage are written. The name of a macro stands for what it expands to.
    std::optional<Span> spanOf(const AnalyzedStage& stage, Range range) const;
    /// The index of the first token of the stage that is written at or after `place`.
    size_t tokenAfter(const AnalyzedStage& stage, Place place) const;

    /// The mistakes that the analysis found, each with its "did you mean".
    Diagnostics problems(bool withUndeclaredNames = true) const;
    /// Adds "did you mean", or advice on a beginner's mistake, to a compiler's errors.
    void addSuggestions(Diagnostics& diagnostics) const;

private:
    std::shared_ptr<const Sources> sources_;
    std::vector<AnalyzedStage> stages_;
    std::vector<LineIndex> lines_;
};

/// Where `text` starts in the file; nothing if it is a view into something else.
std::optional<size_t> offsetIn(const SourceFile& file, std::string_view text);
/// How many of the file's own tokens start before `place`.
size_t tokensBefore(Place place);
/// The index of the file's token that `place` is in or touches. A word or a number wins over a sign.
std::optional<size_t> tokenAt(Place place);
/// The comment that `place` is inside; null if there is none.
const Comment* commentAt(Place place);
/// What to underline for a message: the word that it quotes, the token at its column, or its line without the
/// indent.
Span markedBy(const Diagnostic& diagnostic, const SourceFile& file, const LineIndex& lines);

bool isWordLetter(char letter);
/// Where the word that ends at `offset` starts.
size_t wordStart(std::string_view text, size_t offset);

}  // namespace raytoy::glsl
