#include "gl/driver.h"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "base/diagnostic.h"
#include "base/text.h"

namespace raytoy::gl {
namespace {

using ResetStatusFunction = GLenum(GLAD_API_PTR*)();

Driver loaded;
ResetStatusFunction resetStatus = nullptr;
/// A context reports a reset only while it lasts, so the answer is kept.
std::atomic<bool> resetSeen = false;
/// Counts the calls of `loadDriver`. A thread that was stuck in the driver during a reset keeps its old
/// count, so that its lost context is not taken for another reset.
std::atomic<int> generation = 0;
thread_local int threadGeneration = 0;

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

std::string_view stringOf(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text ? text : "";
}

ResetStatusFunction findResetStatus(GlLoader loader) {
    for (int index = 0, count = limitOf(GL_NUM_EXTENSIONS); index < count; ++index) {
        const std::string_view name =
            reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(index)));
        if (name == "GL_ARB_robustness")
            return reinterpret_cast<ResetStatusFunction>(loader("glGetGraphicsResetStatusARB"));
        if (name == "GL_KHR_robustness")
            return reinterpret_cast<ResetStatusFunction>(loader("glGetGraphicsResetStatus"));
    }
    return nullptr;
}

bool namesSoftware(std::string_view renderer) {
    constexpr std::array names = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(
        names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

}  // namespace

void loadDriver(GlLoader loader) {
    if (gladLoadGL(loader) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw Error(
            "the graphics driver lacks OpenGL 3.3; update it, or try LIBGL_ALWAYS_SOFTWARE=1 with Mesa");
    }
    loaded.renderer = stringOf(GL_RENDERER);
    loaded.version = stringOf(GL_VERSION);
    const std::string glsl(stringOf(GL_SHADING_LANGUAGE_VERSION).substr(0, 4));
    loaded.glslVersion = std::max(parseInteger(replaceAll(glsl, ".", "")).value_or(0), 330);
    loaded.hasCompute = GLAD_GL_VERSION_4_3 != 0;
    loaded.isSoftware = namesSoftware(loaded.renderer);
    resetStatus = findResetStatus(loader);
    loaded.reportsResets = resetStatus != nullptr;
    threadGeneration = ++generation;
    resetSeen = false;
    loaded.largestSide = std::min(limitOf(GL_MAX_TEXTURE_SIZE), limitOf(GL_MAX_VIEWPORT_DIMS));
    loaded.uniformComponents =
        std::min(limitOf(GL_MAX_VERTEX_UNIFORM_COMPONENTS), limitOf(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS));
    loaded.cutsLoops =
        loaded.renderer.find("llvmpipe") != std::string::npos && mesaRelease(loaded.version) < 25;
}

const Driver& driver() {
    return loaded;
}

bool wasReset() {
    return resetSeen;
}

bool pollReset() {
    if (threadGeneration == 0) threadGeneration = generation;
    if (threadGeneration != generation) return true;
    if (resetStatus && resetStatus() != GL_NO_ERROR) resetSeen = true;
    return resetSeen;
}

void checkForReset() {
    if (pollReset()) throw Error("the graphics driver was reset, by this shader or by another program");
}

}  // namespace raytoy::gl
