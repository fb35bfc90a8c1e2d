#include <fmt/format.h>

#include <algorithm>

#include "dialects/dialect.h"
#include "dialects/passes.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

struct LibraryName {
    std::string_view declaration;
    std::string_view name;
    /// Other hosts have it too, so it does not tell the dialect.
    bool common = false;
};

/// What the library declares before a ShaderMaterial's text.
constexpr std::array<LibraryName, 11> threeJsNames = {{
    {"uniform mat4 {};", "viewMatrix"},
    {"uniform vec3 {};", "cameraPosition"},
    {"const bool {} = false;", "isOrthographic"},
    {"uniform mat4 {};", "modelMatrix"},
    {"uniform mat4 {};", "modelViewMatrix"},
    {"uniform mat4 {};", "projectionMatrix"},
    {"uniform mat3 {};", "normalMatrix"},
    {"attribute vec3 {};", "position", true},
    {"attribute vec3 {};", "normal", true},
    {"attribute vec2 {};", "uv", true},
    {"attribute vec3 {};", "color", true},
}};

bool isThreeJs(const ShaderTraits& traits) {
    if (!traits.hasMain || (traits.declaredVersion && !traits.declaredVersion->es)) return false;
    return std::ranges::any_of(threeJsNames, [&](const LibraryName& each) {
        return usesUndeclared(traits.vertex, each.name) || (!each.common && traits.usesUndeclared(each.name));
    });
}

glsl::Code withLibraryNames(const glsl::Code& code) {
    glsl::Edits edits(code);
    for (const LibraryName& each : threeJsNames) {
        const bool belongs = !each.common || code.stage == glsl::Stage::Vertex;
        if (belongs && usesUndeclared(code, each.name))
            edits.prepend(replaceAll(std::string(each.declaration), "{}", each.name));
    }
    return edits.apply();
}

void buildThreeJs(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    load.hostSeen = true;
    for (const LibraryName& each : threeJsNames) {
        const std::string declaration = replaceAll(std::string(each.declaration), "{}", each.name) + "\n";
        load.vertexHost.declarations += declaration;
        if (!each.common) load.fragmentHost.declarations += declaration;
    }
    buildMainPass(load, {{300, true}, {"pc_fragColor=gl_FragColor"}, withLibraryNames}, project);
}

}  // namespace

const Dialect threeJsDialect = {"threejs", "three.js", isThreeJs, buildThreeJs};

}  // namespace raytoy::dialects
