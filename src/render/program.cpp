#include "render/program.h"

#include <fmt/core.h>

#include <algorithm>

#include "glsl/driver_log.h"
#include "render/reflection.h"

namespace raytoy::render {
namespace {

gl::Shader compileShader(GLenum stage, const std::string& text) {
    gl::Shader shader = gl::Shader::make(stage);
    const char* const start = text.c_str();
    glShaderSource(shader.id(), 1, &start, nullptr);
    glCompileShader(shader.id());
    return shader;
}

bool hasCompiled(const gl::Shader& shader) {
    GLint status = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &status);
    return status != GL_FALSE;
}

Diagnostics faultsInLog(GLuint object, PFNGLGETSHADERINFOLOGPROC getLog, const glsl::EmittedText& text) {
    std::string log(size_t{64} * 1024, '\0');
    GLsizei length = 0;
    getLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(static_cast<size_t>(length));
    Diagnostics faults = glsl::explainDriverLog(log, text);
    // Beside an error, a driver's warnings are mostly its echoes.
    std::erase_if(faults, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    if (faults.empty()) faults.push_back(errorAt(text.wholeFile(), "the driver refuses this shader: " + log));
    return faults;
}

std::string_view versionOf(const glsl::EmittedText& text) {
    return split(std::string_view(text.text()).substr(0, 32), ' ')[1];
}

Error linkError(GLuint program, const ProgramText& text) {
    Diagnostics faults = faultsInLog(program, glGetProgramInfoLog, text.fragment);
    if (versionOf(text.vertex) != versionOf(text.fragment)) {
        faults.back().message +=
            fmt::format(" (compiled as GLSL {}, and linked with {} as GLSL {})", versionOf(text.fragment),
                        text.vertex.wholeFile().file, versionOf(text.vertex));
    }
    return Error(faults);
}

}  // namespace

std::shared_ptr<const Program> compileProgram(const ProgramText& text, const std::shared_ptr<Lane>& lane) {
    lane->enter();
    const gl::Shader vertex = compileShader(GL_VERTEX_SHADER, text.vertex.text());
    const gl::Shader fragment = compileShader(GL_FRAGMENT_SHADER, text.fragment.text());
    Diagnostics faults;
    if (!hasCompiled(vertex)) addUnique(faults, faultsInLog(vertex.id(), glGetShaderInfoLog, text.vertex));
    if (!hasCompiled(fragment))
        addUnique(faults, faultsInLog(fragment.id(), glGetShaderInfoLog, text.fragment));
    if (!faults.empty()) throw Error(faults);

    gl::Program program = gl::Program::make();
    glAttachShader(program.id(), vertex.id());
    glAttachShader(program.id(), fragment.id());
    glLinkProgram(program.id());
    glDetachShader(program.id(), vertex.id());
    glDetachShader(program.id(), fragment.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw linkError(program.id(), text);

    std::vector<ActiveUniform> uniforms = activeUniforms(program.id());
    return std::make_shared<const Program>(
        Program{lane, lane->share(std::move(program)), std::move(uniforms)});
}

bool driverDefines(std::string_view macro, int version) {
    static std::mutex mutex;
    static std::map<std::string, bool> answers;
    const std::string question =
        fmt::format("#version {} core\n#ifndef {}\n#error\n#endif\nvoid main() {{}}\n", version, macro);
    const std::lock_guard lock(mutex);
    const auto [answer, isNew] = answers.try_emplace(question);
    if (isNew) answer->second = hasCompiled(compileShader(GL_FRAGMENT_SHADER, question));
    return answer->second;
}

}  // namespace raytoy::render
