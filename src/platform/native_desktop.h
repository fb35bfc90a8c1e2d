#pragma once

#include <vector>

#include "platform/desktop.h"

/// What each system supplies to the shared part of desktop.h.
namespace raytoy::platform {

/// Both throw an Error if nothing can be started.
void startInTerminal(const Arguments& arguments);
void openInDefaultEditor(const Path& absoluteFile);

/// Fonts that may have the character, the most fitting first. They need not exist.
std::vector<FontFile> fontCandidates(char32_t character);

}  // namespace raytoy::platform
