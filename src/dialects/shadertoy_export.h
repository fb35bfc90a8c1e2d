#pragma once

#include "dialects/load.h"

/// Shadertoy's JSON, in the form that its API gives and the form that its site exports.
namespace raytoy::dialects {

struct StandardOutput {
    std::string_view name;
    std::string_view apiId;
    std::string_view siteId;
};

/// The tabs that a channel can read.
constexpr std::array<StandardOutput, 5> standardOutputs = {{{"Buffer A", "257", "4dXGR8"},
                                                            {"Buffer B", "258", "XsXGR8"},
                                                            {"Buffer C", "259", "4sXGR8"},
                                                            {"Buffer D", "260", "XdfGR8"},
                                                            {"Cube A", "41", "4dX3Rr"}}};

/// Adds the passes of the shader's export, and its title and notes. The code of each pass is a source without
/// a path, named as `export.json (Buffer A)`.
void buildExport(Load& load, Project& project);

/// One for each shader; none if the text is no export.
std::vector<std::string> titlesInExport(const std::string& text);

/// The first shader's name, read without parsing the rest. Empty if there is none.
std::string firstTitleInExport(const std::string& text);

}  // namespace raytoy::dialects
