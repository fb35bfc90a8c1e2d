#include "glsl/preprocess/include_search.h"

#include <algorithm>
#include <functional>

#include "base/find_file.h"

namespace raytoy::glsl {

std::string_view spelledFileName(std::span<const Token> tokens, const Sources& sources) {
    if (tokens.empty()) return {};
    if (tokens[0].kind == TokenKind::String) return tokens[0].text.substr(1, tokens[0].text.size() - 2);
    if (tokens.size() > 1 && tokens.back().is(";")) tokens = tokens.first(tokens.size() - 1);
    if (tokens[0].file == noFile) return {};
    // A word that a line continuation split is stored outside the file's text.
    const std::string& text = sources.files()[tokens[0].file].text;
    const auto liesInFile = [&](const Token& token) {
        return std::less_equal<>()(text.data(), token.text.data()) &&
               std::less<>()(token.text.data(), text.data() + text.size());
    };
    if (!std::ranges::all_of(tokens, liesInFile)) return {};
    const std::string_view name(tokens[0].text.data(), tokens.back().text.data() + tokens.back().text.size());
    if (name[0] != '<' && name[0] != '\'' && name[0] != '"') return name;
    const bool closed = name.size() > 2 && name.back() == (name[0] == '<' ? '>' : name[0]);
    return closed ? name.substr(1, name.size() - 2) : std::string_view();
}

Path findInclude(std::string_view name, const Path& includer, const Path& main,
                 const std::vector<Path>& folders, FileSource& files) {
    const Path path = toPath(replaceAll(std::string(name), "\\", "/"));
    std::vector<Path> nearby = folders;
    nearby.insert(nearby.begin(), includer.parent_path());
    for (const Path& folder : nearby) {
        Path exact = files.tidy(folder / path);
        if (files.kind(exact) == FileKind::Regular) return exact;
    }
    const auto firstIn = [&](const std::vector<Path>& places, const Path& wanted) {
        for (const Path& folder : places) {
            const std::optional<Path> found = findIgnoringCase(files, folder, wanted);
            if (found && files.kind(*found) == FileKind::Regular) return *found;
        }
        return Path();
    };
    if (Path found = firstIn(nearby, path); !found.empty()) return found;
    constexpr int parents = 4;
    std::vector<Path> roots = folderAndParents(files, main.parent_path(), parents);
    if (path.has_root_path()) roots.insert(roots.begin(), folders.begin(), folders.end());
    Path found = firstIn(roots, path.relative_path());
    // Bundlers let a relative name leave out its ending.
    const bool lacksEnding = found.empty() && name.starts_with('.') && !path.has_extension();
    return lacksEnding ? firstIn(nearby, Path(path) += ".glsl") : found;
}

}  // namespace raytoy::glsl
