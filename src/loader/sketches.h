#pragma once

#include "base/text.h"

/// A sketch is a shader that has no name yet. It is a real folder among raytoy's state, so that everything
/// works on it as on any other shader.
namespace raytoy::loader {

Path sketchesFolder();

/// Each makes a new sketch and returns the path that opens it, or throws an Error.
Path sketchFromSample(const std::string& sample);
Path sketchFromText(const std::string& text);

/// The folder of the sketch with this identity; nothing for any other shader.
std::optional<Path> sketchFolderOf(const Path& identity);
/// Leaves a sketch in which presets or wiring have been stored.
void removeSketch(const Path& folder);

}  // namespace raytoy::loader
