#include "dialects/shadertoy_tabs.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/stated_limits.h"
#include "dialects/channel_directives.h"
#include "dialects/control_directives.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "dialects/shadertoy_header.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

class TabBuilder {
public:
    TabBuilder(Load& load, const glsl::SourceFile* common, Project& project)
        : load_(load), common_(common), project_(project) {}

    void build(const std::vector<Tab>& tabs) {
        for (const Tab& tab : tabs) add(tab);
        for (size_t index = 0; index < tabs.size(); ++index) buildPass(index);
        for (Pass& pass : project_.passes) {
            for (Input& input : pass.inputs) {
                if (auto* output = std::get_if<PassOutput>(&input.source))
                    output->pass = passOfTab_[output->pass];
            }
        }
    }

private:
    size_t add(Tab tab) {
        checkPassCount(load_, tabs_.size() + 1);
        const std::string name = tab.name;
        for (int number = 2; std::ranges::find(tabs_, tab.name, &Tab::name) != tabs_.end(); ++number) {
            tab.name = fmt::format("{} ({})", name, number);
        }
        tabs_.push_back(std::move(tab));
        return tabs_.size() - 1;
    }

    size_t tabOfFile(const Path& path) {
        const glsl::SourceFile* file = &load_.open(path);
        const auto known = std::ranges::find(tabs_, file, &Tab::file);
        if (known != tabs_.end()) return static_cast<size_t>(known - tabs_.begin());
        const bool isCube = countMentions(file->lexed.tokens, "mainCubemap") > 0 &&
                            countMentions(file->lexed.tokens, "mainImage") == 0;
        const size_t index = add({toUtf8(path.stem()), file, isCube ? TabRole::Cube : TabRole::Buffer});
        buildPass(index);
        return index;
    }

    void buildPass(size_t index) {
        const Tab tab = tabs_[index];  // A copy, since directives add tabs.
        const Home home{{300, true}, {"HW_PERFORMANCE=1"}};
        glsl::Preprocessed text = preprocessStage(load_, withCommon(common_, *tab.file), home);
        Pass pass = makePass(load_, std::move(text.code), home);
        pass.name = tab.name;
        pass.browser = true;
        pass.cube = tab.role == TabRole::Cube;
        if (tab.role != TabRole::Image) pass.format = pass.cube ? PixelFormat::Half : PixelFormat::Float;
        pass.inputs = tab.inputs;
        obeyChannelDirectives(load_, text.toolDirectives,
                              {index, [this](const Path& path) { return tabOfFile(path); }}, pass);
        obeyControlDirectives(text.toolDirectives, pass, project_);
        passOfTab_[index] = project_.passes.size();
        project_.passes.push_back(std::move(pass));
    }

    Load& load_;
    const glsl::SourceFile* common_;
    Project& project_;
    std::vector<Tab> tabs_;
    std::map<size_t, size_t> passOfTab_;
};

}  // namespace

void buildTabs(Load& load, const std::vector<Tab>& tabs, const glsl::SourceFile* common, Project& project) {
    project.keepsAlpha = false;
    TabBuilder(load, common, project).build(tabs);
    bindUserInputs(load, project);
    if (project.hasHistory(project.passes.size() - 1)) project.passes.back().format = PixelFormat::Float;
    for (Pass& pass : project.passes) addShadertoyHeader(pass, project);
}

void buildTabFiles(Load& load, Project& project) {
    std::vector<Tab> tabs;
    for (const auto& [path, name] : load.shader.tabs) {
        if (name.role == TabRole::Sound) warnOfSoundTab(load, load.open(path));
        if (name.role >= TabRole::Buffer) tabs.push_back({name.title, &load.open(path), name.role});
    }
    tabs.push_back({"Image", &load.open(load.shader.main)});
    buildTabs(load, tabs, openCommonTab(load), project);
}

const glsl::SourceFile* openCommonTab(Load& load) {
    const std::vector<TabFile>& tabs = load.shader.tabs;
    return !tabs.empty() && tabs[0].name.role == TabRole::Common ? &load.open(tabs[0].path) : nullptr;
}

std::vector<const glsl::SourceFile*> withCommon(const glsl::SourceFile* common,
                                                const glsl::SourceFile& file) {
    if (!common) return {&file};
    const auto namesCommon = [&](const glsl::Token& token) {
        return token.kind == glsl::TokenKind::String &&
               toPath(token.text.substr(1, token.text.size() - 2)).lexically_normal() ==
                   common->path.filename();
    };
    if (std::ranges::any_of(file.lexed.tokens, namesCommon)) return {&file};
    return {common, &file};
}

void warnOfSoundTab(Load& load, const glsl::SourceFile& file) {
    load.warn({file.name}, "sound passes are not supported; the rest is drawn");
}

}  // namespace raytoy::dialects
