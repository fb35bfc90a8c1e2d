#include "model/wiring_layers.h"

#include <algorithm>

#include "glsl/lexer.h"
#include "io/disk_files.h"

namespace raytoy {
namespace {

template <typename Choice>
bool isForSameSampler(const Choice& left, const Choice& right) {
    return left.pass == right.pass && left.input == right.input;
}

std::string_view macroNameOf(std::string_view define) {
    return trim(define.substr(0, define.find_first_of("=(")));
}

void overlaySampling(std::vector<SamplingChoice>& choices, SamplingChoice top) {
    for (const SamplingChoice& each : choices) {
        if (!isForSameSampler(each, top)) continue;
        if (!top.filter) top.filter = each.filter;
        if (!top.wrap) top.wrap = each.wrap;
        if (!top.flip) top.flip = each.flip;
        if (!top.layout) std::tie(top.layout, top.columns) = std::tie(each.layout, each.columns);
    }
    std::erase_if(choices, [&](const SamplingChoice& each) { return isForSameSampler(each, top); });
    choices.push_back(std::move(top));
}

template <typename Entries>
void eraseShared(Entries& entries, const Entries& others) {
    std::erase_if(entries, [&](const auto& entry) { return std::ranges::count(others, entry) > 0; });
}

}  // namespace

Wiring overlaid(Wiring base, const Wiring& top) {
    eraseShared(base.includeFolders, top.includeFolders);
    base.includeFolders.insert(base.includeFolders.begin(), top.includeFolders.begin(),
                               top.includeFolders.end());
    for (const std::string& define : top.defines) {
        std::erase_if(base.defines,
                      [&](const std::string& each) { return macroNameOf(each) == macroNameOf(define); });
        base.defines.push_back(define);
    }
    for (const ChannelChoice& choice : top.channels) {
        std::erase_if(base.channels,
                      [&](const ChannelChoice& each) { return isForSameSampler(each, choice); });
        base.channels.push_back(choice);
    }
    if (!top.dialect.empty()) base.dialect = top.dialect;
    if (top.vertex) base.vertex = top.vertex;
    if (!top.quad.empty()) base.quad = top.quad;
    if (!top.audio.empty()) base.audio = top.audio;
    if (top.sequenceRate > 0) base.sequenceRate = top.sequenceRate;
    for (const auto& [uniform, source] : top.feeds) base.feeds[uniform] = source;
    for (const SamplingChoice& choice : top.sampling) overlaySampling(base.sampling, choice);
    eraseShared(base.targets, top.targets);
    base.targets.insert(base.targets.end(), top.targets.begin(), top.targets.end());
    for (const BufferChoice& buffer : top.buffers) {
        const auto known = std::ranges::find(base.buffers, buffer.name, &BufferChoice::name);
        if (known == base.buffers.end()) {
            base.buffers.push_back(buffer);
        } else {
            *known = buffer;
        }
    }
    return base;
}

Wiring without(Wiring wiring, const Wiring& other) {
    eraseShared(wiring.includeFolders, other.includeFolders);
    eraseShared(wiring.defines, other.defines);
    eraseShared(wiring.channels, other.channels);
    if (wiring.dialect == other.dialect) wiring.dialect.clear();
    if (wiring.vertex == other.vertex) wiring.vertex.reset();
    if (wiring.quad == other.quad) wiring.quad.clear();
    if (wiring.audio == other.audio) wiring.audio.clear();
    if (wiring.sequenceRate == other.sequenceRate) wiring.sequenceRate = 0;
    eraseShared(wiring.feeds, other.feeds);
    eraseShared(wiring.sampling, other.sampling);
    eraseShared(wiring.buffers, other.buffers);
    eraseShared(wiring.targets, other.targets);
    return wiring;
}

std::string faultOfBufferName(const std::string& name, const Wiring& wiring, const Project* project) {
    const glsl::Lexed lexed = glsl::lex(name);
    if (lexed.tokens.size() != 1 || !lexed.tokens[0].isWord() || lexed.tokens[0].text != name)
        return "a buffer's name is letters, digits and underscores, and starts with no digit";
    const bool isTaken = name == keyboardSource ||
                         std::ranges::count(wiring.buffers, name, &BufferChoice::name) > 0 ||
                         (project && std::ranges::count(project->passes, name, &Pass::name) > 0);
    return isTaken ? "the name " + name + " is taken" : "";
}

bool isDefine(const std::string& text) {
    const glsl::Lexed lexed = glsl::lex(text);
    const glsl::Tokens& tokens = lexed.tokens;
    return !tokens.empty() && tokens[0].isWord() &&
           (tokens.size() == 1 || tokens[1].text.starts_with('=') || tokens[1].is("("));
}

Wiring withFilesMarked(Wiring wiring, const Project* project) {
    for (ChannelChoice& choice : wiring.channels) {
        const std::string& source = choice.source;
        const bool isPass = std::ranges::count(wiring.buffers, source, &BufferChoice::name) > 0 ||
                            (project && std::ranges::count(project->passes, source, &Pass::name) > 0);
        if (isPass || source.empty() || isBuiltInSource(source)) continue;
        const Path file = toPath(source);
        if (file.has_parent_path() || file.has_extension() || io::stampOf(file).kind == FileKind::Regular)
            choice.source = markedFile(file);
    }
    return wiring;
}

bool isMarkedFile(const std::string& source) {
    return source.find('/') != std::string::npos;
}

std::string markedFile(const Path& file) {
    const std::string name = toUtf8(file);
    return isMarkedFile(name) ? name : "./" + name;
}

Wiring withFilesMoved(Wiring marked, const std::function<Path(const Path&)>& move) {
    for (Path& folder : marked.includeFolders) folder = move(folder);
    if (marked.vertex && !marked.vertex->empty()) marked.vertex = move(*marked.vertex);
    if (!marked.audio.empty()) marked.audio = move(marked.audio);
    for (BufferChoice& buffer : marked.buffers) buffer.file = move(buffer.file);
    for (ChannelChoice& choice : marked.channels) {
        if (isMarkedFile(choice.source)) choice.source = markedFile(move(toPath(choice.source)));
    }
    return marked;
}

}  // namespace raytoy
