#pragma once

#include <functional>

#include "dialects/load.h"

/// VS Code Shader Toy's `#iChannel` lines, with what else it takes to spell any input of an export.
namespace raytoy::dialects {

/// How directives name passes: each gives the number for a PassOutput.
struct PassLookup {
    size_t self = 0;
    std::function<size_t(const Path&)> ofFile;
};

/// Adds to the pass's inputs. Directives of other kinds are passed over.
void obeyChannelDirectives(Load& load, const std::vector<glsl::Tokens>& directives, const PassLookup& passes,
                           Pass& pass);

/// The file that `#iVertex` names; empty if there is no such line.
Path vertexDirectiveFile(Load& load, const std::vector<glsl::Tokens>& directives);

/// The lines that bind `input`. `file` is the name of its pass's or its own file; where that is empty, a
/// texture is named as stock media.
std::string spellChannelDirectives(const Input& input, const std::string& file);

}  // namespace raytoy::dialects
