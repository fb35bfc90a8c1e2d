#include "convert/credits.h"

#include <cctype>
#include <span>

#include "dialects/comment_headers.h"

namespace raytoy::convert {
namespace {

struct CommentLine {
    std::string_view text;
    const char* comment = nullptr;
};

bool holdsAny(std::string_view line, std::initializer_list<std::string_view> phrases) {
    const std::string lower = lowerCase(line);
    return std::ranges::any_of(
        phrases, [&](std::string_view phrase) { return lower.find(phrase) != std::string::npos; });
}

/// "Licence" before a word in lower case is more likely a licence plate.
bool statesLicence(std::string_view line) {
    const std::string lower = lowerCase(line);
    const size_t word = std::min(lower.find("licence"), lower.find("license"));
    const bool namesThing = word > 0 && word != std::string::npos && word + 8 < line.size() &&
                            line[word + 7] == ' ' &&
                            std::islower(static_cast<unsigned char>(line[word + 8])) != 0;
    return (word != std::string::npos && !namesThing) ||
           holdsAny(line, {"copyright", "©", "cc0", "cc by", "cc-by", "creative commons", "public domain",
                           "mit licen", "this licen", "permission is hereby", "redistribution", "warranty",
                           "warranties", "rights reserved"});
}

bool namesAuthor(std::string_view line) {
    return holdsAny(line, {"author:", "author :", "credit:", "credits:", "created by", "made by",
                           "written by", "coded by", "shader by", "code by", "ported by", "original by"});
}

bool holdsYear(std::string_view line) {
    for (size_t at = 0; at + 4 <= line.size(); ++at) {
        const auto continues = [&](size_t index) {
            return index < line.size() &&
                   (std::isdigit(static_cast<unsigned char>(line[index])) != 0 || line[index] == 'x');
        };
        const int year = parseInteger(line.substr(at, 4)).value_or(0);
        if (year > 1990 && year < 2048 && !continues(at - 1) && !continues(at + 4)) return true;
    }
    return false;
}

/// Weaker signs, which count only in a file's header. A byline ends in a few words, which prose with "by"
/// seldom does.
bool mayNameAuthor(std::string_view line) {
    const size_t by = (" " + lowerCase(line)).find(" by ");
    const std::string_view name = by == std::string::npos ? "" : line.substr(by + 3);
    const bool isByline = !name.empty() && std::ranges::count(name, ' ') < 4 &&
                          ((line.size() <= 48 && !line.ends_with('.')) ||
                           std::islower(static_cast<unsigned char>(name[0])) == 0);
    return isByline || holdsYear(line) || line.starts_with('@') ||
           holdsAny(line, {"author", "credit", "(c)", "modified by", "by:", "based on"});
}

/// The JSON of ISF or VEDA, which means nothing in an export.
bool isDataHeader(const glsl::Comment& comment) {
    return !dialects::isfHeaderIn(comment).empty() || !dialects::vedaHeaderIn(comment).empty();
}

/// Runs of comment lines with no gap, no empty line and no rule of symbols between them.
std::vector<std::vector<CommentLine>> paragraphsOf(std::span<const glsl::Comment> comments) {
    std::vector<std::vector<CommentLine>> paragraphs(1);
    int nextLine = 0;
    for (const glsl::Comment& comment : comments) {
        if (comment.line != nextLine) paragraphs.emplace_back();
        nextLine = comment.line;
        if (isDataHeader(comment)) continue;
        for (std::string_view line : splitLines(comment.text)) {
            ++nextLine;
            line.remove_prefix(std::min(line.find_first_not_of("/*-=#+ \t"), line.size()));
            line = line.substr(0, line.find_last_not_of("/*-=#\\ \t") + 1);
            if (line.empty()) paragraphs.emplace_back();
            if (!line.empty()) paragraphs.back().push_back({line, comment.text.data()});
        }
    }
    return paragraphs;
}

}  // namespace

Credits::Credits(const Original& original) {
    const Project& project = original.project();
    for (const std::string_view line : splitLines(project.author)) {
        if (!trim(line).empty())
            lines_.push_back((lines_.empty() && !namesAuthor(line) && !mayNameAuthor(line) ? "By " : "") +
                             std::string(trim(line)));
    }
    std::vector<glsl::FileId> files = {project.passes.back().fragment.mainFile};
    for (const Pass& pass : project.passes) {
        for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
            for (const glsl::FileId file : code->files) {
                if (std::ranges::count(files, file) == 0) files.push_back(file);
            }
        }
    }
    for (const glsl::FileId file : files) readFile(project.sources->files()[file]);
    original.keepsCredits ? omitted_.clear() : lines_.clear();
    for (const glsl::FileId file : files) {
        for (const glsl::Comment& comment : project.sources->files()[file].lexed.comments) {
            if (isDataHeader(comment)) omitted_.insert(comment.text.data());
        }
    }
}

void Credits::readFile(const glsl::SourceFile& file) {
    // The header ends at the first function.
    const glsl::Tokens& tokens = file.lexed.tokens;
    const auto body = std::ranges::find(tokens, "{", &glsl::Token::text);
    const int headerEnd = body == tokens.end() ? INT32_MAX : body->line;
    std::vector<glsl::Comment> comments = file.lexed.comments;
    // A comment after code is about that code.
    std::erase_if(comments, [&](const glsl::Comment& comment) {
        const auto token = std::ranges::lower_bound(tokens, comment.line, {}, &glsl::Token::line);
        return token != tokens.end() && token->line == comment.line && token->column < comment.column;
    });
    const auto below = std::ranges::lower_bound(comments, headerEnd, {}, &glsl::Comment::line);
    const char* afterHeader =
        below == comments.end() ? file.text.data() + file.text.size() : below->text.data();
    for (const std::vector<CommentLine>& paragraph : paragraphsOf(comments)) {
        const bool isLicence = std::ranges::any_of(paragraph, statesLicence, &CommentLine::text);
        bool isCredit = false;
        for (const CommentLine& line : paragraph) {
            isCredit = isLicence || namesAuthor(line.text) ||
                       (line.comment < afterHeader && mayNameAuthor(line.text)) ||
                       (isCredit && line.text.starts_with("http"));
            if (!isCredit) continue;
            omitted_.insert(line.comment);
            if (std::ranges::count(lines_, line.text) == 0) lines_.emplace_back(line.text);
        }
    }
}

std::string Credits::missingFrom(std::string_view text, std::string_view mark) const {
    std::string comments;
    for (const std::string& line : lines_) {
        if (text.find(line) == std::string_view::npos)
            comments.append(mark).append(line).append(line.ends_with('\\') ? ".\n" : "\n");
    }
    return comments;
}

}  // namespace raytoy::convert
