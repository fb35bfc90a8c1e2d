#include "dialects/shadertoy_tabs.h"

#include <fmt/format.h>

#include <algorithm>

#include "dialects/inputs.h"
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

/// Loose tabs do not say what their channels read. With one buffer and no wiring at all, iChannel0 is most
/// often that buffer.
void guessOnlyBuffer(Load& load, Project& project) {
    const std::span<Pass> passes = std::span(project.passes).last(project.picturePassCount());
    const auto isWired = [](const Pass& pass) { return !pass.inputs.empty(); };
    if (load.shader.tabs.empty() || passes.size() != 2 || passes[0].cube ||
        std::ranges::any_of(passes, isWired))
        return;
    const auto readsChannel = [](const Pass& pass) {
        const std::vector<Sampler> open = openSamplers(pass);
        const auto found = std::ranges::find(open, "iChannel0", &Sampler::name);
        return found != open.end() && found->kind == TextureKind::Plane;
    };
    if (!readsChannel(passes[1])) return;
    for (Pass& pass : passes) {
        if (readsChannel(pass))
            pass.inputs.push_back({"iChannel0", PassOutput{project.passes.size() - 2}, {}, true});
    }
    load.warn({toUtf8(load.shader.main)},
              fmt::format("nothing is bound to iChannel0, so it reads {}; pick a source in the panel, or use "
                          "#iChannel0 \"file://FILE\"",
                          passes[0].name));
}

}  // namespace

void buildTabs(Load& load, std::vector<PassSource> tabs, const glsl::SourceFile* common, Project& project,
               std::vector<std::string> defines) {
    project.keepsAlpha = false;
    // With several tabs, an open channel is more likely a buffer than a picture.
    load.guessesInputs = load.guessesInputs && tabs.size() == (tabs[0].role == TabRole::Sound ? 2 : 1);
    defines.emplace_back("HW_PERFORMANCE=1");
    buildPasses(load, std::move(tabs), {{300, true}, std::move(defines), {}, true, common}, project);
}

void buildTabFiles(Load& load, Project& project, std::vector<std::string> defines) {
    std::vector<PassSource> tabs;
    for (const TabFile& tab : load.shader.tabs) {
        const bool isSound = tab.name.role == TabRole::Sound && tabs.empty() &&
                             isUsableSoundTab(load, load.open(tab.path), openCommonTab(load));
        if (isSound || (tab.name.role >= TabRole::Buffer && !isDraft(load, tab)))
            tabs.push_back({tab.name.title, &load.open(tab.path), tab.name.role});
    }
    // A file with sound alone is the sound pass, and also a picture that stays black.
    const glsl::SourceFile& main = load.open(load.shader.main);
    const bool hasSound = !tabs.empty() && tabs[0].role == TabRole::Sound;
    if (!hasSound && countMentions(main.lexed.tokens, "mainSound") > 0 &&
        countMentions(main.lexed.tokens, "mainImage") == 0 && countMentions(main.lexed.tokens, "main") == 0)
        tabs.insert(tabs.begin(), {"Sound", &main, TabRole::Sound});
    tabs.push_back({"Image", &main});
    buildTabs(load, std::move(tabs), openCommonTab(load), project, std::move(defines));
    guessOnlyBuffer(load, project);
}

const glsl::SourceFile* openCommonTab(Load& load) {
    const std::vector<TabFile>& tabs = load.shader.tabs;
    return !tabs.empty() && tabs[0].name.role == TabRole::Common ? &load.open(tabs[0].path) : nullptr;
}

bool isUsableSoundTab(Load& load, const glsl::SourceFile& file, const glsl::SourceFile* common) {
    const auto mayDefineIt = [](const glsl::SourceFile* each) {
        return countMentions(each->lexed.tokens, "mainSound") + countMentions(each->lexed.tokens, "include") >
               0;
    };
    if (std::ranges::any_of(withCommon(common, file), mayDefineIt)) return true;
    load.warn({file.name}, "there is no function mainSound, so this tab is left out");
    return false;
}

}  // namespace raytoy::dialects
