#pragma once

#include "dialects/passes.h"

/// Shadertoy's passes, whether they come from an export, from a folder of tabs or from directives.
namespace raytoy::dialects {

/// `tabs` are in drawing order, and `common` may be null.
void buildTabs(Load& load, std::vector<PassSource> tabs, const glsl::SourceFile* common, Project& project,
               std::vector<std::string> defines = {});

/// The same for the shader's main file and the tabs beside it.
void buildTabFiles(Load& load, Project& project, std::vector<std::string> defines = {});

/// Null if the shader has no file for a Common tab.
const glsl::SourceFile* openCommonTab(Load& load);

/// Warns of one that has no `mainSound`.
bool isUsableSoundTab(Load& load, const glsl::SourceFile& file, const glsl::SourceFile* common);

}  // namespace raytoy::dialects
