#include "gl/driver.h"

#include <glad/gl.h>

#include <algorithm>
#include <array>

#include "base/diagnostic.h"

namespace raytoy::gl {
namespace {

Driver loaded;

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
    loaded.cutsLoops = loaded.renderer.find("llvmpipe") != std::string::npos;
}

const Driver& driver() {
    return loaded;
}

}  // namespace raytoy::gl
