#include <fmt/format.h>

#include <algorithm>

#include "base/find_file.h"
#include "base/stated_limits.h"
#include "glsl/preprocess/glslify.h"

namespace raytoy::glsl {
namespace {

/// Splits an argument list at its top-level commas, up to its closing parenthesis.
std::vector<std::span<const Token>> pragmaArguments(std::span<const Token> rest) {
    std::vector<std::span<const Token>> arguments;
    size_t begin = 0;
    int depth = 0;
    for (size_t index = 0; index < rest.size(); ++index) {
        depth += rest[index].is("(") ? 1 : rest[index].is(")") ? -1 : 0;
        if (depth > 0 || (depth == 0 && !rest[index].is(","))) continue;
        arguments.push_back(rest.subspan(begin, index - begin));
        begin = index + 1;
        if (depth < 0) return arguments;
    }
    return {};
}

/// The entry file that a package's manifest names under `field`, read as tokens.
Path manifestEntry(const Tokens& manifest, std::string_view field) {
    int depth = 0;
    for (size_t index = 0; index + 2 < manifest.size(); ++index) {
        depth += manifest[index].is("{") ? 1 : manifest[index].is("}") ? -1 : 0;
        const Token& value = manifest[index + 2];
        if (depth == 1 && manifest[index].is(field) && manifest[index + 1].is(":") &&
            value.kind == TokenKind::String)
            return toPath(value.text.substr(1, value.text.size() - 2));
    }
    return {};
}

Path regularFileAt(FileSource& files, const Path& folder, const Path& name) {
    const std::optional<Path> found = findIgnoringCase(files, folder, name);
    return found && files.kind(*found) == FileKind::Regular ? *found : Path();
}

Path moduleAt(FileSource& files, const Path& folder, const Path& name) {
    for (const Path& each : {name, Path(name).concat(".glsl")}) {
        if (Path found = regularFileAt(files, folder, each); !found.empty()) return found;
    }
    if (const Path manifest = regularFileAt(files, folder, name / "package.json"); !manifest.empty()) {
        const std::string text = files.read(manifest, limits::sourceBytes);
        const Lexed lexed = lex(text);
        for (const std::string_view field : {"\"glslify\"", "\"main\""}) {
            const Path entry = manifestEntry(lexed.tokens, field);
            if (entry.empty() || endingOf(entry) == ".js") continue;
            if (Path found = regularFileAt(files, folder, name / entry); !found.empty()) return found;
        }
    }
    return regularFileAt(files, folder, name / "index.glsl");
}

bool namesPackage(std::string_view name) {
    return !name.starts_with('.') && !toPath(name).has_root_path();
}

}  // namespace

std::optional<GlslifyPragma> parseGlslifyPragma(std::span<const Token> line) {
    line = line.subspan(line.size() > 1 && line[1].is(":") ? 2 : 1);
    GlslifyPragma pragma;
    const bool named = line.size() > 2 && line[0].isWord() && line[1].is("=");
    if (named) {
        pragma.name = line[0];
        line = line.subspan(2);
    }
    if (line.size() < 2 || !line[1].is("(")) return std::nullopt;
    const std::vector<std::span<const Token>> arguments = pragmaArguments(line.subspan(2));
    if (arguments.empty() || arguments[0].empty()) return std::nullopt;
    pragma.path = arguments[0];
    if (line[0].is("export") && pragma.path.size() == 1)
        return GlslifyPragma{GlslifyPragma::Kind::Export, pragma.path[0]};
    if (line[0].is("import")) return GlslifyPragma{GlslifyPragma::Kind::Import, {}, pragma.path};
    if (!line[0].is("require")) return std::nullopt;
    for (const std::span<const Token> mapping : std::span(arguments).subspan(1)) {
        if (mapping.size() < 3 || !mapping[1].is("=")) return std::nullopt;
        pragma.mappings.emplace_back(mapping[0].text, Tokens(mapping.begin() + 2, mapping.end()));
    }
    return pragma;
}

Path findModule(std::string_view name, const Path& from, FileSource& files) {
    const Path path = toPath(replaceAll(std::string(name), "\\", "/"));
    const Path folder = from.parent_path();
    if (namesPackage(name)) {
        // `raytoy new` writes module paths in this form.
        if (Path beside = files.tidy(folder / path); files.kind(beside) == FileKind::Regular) return beside;
        constexpr int parents = 16;
        for (const Path& above : folderAndParents(files, folder, parents)) {
            const Path packages = files.tidy(above / "node_modules");
            if (files.kind(packages) != FileKind::Folder) continue;
            if (Path found = moduleAt(files, packages, path); !found.empty()) return found;
        }
    }
    return moduleAt(files, folder, path);
}

std::string describeMissingModule(std::string_view name) {
    if (!namesPackage(name)) return fmt::format("cannot find the module \"{}\"", name);
    const size_t packageEnd = name.find('/', name.starts_with('@') ? name.find('/') + 1 : 0);
    return fmt::format(
        "cannot find the module \"{}\" in any node_modules folder; `npm install {}` fetches it", name,
        name.substr(0, packageEnd));
}

}  // namespace raytoy::glsl
