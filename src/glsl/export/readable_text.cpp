#include "glsl/export/readable_text.h"

#include <span>
#include "glsl/export/restored_macros.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl {
namespace {

bool isOneOf(const Token& token, std::string_view symbols) {
    return token.kind == TokenKind::Symbol && token.text.size() == 1 &&
           symbols.find(token.text[0]) != symbols.npos;
}

/// Between two tokens that were not neighbours in a file.
bool wantsSpace(const Token& left, const Token& right) {
    const bool areWords = left.kind != TokenKind::Symbol && right.kind != TokenKind::Symbol;
    const bool areOperators = left.kind == TokenKind::Symbol && right.kind == TokenKind::Symbol &&
                              !isOneOf(left, "()[]{},;") && !isOneOf(right, "()[]{},;");
    if (areWords || areOperators || (left.isNumber() && right.is("."))) return true;
    if (isOneOf(left, "([.") || isOneOf(right, ")],;.")) return false;
    const Keyword* keyword = findKeyword(left.text);
    if (left.isWord() && isOneOf(right, "([")) return keyword && keyword->kind == KeywordKind::Statement;
    return right.spaceBefore || isOneOf(left, ",;=") || isOneOf(right, "=?");
}

/// GLSL 3.30 does not continue a line after a backslash.
std::string portableComment(std::string_view comment, std::string_view indent) {
    std::string text;
    for (const std::string_view line : splitLines(comment)) {
        if (!text.empty()) text += comment.starts_with("//") ? "\n" + std::string(indent) + "// " : "\n";
        text += line.substr(0, line.find_last_not_of("\\ \t") + 1);
    }
    return text;
}

class ReadablePrinter {
public:
    ReadablePrinter(const Code& code, const ReadableOptions& options)
        : files_(code.sources->files()),
          restored_(restoreMacros(code)),
          annotations_(options.annotations),
          printed_(options.omittedComments) {
        const SourceFile& main = files_[code.mainFile];
        // The file's header comes first, whatever has become of the code below it.
        if (!main.lexed.tokens.empty()) printCommentsAbove(main, 0, "");
    }

    std::string run() {
        const Tokens& tokens = restored_.tokens;
        for (size_t index = 0; index < tokens.size(); ++index) {
            const Token& token = tokens[index];
            if (token.is("}")) depth_ = std::max(depth_ - 1, 0);
            const Token* previous = index > 0 ? &tokens[index - 1] : nullptr;
            const bool startsGlobal = !previous || endsGlobal_;
            if (startsGlobal) startGlobal(index);
            if (startsGlobal || startsLine(*previous, token)) {
                startLine(token, startsGlobal);
            } else {
                text_ += gapBetween(*previous, token);
            }
            text_ += token.text;
            noteToken(index);
        }
        endLine(true);
        return text_.substr(0, text_.find_last_not_of('\n') + 1) + "\n";
    }

private:
    void noteToken(size_t index) {
        const Token& token = restored_.tokens[index];
        depth_ += token.is("{") ? 1 : 0;
        brackets_ = std::max(0, brackets_ + (token.is("(") ? 1 : token.is(")") ? -1 : 0));
        endsGlobal_ = index + 1 == globalEnd_;
        isUniform_ = isUniform_ || token.is("uniform");
        const auto annotation =
            isUniform_ && !annotation_ ? annotations_.find(std::string(token.text)) : annotations_.end();
        if (annotation != annotations_.end()) annotation_ = annotation->second;
    }

    bool isOnNewSourceLine(const Token& token) const {
        return token.file != noFile && (token.file != file_ || token.line > line_);
    }

    bool startsLine(const Token& previous, const Token& token) const {
        if (token.file == noFile && token.startsLine) return true;
        const bool endsStatement =
            brackets_ == 0 && isOneOf(previous, ";{}") && !isOneOf(token, ";,") && !token.is("else");
        const bool isMadeUp = (previous.generated || token.generated) && token.file != noFile;
        return isOnNewSourceLine(token) || (endsStatement && isMadeUp);
    }

    std::string gapBetween(const Token& left, const Token& right) const {
        if (left.file != noFile && left.file == right.file && left.line == right.line && !left.generated &&
            !right.generated) {
            const SourceFile& file = files_[left.file];
            const size_t index = sourceIndexOf(file, left);
            const Tokens& written = file.lexed.tokens;
            if (index + 1 < written.size() && written[index].text.data() == left.text.data() &&
                written[index + 1].text.data() == right.text.data()) {
                const int width = right.column - left.column - static_cast<int>(left.text.size());
                return std::string(right.spaceBefore ? static_cast<size_t>(std::clamp(width, 1, 12)) : 0,
                                   ' ');
            }
        }
        return wantsSpace(left, right) ? " " : "";
    }

    std::string_view indentOf(const SourceFile& file, int line) {
        std::vector<std::string_view>& lines = lines_[file.id];
        if (lines.empty()) lines = splitLines(file.text);
        const std::string_view text =
            static_cast<size_t>(line) <= lines.size() ? lines[static_cast<size_t>(line) - 1] : "";
        return text.substr(0, std::min(text.find_first_not_of(" \t"), text.size()));
    }

    static std::span<const Comment> commentsOnLines(const SourceFile& file, int first, int last) {
        const std::vector<Comment>& all = file.lexed.comments;
        return {std::ranges::lower_bound(all, first, {}, &Comment::line),
                std::ranges::upper_bound(all, std::max(last, first - 1), {}, &Comment::line)};
    }

    void addBlankLine() {
        if (!text_.empty() && !text_.ends_with("\n\n") && !text_.ends_with("{\n")) text_ += '\n';
    }

    /// Prints the comments between the line that starts at this token and the code before it.
    void printCommentsAbove(const SourceFile& file, size_t first, std::string_view indent) {
        const Tokens& tokens = file.lexed.tokens;
        size_t top = first;
        // Directives are left out, but not the comments above them.
        for (size_t start = top; start-- > 0;) {
            if (!tokens[start].startsLine) continue;
            if (!tokens[start].is("#") || tokens[start + 1].is("define")) break;
            top = start;
        }
        int line = top > 0 ? tokens[top - 1].line : 0;
        for (const Comment& comment : commentsOnLines(file, line + 1, tokens[first].line - 1)) {
            if (!printed_.insert(comment.text.data()).second) continue;
            if (comment.line > line + 1) addBlankLine();
            text_.append(indent).append(portableComment(comment.text, indent)).append("\n");
            line = comment.line + static_cast<int>(splitLines(comment.text).size()) - 1;
        }
        if (tokens[first].line > line + 1 && !tokens[first].is("}")) addBlankLine();
    }

    /// A comment after several uniforms is about each of them.
    void endLine(bool leavesSourceLine) {
        if (text_.empty() || text_.ends_with('\n')) return;
        const bool endsUniform = endsGlobal_ && isUniform_;
        const bool isReplaced = endsUniform && annotation_;
        if (isReplaced && !annotation_->empty()) text_ += " // " + *annotation_;
        for (const Comment& comment : file_ == noFile || !(leavesSourceLine || endsUniform)
                                          ? std::span<const Comment>()
                                          : commentsOnLines(files_[file_], line_, line_)) {
            const bool isNew = printed_.insert(comment.text.data()).second;
            if (!isReplaced && (isNew || (endsUniform && repeated_ == comment.text.data())))
                text_ += " " + portableComment(comment.text, "");
            if (isNew) repeated_ = comment.text.data();
        }
        text_ += '\n';
    }

    void startLine(const Token& token, bool startsGlobal) {
        const bool entersLine =
            isOnNewSourceLine(token) || (startsGlobal && token.file != noFile && token.line != line_);
        endLine(entersLine || token.file == noFile);
        if (startsGlobal) {
            isUniform_ = false;
            annotation_.reset();
        }
        std::string indent(4 * static_cast<size_t>(std::min(depth_ + brackets_, 16)), ' ');
        if (entersLine) {
            const SourceFile& file = files_[token.file];
            if (!startsGlobal) indent = indentOf(file, token.line);
            const size_t first = sourceIndexOf(file, {.line = token.line});
            if (first < file.lexed.tokens.size()) printCommentsAbove(file, first, indent);
        }
        if (entersLine || token.file == noFile) std::tie(file_, line_) = std::pair(token.file, token.line);
        text_ += indent;
    }

    /// Defines the macros that the global needs, and those that its file has before it.
    void startGlobal(size_t first) {
        const Tokens& tokens = restored_.tokens;
        size_t& end = globalEnd_;
        const auto isAtEnd = [&] {
            return tokens[end - 1].is(";") || (tokens[end - 1].is("}") && !tokens[end].is(";"));
        };
        for (int depth = 0; end < tokens.size() && (depth > 0 || end == first || !isAtEnd()); ++end)
            depth += isOneOf(tokens[end], "({") ? 1 : isOneOf(tokens[end], ")}") ? -1 : 0;
        const Token& start = tokens[first];
        endLine(start.file != file_ || start.line != line_);
        const bool followsFunction = first > 0 && tokens[first - 1].is("}");
        if (followsFunction || start.file != file_ || (start.file == noFile && tokens[end - 1].is("}")))
            addBlankLine();
        std::erase_if(restored_.macros, [&](const RestoredMacro& macro) {
            const bool isEarlier = macro.file->id == start.file &&
                                   macro.file->lexed.tokens[macro.definition.begin].line < start.line;
            if (isEarlier || macro.firstUse < end) printDefinition(macro);
            return isEarlier || macro.firstUse < end;
        });
    }

    void printDefinition(const RestoredMacro& macro) {
        const Tokens& tokens = macro.file->lexed.tokens;
        printCommentsAbove(*macro.file, macro.definition.begin, "");
        text_ += "#define";
        for (size_t index = macro.definition.begin + 2; index < macro.definition.end; ++index)
            text_.append(tokens[index].spaceBefore ? " " : "").append(tokens[index].text);
        const int line = tokens[macro.definition.end - 1].line;
        for (const Comment& comment : commentsOnLines(*macro.file, line, line)) {
            if (printed_.insert(comment.text.data()).second) text_ += " " + portableComment(comment.text, "");
        }
        text_ += '\n';
    }

    const std::deque<SourceFile>& files_;
    RestoredMacros restored_;
    const std::map<std::string, std::string>& annotations_;
    std::set<const char*> printed_;
    const char* repeated_ = nullptr;
    std::map<FileId, std::vector<std::string_view>> lines_;
    std::string text_;
    /// The source line that is being printed.
    FileId file_ = noFile;
    int line_ = 0;
    int depth_ = 0;
    int brackets_ = 0;
    /// These are about the global that is being printed.
    size_t globalEnd_ = 0;
    bool isUniform_ = false;
    bool endsGlobal_ = false;
    std::optional<std::string> annotation_;
};

}  // namespace

std::string readableText(const Code& code, const ReadableOptions& options) {
    return ReadablePrinter(code, options).run();
}

std::string extensionLines(const Code& code) {
    std::string text;
    for (const Tokens& line : code.extensions) {
        text += "#";
        for (const Token& token : line) text.append(token.text).append(token.is("extension") ? " " : "");
        text += '\n';
    }
    return text;
}

}  // namespace raytoy::glsl
