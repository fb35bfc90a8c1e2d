#pragma once

#include "glsl/types.h"
#include "render/program_text.h"
#include "render/render_context.h"

namespace raytoy::render {

/// One element of a uniform that the linked program uses.
struct ActiveUniform {
    /// As the user spells it: `weights[2]`.
    std::string name;
    GLint location = -1;
    /// Nothing for a sampler.
    std::optional<glsl::Type> type;
    TextureKind samplerKind = TextureKind::Plane;
    /// The uniform's value just after linking.
    std::vector<double> initial;
};

struct Program {
    std::shared_ptr<RenderContext> context;
    std::shared_ptr<gl::Program> object;
    /// An array of live numbers is listed by its first element only.
    std::vector<ActiveUniform> uniforms;
    /// A stage was refused as the version that its text states, and was compiled as a later one.
    bool needsLaterVersion = false;
    /// Its image uniforms by name, each with the image unit that is its own.
    std::map<std::string, GLuint> imageUnits;
    /// Of a compute program's work groups.
    Size groupSize;
};

/// Makes `context` current and compiles there. Throws an Error with the user's own files, lines and names.
std::shared_ptr<const Program> compileProgram(const ProgramText& text,
                                              const std::shared_ptr<RenderContext>& context);

/// For glsl::DriverMacros; needs a current context.
bool driverDefines(std::string_view macro, int version);

}  // namespace raytoy::render
