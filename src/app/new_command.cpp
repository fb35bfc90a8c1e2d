#include <fmt/core.h>

#include "app/chosen_frame.h"
#include "workspace/headless.h"
#include "workspace/preset_file.h"
#include "workspace/shader_copy.h"
#include "workspace/target.h"

namespace raytoy::app {
namespace {

constexpr std::string_view startingStep = "raymarch/02-centered";

std::string asShellWord(const std::string& word) {
    const bool plain = word.find_first_of(" \t'\"\\$&;|<>()*?#`") == std::string::npos;
    return plain ? word : "'" + replaceAll(word, "'", "'\\''") + "'";
}

std::string flagsFor(const LoadOptions& options) {
    std::string flags =
        options.wiring.dialect.empty() ? "" : " --dialect " + asShellWord(options.wiring.dialect);
    for (const std::string& define : options.wiring.defines) flags += " -D " + asShellWord(define);
    for (const ChannelChoice& choice : options.wiring.channels) {
        const std::string number = replaceAll(replaceAll(choice.input, "iChannel", ""), "u_tex", "");
        if (choice.pass.empty() && parseInteger(number))
            flags += fmt::format(" --channel{} {}", number, asShellWord(choice.source));
    }
    return flags;
}

}  // namespace

int runNew(const Options& options) {
    const Path folder = toPath(options.path());
    const Path source = resolveOneShader(options.from.empty() ? std::string(startingStep) : options.from);
    const workspace::Loaded shader = workspace::loadShader(source, options.shader.load);
    if (!shader.project) throw Error(shader.diagnostics);
    Values values = shader.savedView ? shader.savedView->inputs.values : Values{};
    Diagnostics warnings = shader.diagnostics;
    // Only a compiled shader knows its controls.
    if (!options.shader.preset.empty() || !options.shader.settings.empty()) {
        workspace::Headless headless;
        const workspace::ReadyShader ready = headless.open(source, options.shader);
        values = ready.values;
        warnings = ready.warnings;
    }
    printDiagnostics(warnings);

    std::string flags = flagsFor(workspace::copyShader(shader, folder));
    if (!values.empty()) {
        workspace::savePreset(folder, "saved", values);
        flags += " --preset saved";
    }
    fmt::print(stderr, "Open it with: raytoy {}{}\n", asShellWord(options.path()), flags);
    return 0;
}

}  // namespace raytoy::app
