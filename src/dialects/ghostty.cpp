#include <fmt/format.h>

#include <algorithm>

#include "dialects/dialect.h"
#include "dialects/inputs.h"
#include "dialects/shadertoy_header.h"
#include "dialects/shadertoy_tabs.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

/// What the terminal adds to Shadertoy's uniforms. `{}` stands for the name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 22> ghosttyNames = {{
    {"iCurrentCursor", "uniform vec4 {};"},
    {"iPreviousCursor", "uniform vec4 {};"},
    {"iTimeCursorChange", "uniform float {};"},
    {"iCurrentCursorColor", "uniform vec4 {} = vec4(1, .75, .3, 1);"},
    {"iPreviousCursorColor", "uniform vec4 {} = vec4(1, .75, .3, 1);"},
    {"iCurrentCursorStyle", "uniform int {} = 0;"},
    {"iPreviousCursorStyle", "uniform int {} = 0;"},
    {"iCursorVisible", "uniform int {} = 1;"},
    {"iFocus", "uniform int {} = 1;"},
    {"iTimeFocus", "uniform float {} = 0.;"},
    {"iBackgroundColor", "uniform vec3 {} = vec3(.07, .08, .1);"},
    {"iForegroundColor", "uniform vec3 {} = vec3(.85);"},
    {"iCursorColor", "uniform vec3 {} = vec3(1, .75, .3);"},
    {"iCursorText", "uniform vec3 {} = vec3(0);"},
    {"iSelectionForegroundColor", "uniform vec3 {} = vec3(0);"},
    {"iSelectionBackgroundColor", "uniform vec3 {} = vec3(.85);"},
    {"iPalette", ""},
    {"CURSORSTYLE_BLOCK", "const int {} = 0;"},
    {"CURSORSTYLE_BLOCK_HOLLOW", "const int {} = 1;"},
    {"CURSORSTYLE_BAR", "const int {} = 2;"},
    {"CURSORSTYLE_UNDERLINE", "const int {} = 3;"},
    {"CURSORSTYLE_LOCK", "const int {} = 4;"},
}};

/// The 256 colours of a terminal: sixteen named ones, a cube of six levels, and a ramp of greys.
std::string paletteDeclaration() {
    std::vector<std::string> colors;
    for (int index = 0; index < 256; ++index) {
        const auto part = [index](int bit, int weight) {
            if (index < 16) return (index & bit ? 0.75 : 0) + (index & 8 ? 0.25 : 0);
            if (index >= 232) return (8 + 10 * (index - 232)) / 255.0;
            const int level = (index - 16) / weight % 6;
            return level == 0 ? 0 : (55 + 40 * level) / 255.0;
        };
        colors.push_back(fmt::format("vec3({:.3f}, {:.3f}, {:.3f})", part(1, 36), part(2, 6), part(4, 1)));
    }
    return fmt::format("const vec3 iPalette[256] = vec3[256]({});", join(colors, ", "));
}

bool isGhostty(const ShaderTraits& traits) {
    return !traits.hasMain && !traits.hasToolDirectives && hasMainImage(traits.code) &&
           std::ranges::any_of(ghosttyNames,
                               [&](const auto& each) { return traits.usesUndeclared(each.first); });
}

void buildGhostty(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    for (const auto& [name, declaration] : ghosttyNames) {
        load.fragmentHost.declarations +=
            replaceAll(std::string(declaration.empty() ? "const vec3 {}[256];" : declaration), "{}", name) +
            "\n";
    }
    buildTabFiles(load, project);
    for (Pass& pass : project.passes) {
        glsl::Edits edits(pass.fragment);
        for (const auto& [name, declaration] : ghosttyNames) {
            if (!usesUndeclared(pass.fragment, name)) continue;
            edits.prepend(declaration.empty() ? paletteDeclaration()
                                              : replaceAll(std::string(declaration), "{}", name));
        }
        pass.fragment = edits.apply();
        addFeeds(pass, {{"iCurrentCursor", Feed::Cursor},
                        {"iPreviousCursor", Feed::PreviousCursor},
                        {"iTimeCursorChange", Feed::CursorTime}});
        if (!pass.input("iChannel0"))
            pass.inputs.push_back(
                {"iChannel0", Media{.placeholder = Placeholder::Terminal, .label = "a terminal"}});
    }
}

}  // namespace

const Dialect ghosttyDialect = {"ghostty", "Ghostty", isGhostty, buildGhostty};

}  // namespace raytoy::dialects
