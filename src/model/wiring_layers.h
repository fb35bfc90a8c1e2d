#pragma once

#include <functional>

#include "project/project.h"
#include "project/wiring.h"

/// A shader's wiring comes in layers: what `raytoy.json` or a PNG stores, then flags and the panel.
namespace raytoy {

/// `base`, except where `top` has a choice for the same thing.
Wiring overlaid(Wiring base, const Wiring& top);
/// The choices of `wiring` that `other` does not have.
Wiring without(Wiring wiring, const Wiring& other);

/// Whether the text is `NAME` or `NAME=VALUE`.
bool isDefine(const std::string& text);
/// Returns why a new buffer cannot have this name, or an empty string if it can. `project` may be null.
std::string faultOfBufferName(const std::string& name, const Wiring& wiring, const Project* project);

/// A channel's source is a pass or a file, and only the project can tell which. In marked wiring, just the
/// files have a slash: `./wood.png`. `project` is null if the shader did not load.
Wiring withFilesMarked(Wiring wiring, const Project* project);
bool isMarkedFile(const std::string& source);
std::string markedFile(const Path& file);
/// Marked wiring, with `move` applied to each file and folder that it names.
Wiring withFilesMoved(Wiring marked, const std::function<Path(const Path&)>& move);

}  // namespace raytoy
