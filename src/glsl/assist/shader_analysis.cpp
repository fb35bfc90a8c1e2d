#include "glsl/assist/shader_analysis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace raytoy::glsl {
namespace {

std::string suggestionText(const Problem& problem) {
    if (!problem.advice.empty()) return "; " + problem.advice;
    return problem.suggestion.empty() ? "" : fmt::format("; did you mean '{}'?", problem.suggestion);
}

bool quotes(const std::string& message, std::string_view word) {
    for (size_t at = message.find(word); at != std::string::npos; at = message.find(word, at + 1)) {
        if (at > 0 && std::string_view("'\"`").find(message[at - 1]) != std::string_view::npos &&
            !isWordLetter(message[at + word.size()]))
            return true;
    }
    return false;
}

}  // namespace

ShaderAnalysis::ShaderAnalysis(std::shared_ptr<const Sources> sources, std::vector<AnalyzedStage> stages)
    : sources_(std::move(sources)), stages_(std::move(stages)) {
    for (const SourceFile& file : sources_->files()) lines_.emplace_back(file.text);
}

const AnalyzedStage* ShaderAnalysis::stageOf(std::string_view fileName) const {
    const SourceFile* file = sources_->find(fileName);
    const AnalyzedStage* found = nullptr;
    for (const AnalyzedStage& stage : stages_) {
        if (file && std::ranges::count(stage.code.files, file->id) > 0) found = &stage;
    }
    return found;
}

std::optional<Span> ShaderAnalysis::spanOf(std::string_view text) const {
    for (const SourceFile& file : sources_->files()) {
        if (const auto offset = offsetIn(file, text)) return Span{&file, *offset, *offset + text.size()};
    }
    return std::nullopt;
}

std::optional<Span> ShaderAnalysis::spanOf(const AnalyzedStage& stage, Range range) const {
    const Tokens& tokens = stage.code.tokens;
    if (range.empty() || range.end > tokens.size()) return std::nullopt;
    const Token& first = tokens[range.begin];
    if (first.file == noFile) return std::nullopt;
    const Token& last = tokens[range.end - 1].file == first.file ? tokens[range.end - 1] : first;
    const SourceFile& file = sources_->files()[first.file];
    const size_t begin = lines(file).offsetOf(first.line, first.column);
    size_t end = std::max(begin, lines(file).offsetOf(last.line, last.column));
    if (offsetIn(file, last.text) == end) return Span{&file, begin, end + last.text.size()};
    while (end < file.text.size() && isWordLetter(file.text[end])) ++end;
    return Span{&file, begin, end};
}

size_t ShaderAnalysis::tokenAfter(const AnalyzedStage& stage, Place place) const {
    const LineIndex& index = lines(*place.file);
    const size_t line = index.lineOf(place.offset);
    const std::pair wanted(static_cast<int>(line) + 1,
                           static_cast<int>(place.offset - index.begin(line)) + 1);
    const Tokens& tokens = stage.code.tokens;
    size_t afterLast = stage.code.mainFile == place.file->id ? tokens.size() : 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.file != place.file->id || token.generated) continue;
        if (std::pair(token.line, token.column) >= wanted) return at;
        if (afterLast != tokens.size()) afterLast = at + 1;
    }
    return afterLast;
}

Diagnostics ShaderAnalysis::problems(bool withUndeclaredNames) const {
    Diagnostics all;
    for (const AnalyzedStage& stage : stages_) {
        for (const Problem& problem : stage.analysis.problems) {
            if (problem.range.begin >= stage.code.tokens.size()) continue;
            if (problem.isUndeclaredName && !withUndeclaredNames) continue;
            addUnique(
                all, {errorAt(stage.code.locationOf(stage.code.tokens[problem.range.begin]),
                              problem.message +
                                  (problem.message.starts_with("expected") ? "" : suggestionText(problem)))});
        }
    }
    return all;
}

void ShaderAnalysis::addSuggestions(Diagnostics& diagnostics) const {
    for (const AnalyzedStage& stage : stages_) {
        for (const Problem& problem : stage.analysis.problems) {
            const std::string text = suggestionText(problem);
            if (text.empty()) continue;
            const Tokens& tokens = stage.code.tokens;
            const Token& word = tokens[problem.range.begin];
            const SourceLocation place = stage.code.locationOf(word);
            const int nextLine = tokens[std::min(problem.range.end, tokens.size() - 1)].line;
            const auto about = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
                const bool fits = problem.advice.empty()
                                      ? each.place.line == place.line && quotes(each.message, word.text)
                                      : each.place.line == nextLine;
                return each.severity == Severity::Error && each.place.file == place.file && fits;
            });
            if (about != diagnostics.end() && !about->message.ends_with(text)) about->message += text;
        }
    }
}

std::optional<size_t> offsetIn(const SourceFile& file, std::string_view text) {
    const char* const begin = file.text.data();
    if (std::less()(text.data(), begin) || !std::less()(text.data(), begin + file.text.size()))
        return std::nullopt;
    return static_cast<size_t>(text.data() - begin);
}

size_t tokensBefore(Place place) {
    const Tokens& tokens = place.file->lexed.tokens;
    // A word that a line continuation split has its text elsewhere, so it goes by the token after it.
    const auto startsBefore = [&](const Token& token) {
        for (const Token* each = &token; each != tokens.data() + tokens.size(); ++each) {
            if (const auto offset = offsetIn(*place.file, each->text)) return *offset < place.offset;
        }
        return false;
    };
    return static_cast<size_t>(std::ranges::partition_point(tokens, startsBefore) - tokens.begin());
}

std::optional<size_t> tokenAt(Place place) {
    const Tokens& tokens = place.file->lexed.tokens;
    const size_t next = tokensBefore(place);
    std::optional<size_t> found;
    for (const size_t index : {next - 1, next}) {
        const auto offset = index < tokens.size() ? offsetIn(*place.file, tokens[index].text) : std::nullopt;
        if (!offset || *offset > place.offset || *offset + tokens[index].text.size() < place.offset) continue;
        if (!found || tokens[*found].kind == TokenKind::Symbol) found = index;
    }
    return found;
}

const Comment* commentAt(Place place) {
    const char* const at = place.file->text.data() + place.offset;
    const std::vector<Comment>& comments = place.file->lexed.comments;
    const auto next =
        std::ranges::partition_point(comments, [&](const Comment& each) { return each.text.data() < at; });
    if (next == comments.begin()) return nullptr;
    const Comment& comment = *std::prev(next);
    const char* const end = comment.text.data() + comment.text.size();
    return at < end || (at == end && (!comment.closed || comment.text.starts_with("//"))) ? &comment
                                                                                          : nullptr;
}

Span markedBy(const Diagnostic& diagnostic, const SourceFile& file, const LineIndex& lines) {
    const size_t offset = lines.offsetOf(diagnostic.place.line, diagnostic.place.column);
    const size_t line = lines.lineOf(offset);
    const size_t next = tokensBefore({&file, offset});
    // A driver's column is often a token or two off, so the nearest word that its message quotes counts more.
    std::optional<Span> quoted;
    const auto distanceOf = [&](size_t at) { return std::max(at, offset) - std::min(at, offset); };
    for (size_t index = tokensBefore({&file, lines.begin(line)}),
                end = tokensBefore({&file, lines.end(line)});
         index < end; ++index) {
        const Token& word = file.lexed.tokens[index];
        const auto begin =
            word.isWord() && quotes(diagnostic.message, word.text) ? offsetIn(file, word.text) : std::nullopt;
        if (begin && (!quoted || distanceOf(*begin) < distanceOf(quoted->begin)))
            quoted = {&file, *begin, *begin + word.text.size()};
    }
    if (quoted) return *quoted;
    if (next == file.lexed.tokens.size()) return {&file, lines.begin(line), lines.end(line)};
    const std::string_view token = file.lexed.tokens[next].text;
    const size_t begin = offsetIn(file, token).value_or(offset);
    if (begin >= lines.end(line)) return {&file, lines.begin(line), lines.end(line)};
    return {&file, begin, diagnostic.place.column > 0 ? begin + token.size() : lines.end(line)};
}

bool isWordLetter(char letter) {
    return letter == '_' || (letter > 0 && std::isalnum(static_cast<unsigned char>(letter)) != 0);
}

size_t wordStart(std::string_view text, size_t offset) {
    while (offset > 0 && isWordLetter(text[offset - 1])) --offset;
    return offset;
}

}  // namespace raytoy::glsl
