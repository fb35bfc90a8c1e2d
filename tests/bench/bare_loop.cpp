// Times a step's frames as the window plays them, with the guards on and the controls at rest. In turns with
// that, it times the same source in a bare OpenGL loop, once with its uniforms and once with them typed in as
// constants.
#include <fmt/format.h>

#include "base/stopwatch.h"
#include "compile/headless.h"
#include "glsl/instrument/constant_uniforms.h"
#include "glsl/translate/translate.h"
#include "loader/resolved_path.h"
#include "render/renderer.h"
#include "render/specialization.h"
#include "render/uniform_setter.h"

namespace {

using namespace raytoy;

constexpr Size size = {1280, 720};

/// The fragment shader is not rewritten in any way.
GLuint bareProgram(const Pass& pass, const glsl::Code& fragment) {
    const GLuint program = glCreateProgram();
    const glsl::Code vertex = glsl::translate(pass.vertex, false);
    for (const glsl::Code* code : {&vertex, &fragment}) {
        const GLuint shader = glCreateShader(code == &vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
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
    glUniform4f(glGetUniformLocation(program, std::string(quadUniform).c_str()), 1, 1, 0, 0);
    return program;
}

double timeBareFrame(GLuint program, const gl::Texture& target) {
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.id(), 0);
    glViewport(0, 0, size.width, size.height);
    glUseProgram(program);
    const Stopwatch stopwatch;
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glFinish();
    return stopwatch.seconds();
}

void race(compile::Headless& headless, const char* step) {
    const compile::ReadyShader shader = headless.open(loader::resolvePath(step).shader, {});
    render::Renderer renderer;
    renderer.setPipeline(render::specialize(shader.pipeline, {}, {}, [&] { return headless.context(); }));
    const Pass& pass = shader.pipeline->project->passes.back();
    const GLuint withUniforms = bareProgram(pass, pass.fragment);
    const GLuint withConstants = bareProgram(
        pass, glsl::withConstantUniforms(pass.fragment, render::controlValues(*shader.pipeline, 0, {})));
    const gl::Texture target = gl::Texture::make();
    glBindTexture(GL_TEXTURE_2D, target.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);

    // The first frames compile, and find the size of a slice.
    constexpr int settlingFrames = 4;
    constexpr int mostFrames = 160;
    constexpr double mostSeconds = 2;
    double ours = 0;
    double bare = 0;
    double typedIn = 0;
    int frames = -settlingFrames;
    for (; frames < mostFrames && (frames < 3 || bare < mostSeconds); ++frames) {
        if (frames == 0) ours = bare = typedIn = 0;
        const Stopwatch stopwatch;
        renderer.draw({.size = size}, {.budget = render::SliceBudget::besideWindow()});
        ours += stopwatch.seconds();
        bare += timeBareFrame(withUniforms, target);
        typedIn += timeBareFrame(withConstants, target);
    }
    if (glGetError() != GL_NO_ERROR || headless.context()->drawQuad({}) != size.area())
        throw Error(fmt::format("{} does not run without raytoy", step));
    fmt::print("{}: {:.1f} ms; bare {:.1f} ms, {:.2f}x; with constants {:.1f} ms, {:.2f}x\n", step,
               ours * 1000 / frames, bare * 1000 / frames, ours / bare, typedIn * 1000 / frames,
               ours / typedIn);
}

}  // namespace

int main(int count, char** values) {
    compile::Headless headless;
    for (int index = 1; index < count; ++index) race(headless, values[index]);
}
