#pragma once

#include <vector>

#include "platform/desktop.h"

/// The functions that each operating system implements for desktop.h.
namespace raytoy::platform {

/// Both throw an Error if nothing can be started.
void startInTerminal(const Arguments& arguments);
void openInDefaultEditor(const Path& absoluteFile);

/// Fonts that may have the character, best match first. The files need not exist.
std::vector<FontFile> fontCandidates(char32_t character);

}  // namespace raytoy::platform
