#pragma once

#include "dialects/load.h"

/// Shadertoy's passes, whether they come from an export, from a folder of tabs or from directives.
namespace raytoy::dialects {

struct Tab {
    std::string name;
    const glsl::SourceFile* file = nullptr;
    TabRole role = TabRole::Image;
    /// A PassOutput counts among the tabs.
    std::vector<Input> inputs;
};

/// `tabs` are in drawing order, and `common` may be null. A file that a directive names becomes a pass
/// before its first reader.
void buildTabs(Load& load, const std::vector<Tab>& tabs, const glsl::SourceFile* common, Project& project);

/// The same for the shader's main file and the tabs beside it.
void buildTabFiles(Load& load, Project& project);

/// Null if the shader has no file for a Common tab.
const glsl::SourceFile* openCommonTab(Load& load);

/// The texts of one pass. `common` is left out where `file` includes it by itself.
std::vector<const glsl::SourceFile*> withCommon(const glsl::SourceFile* common, const glsl::SourceFile& file);

void warnOfSoundTab(Load& load, const glsl::SourceFile& file);

}  // namespace raytoy::dialects
