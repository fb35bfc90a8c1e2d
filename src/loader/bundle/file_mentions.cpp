#include "loader/bundle/file_mentions.h"

#include <algorithm>
#include <cctype>

#include "dialects/shader_files.h"
#include "glsl/analysis/annotation.h"
#include "glsl/preprocess/include_search.h"

namespace raytoy::loader {
namespace {

std::vector<std::span<const glsl::Token>> directivesOf(const glsl::Tokens& tokens) {
    std::vector<std::span<const glsl::Token>> lines;
    for (size_t start = 0, end = 0; start < tokens.size(); start = end) {
        for (end = start + 1; end < tokens.size() && !tokens[end].startsLine;) ++end;
        if (!tokens[start].is("#") || end - start < 3) continue;
        const size_t word = start + (tokens[start + 1].is("pragma") ? 2 : 1);
        lines.push_back(std::span(tokens).subspan(word, end - word));
    }
    return lines;
}

bool startsAbsolutePath(std::string_view text) {
    if (text.size() < 3) return false;
    const auto isSeparator = [](char letter) { return letter == '/' || letter == '\\'; };
    if (std::isalpha(static_cast<unsigned char>(text[0]))) return text[1] == ':' && isSeparator(text[2]);
    return text.starts_with("\\\\") ||
           (text[0] == '/' && std::string_view("/* \t\r\n").find(text[1]) == std::string_view::npos);
}

/// The characters that end a path which follows `before`. Empty where a slash is a division and not a path.
std::string_view pathEndsAfter(std::string_view before) {
    for (const std::string_view opening : {"\"", "'", "file://", "buf://"}) {
        if (before.ends_with(opening)) return "\"'\r\n";
    }
    const bool spaced = before.ends_with(' ') || before.ends_with('\t');
    before = before.substr(0, before.find_last_not_of(" \t") + 1);
    if (before.ends_with("include <") || before.ends_with("include<")) return ">\r\n";
    if (before.ends_with("require(")) return "),\r\n";
    const bool isLead =
        before.ends_with("#include") || before.ends_with("@texture") || before.ends_with("//");
    return isLead && spaced ? "\r\n@" : "";
}

}  // namespace

std::vector<Mention> mentionsIn(const glsl::SourceFile& file, const glsl::Sources& sources, const Path& main,
                                const std::vector<Path>& includeFolders, FileSource& files) {
    const Path own = file.path.empty() ? main : file.path;
    std::vector<Mention> mentions;
    const auto addBeside = [&](std::string_view spelling) {
        Path target = files.tidy(own.parent_path() / toPath(replaceAll(std::string(spelling), "\\", "/")));
        const bool isCode = dialects::isFragmentName(target);
        if (files.kind(target) == FileKind::Regular)
            mentions.push_back({spelling, std::move(target), isCode});
    };
    for (const std::span<const glsl::Token> line : directivesOf(file.lexed.tokens)) {
        const bool isInclude = line[0].is("include");
        if (!isInclude && !line[0].text.starts_with("iChannel")) continue;
        const std::string_view spelling = glsl::spelledFileName(line.subspan(1), sources);
        if (spelling.empty()) continue;
        if (!isInclude) {
            constexpr std::string_view scheme = "file://";
            addBeside(spelling.substr(spelling.starts_with(scheme) ? scheme.size() : 0));
        } else if (Path target = glsl::findInclude(spelling, own, main, includeFolders, files);
                   !target.empty()) {
            mentions.push_back({spelling, std::move(target), true});
        }
    }
    for (const glsl::Comment& comment : file.lexed.comments) {
        if (const std::string_view spelling = glsl::textureIn(comment.text); !spelling.empty())
            addBeside(spelling);
    }
    return mentions;
}

std::string withoutAbsolutePaths(const std::string& text) {
    std::string kept;
    kept.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        const std::string_view ends = startsAbsolutePath(rest) ? pathEndsAfter(kept) : std::string_view();
        if (!ends.empty()) {
            const std::string_view path = rest.substr(0, std::min(rest.find_first_of(ends), rest.find("*/")));
            const size_t name = path.find_last_of("/\\") + 1;
            // Text that does not end in a file name is prose, or a line that a backslash continues.
            if (name > 1 && path.find('.', name) != std::string_view::npos) at += name;
        }
        kept += text[at];
    }
    return kept;
}

}  // namespace raytoy::loader
