#pragma once

#include <optional>
#include <string>

#include "base/text.h"
#include "platform/process.h"

namespace raytoy::platform {

/// The arguments that open `file` at `line` with `editor`: a command line with optional quotes, in which
/// `{file}` and `{line}` are filled in. Without them, well-known editors get their own syntax for a line,
/// and others just the file.
Arguments editorCommand(const std::string& editor, const Path& file, int line);

/// Uses `editorSetting`, else $VISUAL, else the desktop's default. An editor that needs a terminal gets
/// one of its own. Throws an Error that says what to set if nothing can be started.
void openInEditor(const std::string& editorSetting, const Path& file, int line);

/// The options with which ffmpeg opens a camera: a path on Linux, a name on Windows, a name or a number on
/// macOS.
Arguments cameraInput(const std::string& device);
/// The first camera, where the system has a fixed name for that.
std::string usualCamera();

struct FontFile {
    Path path;
    int index = 0;
};

/// A font of the system that has this character, in a form that stb_truetype reads.
std::optional<FontFile> findFontFor(char32_t character);

}  // namespace raytoy::platform
