#include "dialects/shader_files.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/attempt.h"
#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "dialects/folder_listing.h"
#include "dialects/token_scan.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

struct StageEndings {
    std::string_view fragment;
    std::string_view vertex;
};

constexpr std::array<StageEndings, 14> stageEndings = {{{".frag", ".vert"},
                                                        {".fs", ".vs"},
                                                        {".fsh", ".vsh"},
                                                        {"fs.glsl", "vs.glsl"},
                                                        {"frag.glsl", "vert.glsl"},
                                                        {"fragment.glsl", "vertex.glsl"},
                                                        {".fragment", ".vertex"},
                                                        {".fp", ".vp"},
                                                        {".glslf", ".glslv"},
                                                        {".fshader", ".vshader"},
                                                        {".fragmentshader", ".vertexshader"},
                                                        {"fragmentshader.glsl", "vertexshader.glsl"},
                                                        {"fragment_shader.glsl", "vertex_shader.glsl"},
                                                        {"fshader.glsl", "vshader.glsl"}}};
constexpr std::string_view nameSeparators = " _-.";

std::string lowerName(const Path& path) {
    return lowerCase(toUtf8(path.filename()));
}

/// The name of the other stage's file, or nothing if `path` is not named as a stage `own` is.
std::optional<std::string> partnerName(const Path& path, std::string_view StageEndings::*own,
                                       std::string_view StageEndings::*other) {
    const std::string name = lowerName(path);
    for (const StageEndings& endings : stageEndings) {
        const std::string_view ending = endings.*own;
        if (!name.ends_with(ending)) continue;
        const std::string stem = name.substr(0, name.size() - ending.size());
        const bool wholeWord =
            ending[0] == '.' || stem.empty() || nameSeparators.find(stem.back()) != std::string_view::npos;
        if (wholeWord) return stem + std::string(endings.*other);
    }
    return std::nullopt;
}

std::optional<std::string> fragmentNameFor(const Path& vertex) {
    return partnerName(vertex, &StageEndings::vertex, &StageEndings::fragment);
}

/// `word` is in lower case and has no separators.
std::optional<TabName> parseTabWord(std::string_view word, bool hasOwner) {
    if (word == "image") return TabName{};
    if (word == "common") return TabName{{}, TabRole::Common, "Common"};
    if (word == "sound") return TabName{{}, TabRole::Sound, "Sound"};
    if (word == "cubea" || word == "cubemapa") return TabName{{}, TabRole::Cube, "Cube A"};
    const size_t prefix = word.starts_with("buffer") ? 6 : word.starts_with("buf") ? 3 : 0;
    std::string mark(word.substr(prefix));
    const bool lettered = mark.size() == 1 && mark[0] >= 'a' && mark[0] <= 'd' && (prefix > 0 || hasOwner);
    if (!lettered && !(prefix > 0 && parseInteger(mark))) return std::nullopt;
    mark[0] = static_cast<char>(std::toupper(mark[0]));
    return TabName{{}, TabRole::Buffer, "Buffer " + mark};
}

std::vector<TabFile> tabsOf(const std::string& owner, const std::vector<Path>& entries) {
    std::vector<TabFile> tabs;
    for (const Path& entry : entries) {
        if (!lowerName(entry).starts_with(owner) || !isFragmentName(entry)) continue;
        TabName name = tabNameOf(entry);
        if (name.owner == owner) tabs.push_back({entry, std::move(name)});
    }
    std::stable_sort(tabs.begin(), tabs.end(), [](const TabFile& left, const TabFile& right) {
        if (left.name.role != right.name.role) return left.name.role < right.name.role;
        return naturalLess(left.name.title, right.name.title);
    });
    return tabs;
}

/// Opening any file of a shader opens the whole of it.
Path mainFileFor(const Path& file, const std::vector<Path>& entries) {
    if (const auto name = fragmentNameFor(file)) {
        Path fragment = findEntry(entries, *name);
        if (!fragment.empty()) return fragment;
        if (std::ranges::count_if(entries, isFragmentName) == 1)
            return *std::ranges::find_if(entries, isFragmentName);
        throw Error({toUtf8(file)}, "this is a vertex shader, and there is no " + *name + " beside it");
    }
    const TabName name = tabNameOf(file);
    if (name.role == TabRole::Image) return file;
    const std::vector<TabFile> tabs = tabsOf(name.owner, entries);
    if (tabs.empty() || tabs.back().name.role != TabRole::Image) return file;
    // `waves_b.glsl` may as well be a second try at `waves.glsl`, unless they have code in common.
    const bool surelyTab = name.owner.empty() || tabs.front().name.role == TabRole::Common;
    return surelyTab ? tabs.back().path : file;
}

/// The name up to its first dot.
std::string firstStem(const Path& path) {
    const std::string name = lowerName(path);
    return name.substr(0, name.find('.'));
}

void pairComputeShader(ShaderFiles& shader, const std::vector<Path>& entries, FileSource& files) {
    if (isComputeName(shader.main)) {
        shader.compute = shader.main;
        if (Path fragment = fragmentShowing(shader.main, entries, files); !fragment.empty())
            shader.main = fragment;
        return;
    }
    const auto compute = std::ranges::find_if(entries, [&](const Path& entry) {
        return isComputeName(entry) &&
               fragmentShowing(entry, entries, files).filename() == shader.main.filename();
    });
    if (compute != entries.end()) shader.compute = *compute;
}

}  // namespace

ShaderFiles findShaderFiles(const Path& path, FileSource& files) {
    ShaderFiles shader;
    const Path tidied = files.tidy(path);
    const bool isFolder = files.kind(tidied) == FileKind::Folder;
    std::tie(shader.main, shader.exportNumber) =
        splitExportNumber(isFolder ? files.tidy(firstShaderIn(tidied, files)) : tidied, files);
    if (isExportName(shader.main)) return shader;

    const std::vector<Path> entries = files.list(shader.folder());
    if (files.kind(shader.main) == FileKind::Missing) throw Error({toUtf8(path)}, "no such file or folder");
    shader.main = mainFileFor(shader.main, entries);
    pairComputeShader(shader, entries, files);
    if (const auto name = partnerName(shader.main, &StageEndings::fragment, &StageEndings::vertex)) {
        shader.vertex = findEntry(entries, *name);
    }
    if (const TabName name = tabNameOf(shader.main); name.role == TabRole::Image) {
        shader.tabs = tabsOf(name.owner, entries);
        std::erase_if(shader.tabs, [](const TabFile& tab) { return tab.name.role == TabRole::Image; });
    }
    return shader;
}

std::pair<Path, int> splitExportNumber(const Path& path, FileSource& files) {
    const std::string text = toUtf8(path);
    const size_t mark = text.rfind('#');
    if (mark == std::string::npos) return {path, 0};
    const Path file = toPath(text.substr(0, mark));
    const int number = parseInteger(text.substr(mark + 1)).value_or(0);
    if (number < 1 || !isExportName(file) || files.kind(path) != FileKind::Missing) return {path, 0};
    return {file, number};
}

TabName tabNameOf(const Path& path) {
    const std::string stem = lowerCase(toUtf8(path.stem()));
    for (size_t start = 0; start < stem.size(); ++start) {
        if (start > 0 && nameSeparators.find(stem[start - 1]) == std::string_view::npos) continue;
        std::string word = stem.substr(start);
        std::erase_if(word,
                      [](char letter) { return nameSeparators.find(letter) != std::string_view::npos; });
        if (std::optional<TabName> name = parseTabWord(word, start > 0)) {
            name->owner = stem.substr(0, start > 0 ? start - 1 : 0);
            return *name;
        }
    }
    return {stem};
}

bool isFragmentName(const Path& path) {
    const std::string ending = endingOf(path);
    if (ending == ".glsl") return !fragmentNameFor(path) && !isComputeName(path);
    return ending == ".shadertoy" || ending == ".shader" ||
           std::ranges::any_of(stageEndings,
                               [&](const StageEndings& each) { return each.fragment == ending; });
}

bool isVertexName(const Path& path) {
    const std::string ending = endingOf(path);
    if (ending != ".glsl" && ending != ".shader" && ending != ".txt")
        return fragmentNameFor(path).has_value();
    const std::string stem = lowerCase(toUtf8(path.stem()));
    return stem.find("vert") != std::string::npos || stem.starts_with("vs") || stem.ends_with("vs") ||
           stem.ends_with("_v") || stem.ends_with(".v") || stem.starts_with("v_");
}

bool isComputeName(const Path& path) {
    const std::string ending = endingOf(path);
    return ending == ".comp" || ending == ".csh" || ending == ".compute" || ending == ".glslc" ||
           (ending == ".glsl" && (endingOf(path.stem()) == ".comp" || endingOf(path.stem()) == ".cs"));
}

Path fragmentShowing(const Path& compute, const std::vector<Path>& entries, FileSource& files) {
    const bool isOnlyCompute = std::ranges::count_if(entries, isComputeName) == 1;
    std::vector<Path> shaders;
    Path showing;
    for (const Path& entry : entries) {
        const bool sameStem = firstStem(entry) == firstStem(compute);
        if (!(sameStem || (isOnlyCompute && shaders.size() < 2)) || !isFragmentName(entry)) continue;
        std::string text;
        attempt([&] { text = files.read(entry, limits::sourceBytes); });
        const glsl::Lexed lexed = glsl::lex(text);
        const auto has = [&](std::string_view word) { return countMentions(lexed.tokens, word) > 0; };
        if (!has("main") || (isVertexName(entry) && has("gl_Position"))) continue;
        shaders.push_back(entry);
        if (!has("sampler2D") && !has("imageLoad")) continue;
        if (sameStem) return entry;
        showing = entry;
    }
    return shaders.size() == 1 ? showing : Path();
}

bool isExportName(const Path& path) {
    return endingOf(path) == ".json";
}

bool namesItsFolder(const Path& path) {
    const std::string name = lowerName(path);
    return name == "fs.glsl" || name == "image.glsl";
}

Path findEntry(const std::vector<Path>& entries, std::string_view name) {
    const std::string wanted = lowerCase(name);
    const auto found =
        std::ranges::find_if(entries, [&](const Path& each) { return lowerName(each) == wanted; });
    return found == entries.end() ? Path() : *found;
}

}  // namespace raytoy::dialects
