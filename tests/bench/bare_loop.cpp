// Times a step's frames as the window plays them, guards on and controls at rest, and in a bare OpenGL loop
// on the same source, in turns.
#include <fmt/format.h>

#include <algorithm>

#include "base/stopwatch.h"
#include "compile/headless.h"
#include "loader/resolved_path.h"
#include "render/renderer.h"
#include "render/specialization.h"

namespace {

using namespace raytoy;

constexpr Size size = {1280, 720};

/// Preprocessed, and not rewritten in any way.
GLuint bareProgram(const Pass& pass) {
    const GLuint program = glCreateProgram();
    for (const glsl::Code* code : {&pass.vertex, &pass.fragment}) {
        const GLuint shader = glCreateShader(code == &pass.vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        const glsl::EmittedText text(*code);
        const char* start = text.text().c_str();
        glShaderSource(shader, 1, &start, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    constexpr std::array<float, 16> identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    glUniformMatrix4fv(glGetUniformLocation(program, "iCamera"), 1, GL_FALSE, identity.data());
    glUniform3f(glGetUniformLocation(program, "iResolution"), size.width, size.height, 1);
    return program;
}

void race(compile::Headless& headless, const char* step) {
    const compile::ReadyShader shader = headless.open(loader::resolvePath(step).shader, {});
    render::Renderer renderer;
    renderer.setPipeline(render::specialize(shader.pipeline, {}, [&] { return headless.context(); }));
    const GLuint program = bareProgram(shader.pipeline->project->passes.back());
    const gl::Texture target = gl::Texture::make();
    glBindTexture(GL_TEXTURE_2D, target.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);

    // The first frames compile, and find the size of a slice.
    constexpr int settlingFrames = 4;
    constexpr int timedFrames = 160;
    double ours = 0;
    double bare = 0;
    for (int frame = -settlingFrames; frame < timedFrames; ++frame) {
        if (frame == 0) ours = bare = 0;
        Stopwatch stopwatch;
        // As the window plays.
        renderer.draw({.size = size}, {.budget = render::SliceBudget::besideWindow()});
        ours += stopwatch.seconds();
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.id(), 0);
        glViewport(0, 0, size.width, size.height);
        glUseProgram(program);
        stopwatch.restart();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glFinish();
        bare += stopwatch.seconds();
    }
    if (glGetError() != GL_NO_ERROR) throw Error(fmt::format("{} does not run without raytoy", step));
    fmt::print("{}: {:.3f} ms, bare {:.3f} ms, {:.3f}x\n", step, ours * 1000 / timedFrames,
               bare * 1000 / timedFrames, ours / bare);
}

}  // namespace

int main(int count, char** values) {
    compile::Headless headless;
    for (int index = 1; index < count; ++index) race(headless, values[index]);
}
