#include "glsl/instrument/report.h"

#include <fmt/format.h>

#include "glsl/edits.h"
#include "glsl/translate/translate.h"

namespace raytoy::glsl {

Code reportInstead(const Code& fragment, std::string_view report) {
    const Outline outline(fragment);
    Edits edits(fragment);
    if (const std::optional<Variable> color = outline.global(colorOutput))
        edits.remove(color->declaration->qualifiers);
    edits.prepend("layout(location = 0) out uvec4 raytoy_report;");
    edits.wrapMain("unreported", "", fmt::format("raytoy_report = {};", report));
    return edits.apply();
}

}  // namespace raytoy::glsl
