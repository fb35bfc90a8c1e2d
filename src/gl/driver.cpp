#include "gl/driver.h"

#include <glad/gl.h>

#include <algorithm>
#include <array>

#include "base/diagnostic.h"
#include "base/text.h"

namespace raytoy::gl {
namespace {

Driver loaded;

/// Parses Mesa's major version: 22 for `4.5 (Core Profile) Mesa 22.3.6`.
int mesaRelease(std::string_view version) {
    const std::vector<std::string_view> words = split(version, ' ');
    const auto name = std::ranges::find(words, "Mesa");
    return words.end() - name > 1 ? parseInteger(split(name[1], '.').front()).value_or(0) : 0;
}

int limitOf(GLenum name) {
    std::array<GLint, 2> values{};
    glGetIntegerv(name, values.data());
    return values[0];
}

}  // namespace

void loadDriver(GlLoader loader) {
    if (gladLoadGL(loader) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw Error(
            "the graphics driver lacks OpenGL 3.3; update it, or try LIBGL_ALWAYS_SOFTWARE=1 with Mesa");
    }
    loaded.renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    loaded.version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    loaded.largestSide = std::min(limitOf(GL_MAX_TEXTURE_SIZE), limitOf(GL_MAX_VIEWPORT_DIMS));
    loaded.uniformComponents =
        std::min(limitOf(GL_MAX_VERTEX_UNIFORM_COMPONENTS), limitOf(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS));
    loaded.cutsLoops =
        loaded.renderer.find("llvmpipe") != std::string::npos && mesaRelease(loaded.version) < 25;
}

const Driver& driver() {
    return loaded;
}

}  // namespace raytoy::gl
