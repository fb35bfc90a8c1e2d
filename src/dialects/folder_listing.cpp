#include "dialects/folder_listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "dialects/host/names.h"
#include "dialects/shader_files.h"
#include "dialects/shadertoy_export.h"
#include "dialects/token_scan.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

/// One bad file must not hide a list. Opening it gives the message.
std::string readOrNothing(const Path& path, size_t byteLimit, FileSource& files) {
    try {
        return path.empty() ? std::string() : files.read(path, byteLimit);
    } catch (const Error&) {
        return {};
    }
}

/// What a quick look at the fragment files of one folder tells.
struct FolderGlance {
    std::vector<Path> drawing;
    /// Those that another file includes or reads as a pass.
    std::set<Path> parts;
    std::set<std::string> tabOwners;

    void add(const Path& path, const std::string& text) {
        // ISF collections are large, and their files are all shaders, so lexing them is spared.
        if (endingOf(path) == ".fs" && text.find("\"INPUTS\"") != text.npos) return drawing.push_back(path);
        const glsl::Lexed lexed = glsl::lex(text);
        bool draws = endingOf(path) != ".glsl";
        bool hasMainImage = false;
        for (const glsl::Token& token : lexed.tokens) {
            hasMainImage = hasMainImage || token.is("mainImage");
            draws = draws || token.is("main") || token.is("FC");
            if (token.kind != glsl::TokenKind::String) continue;
            const std::string name(token.text.substr(1, token.text.size() - 2));
            const Path part =
                (path.parent_path() / toPath(replaceAll(name, "file://", ""))).lexically_normal();
            if (part != path.lexically_normal()) parts.insert(part);
        }
        const auto has = [&](std::string_view word) { return countMentions(lexed.tokens, word) > 0; };
        const bool isOtherStage = (isComputeCode(lexed.tokens) && !has("imageStore")) || has("EmitVertex") ||
                                  has("SubShader") || has("shader_type") ||
                                  (has("gl_Position") && countMentions(lexed.tokens, "main") < 2);
        // A body without `main` is twigl's, which has no functions; an include may bring `main`.
        const bool isLibrary = !has("main") && !hasMainImage && !has("include") && has("return") &&
                               !definesTransition(lexed.tokens);
        const bool isModule = isLibrary || (has("glslify") && has("export"));
        if ((draws || hasMainImage || definesTransition(lexed.tokens)) && !isOtherStage && !isModule)
            drawing.push_back(path);
        const TabName name = tabNameOf(path);
        if (hasMainImage && name.role == TabRole::Image) tabOwners.insert(name.owner);
    }

    bool isPart(const Path& path) const {
        const TabName name = tabNameOf(path);
        return parts.contains(path.lexically_normal()) ||
               (name.role != TabRole::Image && tabOwners.contains(name.owner));
    }
};

ListEntry entryFor(const Path& path) {
    return {path, toUtf8(path.filename()), toUtf8(path.stem())};
}

Path fileThatNamesFolder(const std::vector<Path>& entries) {
    const auto found = std::ranges::find_if(entries, namesItsFolder);
    return found == entries.end() ? Path() : *found;
}

Listing shadersAmong(const std::vector<Path>& entries, FileSource& files) {
    FolderGlance glance;
    Listing exports;
    for (const Path& entry : entries) {
        const bool isAlone = isComputeName(entry) && fragmentShowing(entry, entries, files).empty();
        if ((isFragmentName(entry) || isAlone) && files.kind(entry) == FileKind::Regular) {
            glance.add(entry, readOrNothing(entry, limits::sourceBytes, files));
        } else if (isExportName(entry)) {
            const Listing more = shadersOfExport(entry, files);
            exports.insert(exports.end(), more.begin(), more.end());
        }
    }
    Listing listing;
    for (const Path& path : glance.drawing) {
        if (!glance.isPart(path)) listing.push_back(entryFor(path));
    }
    listing.insert(listing.end(), exports.begin(), exports.end());
    return listing;
}

void putInStatedOrder(std::vector<Path>& entries, FileSource& files) {
    const std::string text = readOrNothing(findEntry(entries, "order.txt"), limits::sourceBytes, files);
    std::map<std::string, size_t> ranks;
    for (const std::string_view line : splitLines(text))
        ranks.try_emplace(std::string(trim(line)), ranks.size());
    if (ranks.empty()) return;
    const auto rankOf = [&](const Path& entry) {
        const auto found = ranks.find(toUtf8(entry.filename()));
        return found == ranks.end() ? ranks.size() : found->second;
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const Path& left, const Path& right) { return rankOf(left) < rankOf(right); });
}

std::string joinNames(const std::string& outer, const std::string& inner) {
    return outer.empty() ? inner : outer + "/" + inner;
}

/// A build leaves copies of a project's shaders in such a folder, and a library or the panel's buffers are
/// parts of a shader.
bool holdsCopies(const Path& folder) {
    return nameMatches(toUtf8(folder.filename()),
                       "build|out|bin|dist|target|debug|release|x64|nodemodules|lygia|buffers") ||
           toUtf8(folder.filename()).starts_with("cmake-build");
}

/// `id` is the folder's, and is empty for the list's root.
void collectShaders(const Path& folder, const std::string& id, int depth, bool skipsCopies, FileSource& files,
                    Listing& listing) {
    std::vector<Path> entries = files.list(folder);
    putInStatedOrder(entries, files);
    const bool isOne = !id.empty() && !fileThatNamesFolder(entries).empty();
    Listing own = isOne ? Listing{{folder}} : shadersAmong(entries, files);
    if (!id.empty() && own.size() == 1) {
        const std::string notes = readOrNothing(findEntry(entries, "README.md"), limits::sourceBytes, files);
        listing.push_back(
            {own[0].path, id, titleOf(notes, toUtf8(folder.filename())), toUtf8(toPath(id).parent_path())});
    } else {
        for (ListEntry& entry : own)
            listing.push_back({entry.path, joinNames(id, entry.id), entry.title, id});
    }
    if (depth == 0 || isOne) return;
    for (const Path& entry : entries) {
        if (files.kind(entry) != FileKind::Folder || (skipsCopies && holdsCopies(entry))) continue;
        collectShaders(entry, joinNames(id, toUtf8(entry.filename())), depth - 1, skipsCopies, files,
                       listing);
    }
}

}  // namespace

Listing shadersIn(const Path& folder, FileSource& files) {
    return shadersBelow(folder, 0, files);
}

Listing shadersBelow(const Path& folder, int depth, FileSource& files) {
    Listing listing;
    collectShaders(folder, "", depth, true, files, listing);
    if (listing.empty() && depth > 0) collectShaders(folder, "", depth, false, files, listing);
    return listing;
}

Path firstShaderIn(const Path& folder, FileSource& files) {
    const std::vector<Path> entries = files.list(folder);
    if (Path named = fileThatNamesFolder(entries); !named.empty()) return named;
    if (const Listing listing = shadersAmong(entries, files); !listing.empty()) return listing[0].path;
    for (const Path& entry : entries) {
        const bool isSettings = entry.filename() == "raytoy.json" || entry.filename() == "package.json";
        if (isFragmentName(entry) || isComputeName(entry) || (isExportName(entry) && !isSettings))
            return entry;
    }
    throw Error({toUtf8(folder)},
                "this folder holds no shader: no fs.glsl, and no .frag, .fs, .glsl, .comp or .json file");
}

Listing shadersOfExport(const Path& path, FileSource& files) {
    const std::string text = readOrNothing(path, limits::exportBytes, files);
    // Parsing is kept for the few files that may hold several shaders.
    constexpr std::string_view key = "\"renderpass\"";
    const size_t first = text.find(key);
    if (first == std::string::npos) return {};
    const bool several = text.find(key, first + 1) != std::string::npos;
    const std::vector<std::string> titles = several ? titlesInExport(text) : std::vector<std::string>();
    if (titles.size() < 2) {
        ListEntry entry = entryFor(path);
        if (std::string title = firstTitleInExport(text); !title.empty()) entry.title = std::move(title);
        return {entry};
    }
    Listing listing;
    for (const std::string& title : titles) {
        ListEntry entry = entryFor(toPath(fmt::format("{}#{}", toUtf8(path), listing.size() + 1)));
        entry.title = title.empty() ? entry.id : title;
        listing.push_back(std::move(entry));
    }
    return listing;
}

std::string notesIn(const Path& folder, FileSource& files) {
    return readOrNothing(findEntry(files.list(folder), "README.md"), limits::sourceBytes, files);
}

std::string titleOf(std::string_view notes, std::string otherwise) {
    for (const std::string_view line : splitLines(notes)) {
        if (line.starts_with("# ")) return std::string(trim(line.substr(2)));
        if (!trim(line).empty()) break;
    }
    return otherwise;
}

}  // namespace raytoy::dialects
