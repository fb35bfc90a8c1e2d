#include "render/program.h"

#include <fmt/format.h>

#include <algorithm>

#include "gl/driver.h"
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
    // Warnings beside an error are dropped, because they are mostly its consequences.
    std::erase_if(faults, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    if (faults.empty()) faults.push_back(errorAt(text.wholeFile(), "the driver refuses this shader: " + log));
    return faults;
}

struct CompiledStage {
    gl::Shader shader;
    Diagnostics faults;
    bool needsLaterVersion = false;
};

CompiledStage compileAs(int version, GLenum stage, const glsl::EmittedText& text) {
    const std::string_view rest = std::string_view(text.text()).substr(text.text().find('\n'));
    CompiledStage result{compileShader(stage, fmt::format("#version {} core{}", version, rest))};
    if (!hasCompiled(result.shader))
        result.faults = faultsInLog(result.shader.id(), glGetShaderInfoLog, text);
    return result;
}

/// Compiles at the stated version, and falls back to the driver's latest. Files often state an earlier
/// version than they need, and rely on NVIDIA's driver to accept the rest.
CompiledStage compileStage(GLenum stage, const glsl::EmittedText& text) {
    const int latest = gl::driver().glslVersion;
    const glsl::Version& version = text.version();
    CompiledStage first = compileAs(version.target(), stage, text);
    if (first.faults.empty()) return first;
    if (version.target() < latest) {
        CompiledStage second = compileAs(latest, stage, text);
        second.needsLaterVersion = true;
        // A syntax error hides later errors, so getting past the first one matters more than the number of
        // errors.
        const bool stillFails = std::ranges::any_of(
            second.faults, [&](const Diagnostic& each) { return each.place == first.faults.front().place; });
        if (!stillFails || second.faults.size() < first.faults.size()) first = std::move(second);
    }
    if (version.loweredFrom > 0 && !first.faults.empty()) {
        first.faults.back().message +=
            fmt::format(" (compiled as GLSL {}, since the driver lacks {})", latest, version.loweredFrom);
    }
    return first;
}

Error linkError(GLuint program, const ProgramText& text) {
    Diagnostics faults = faultsInLog(program, glGetProgramInfoLog, text.fragment);
    if (!text.isCompute && text.vertex.version().target() != text.fragment.version().target()) {
        faults.back().message += fmt::format(" (compiled as GLSL {}, and linked with {} as GLSL {})",
                                             text.fragment.version().target(), text.vertex.wholeFile().file,
                                             text.vertex.version().target());
    }
    return Error(faults);
}

}  // namespace

std::shared_ptr<const Program> compileProgram(const ProgramText& text,
                                              const std::shared_ptr<RenderContext>& context) {
    context->makeCurrent();
    std::vector<CompiledStage> stages;
    if (!text.isCompute) stages.push_back(compileStage(GL_VERTEX_SHADER, text.vertex));
    stages.push_back(compileStage(text.isCompute ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, text.fragment));
    Diagnostics faults;
    for (const CompiledStage& stage : stages) addUnique(faults, stage.faults);
    gl::checkForReset();
    if (!faults.empty()) throw Error(faults);

    gl::Program program = gl::Program::make();
    for (const CompiledStage& stage : stages) glAttachShader(program.id(), stage.shader.id());
    const char* const position = "gl_Position";
    if (text.capturesPosition)
        glTransformFeedbackVaryings(program.id(), 1, &position, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program.id());
    for (const CompiledStage& stage : stages) glDetachShader(program.id(), stage.shader.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw linkError(program.id(), text);

    Program built{context, nullptr, activeUniforms(program.id()),
                  std::ranges::any_of(stages, &CompiledStage::needsLaterVersion)};
    if (gl::driver().hasCompute) built.imageUnits = assignImageUnits(program.id());
    if (text.isCompute) {
        std::array<GLint, 3> sides{};
        glGetProgramiv(program.id(), GL_COMPUTE_WORK_GROUP_SIZE, sides.data());
        built.groupSize = {sides[0], sides[1]};
    }
    built.object = context->share(std::move(program));
    return std::make_shared<const Program>(std::move(built));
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
