#pragma once

#include "glsl/code.h"

namespace raytoy::dialects {

/// GLSL that a dialect's host program puts above a stage.
struct HostDeclaration {
    std::string name;
    /// It may use the names before it. A comment at the end of a line is the editor's help.
    std::string text;
    /// It is declared even if nothing mentions it.
    bool always = false;
};

using HostDeclarations = std::vector<HostDeclaration>;

/// Adds those that the code needs, and does not declare itself. Of two with one name, the first counts.
glsl::Code withHostDeclarations(const glsl::Code& code, const HostDeclarations& declarations);

/// All of them, for glsl::HostText.
std::string declarationsText(const HostDeclarations& declarations);

}  // namespace raytoy::dialects
