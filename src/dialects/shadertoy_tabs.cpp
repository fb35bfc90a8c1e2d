#include "dialects/shadertoy_tabs.h"

#include <algorithm>

#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

/// Whether the shader's text has a channel that a buffer could be bound to.
bool readsChannels(Load& load) {
    const glsl::SourceFile* common = openCommonTab(load);
    const auto namesChannel = [](const glsl::Token& token) {
        return token.text.starts_with("iChannel") || token.is("include");
    };
    return std::ranges::any_of(
        withCommon(common, load.open(load.shader.main)),
        [&](const glsl::SourceFile* file) { return std::ranges::any_of(file->lexed.tokens, namesChannel); });
}

/// `waves_c.glsl` may be a draft of `waves.glsl` as well as its third buffer. It is a draft if nothing could
/// read it, if the buffers before it are missing, or if directives and choices wire the picture without it.
bool isDraft(Load& load, const TabFile& tab) {
    const bool saysBuffer =
        lowerCase(toUtf8(tab.path.stem())).find("buf", tab.name.owner.size()) != std::string::npos;
    if (tab.name.owner.empty() || saysBuffer || tab.name.role != TabRole::Buffer) return false;
    if (std::ranges::count(load.options.wiring.channels, tab.name.title, &ChannelChoice::source) > 0)
        return false;
    const std::vector<TabFile>& tabs = load.shader.tabs;
    const bool hasFirst =
        std::ranges::any_of(tabs, [](const TabFile& each) { return each.name.title == "Buffer A"; });
    const glsl::Tokens& tokens = load.open(load.shader.main).lexed.tokens;
    const auto wires = [](const glsl::Token& left, const glsl::Token& right) {
        return left.is("#") && right.text.starts_with("iChannel");
    };
    const bool namesIt =
        load.open(load.shader.main).text.find(toUtf8(tab.path.filename())) != std::string::npos;
    const bool isWired = std::adjacent_find(tokens.begin(), tokens.end(), wires) != tokens.end();
    return !namesIt && (isWired || !readsChannels(load) || (!hasFirst && !openCommonTab(load)));
}

}  // namespace

void buildTabs(Load& load, std::vector<PassSource> tabs, const glsl::SourceFile* common, Project& project,
               std::vector<std::string> defines) {
    project.keepsAlpha = false;
    // With several tabs, an open channel is more likely a buffer than a picture.
    load.guessesInputs = load.guessesInputs && tabs.size() == 1;
    defines.emplace_back("HW_PERFORMANCE=1");
    buildPasses(load, std::move(tabs), {{300, true}, std::move(defines), {}, true, common}, project);
}

void buildTabFiles(Load& load, Project& project, std::vector<std::string> defines) {
    std::vector<PassSource> tabs;
    for (const TabFile& tab : load.shader.tabs) {
        if (tab.name.role == TabRole::Sound) warnOfSoundTab(load, load.open(tab.path));
        if (tab.name.role >= TabRole::Buffer && !isDraft(load, tab))
            tabs.push_back({tab.name.title, &load.open(tab.path), tab.name.role});
    }
    tabs.push_back({"Image", &load.open(load.shader.main)});
    buildTabs(load, std::move(tabs), openCommonTab(load), project, std::move(defines));
}

const glsl::SourceFile* openCommonTab(Load& load) {
    const std::vector<TabFile>& tabs = load.shader.tabs;
    return !tabs.empty() && tabs[0].name.role == TabRole::Common ? &load.open(tabs[0].path) : nullptr;
}

void warnOfSoundTab(Load& load, const glsl::SourceFile& file) {
    load.warn({file.name}, "sound passes are not supported; the rest is drawn");
}

}  // namespace raytoy::dialects
