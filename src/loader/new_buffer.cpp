#include "loader/new_buffer.h"

#include <fmt/format.h>

#include <algorithm>

#include "io/write_file.h"

namespace raytoy::loader {
namespace {

constexpr std::string_view bufferWithMainImage =
    R"(// iChannel0 starts as this buffer's last frame. The panel can bind something else to it.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    fragColor = texelFetch(iChannel0, ivec2(fragCoord), 0);
}
)";

std::string bufferWithMain(glsl::Version version) {
    const bool isOld = version.isOld();
    return fmt::format(R"(#version {}{}
{}
// It starts as this buffer's last frame. The panel can bind something else to it.
uniform sampler2D source;
uniform vec2 sourceResolution;
{}
void main() {{
    {}(source, gl_FragCoord.xy / sourceResolution);
}}
)",
                       version.number, version.es && !isOld ? " es" : "",
                       version.es ? "precision highp float;\n" : "", isOld ? "" : "out vec4 color;\n",
                       isOld ? "gl_FragColor = texture2D" : "color = texture");
}

/// twigl's shortest mode is just the body of main.
std::string bufferWithoutMain(glsl::Version version) {
    return fmt::format(
        "// b starts as this buffer's last frame. The panel can bind something else to it.\n{}(b, FC.xy / "
        "r);\n",
        version.isOld() ? "gl_FragColor = texture2D" : "o = texture");
}

/// Whether `name` occurs in the user's own files, ignoring the code that a dialect adds.
bool filesMention(const glsl::Code& code, std::string_view name) {
    return std::ranges::any_of(code.files, [&](glsl::FileId id) {
        return std::ranges::count(code.sources->files()[id].lexed.tokens, name, &glsl::Token::text) > 0;
    });
}

struct BufferText {
    std::string code;
    std::string sampler;
};

BufferText bufferTextFor(const Project& project) {
    const glsl::Code& picture = project.passes.back().fragment;
    const bool hasMain = filesMention(picture, "main");
    if (project.dialect == "shadertoy" || project.dialect == "vscode" ||
        (!hasMain && filesMention(picture, "mainImage")))
        return {std::string(bufferWithMainImage), "iChannel0"};
    if (project.dialect == "twigl" && !hasMain) return {bufferWithoutMain(picture.version), "b"};
    return {bufferWithMain(picture.version), "source"};
}

}  // namespace

Wiring writeNewBuffer(const std::string& name, const Project& project) {
    const BufferText text = bufferTextFor(project);
    // A subfolder is used because a file beside the shader could be taken for a Shadertoy tab or another
    // shader.
    const Path wanted = (project.folder / "buffers" / toPath(name + ".frag")).lexically_normal();
    return {.channels = {{name, text.sampler, name}},
            .buffers = {{name, io::writeNewFile(wanted, text.code)}}};
}

}  // namespace raytoy::loader
