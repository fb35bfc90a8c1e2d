#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "app/chosen_frame.h"
#include "compile/headless.h"
#include "loader/bundle/shader_copy.h"
#include "loader/resolved_path.h"
#include "platform/system.h"
#include "tutorial/exercises.h"

namespace raytoy::app {
namespace {

std::string asShellWord(const std::string& word) {
    const bool plain = std::ranges::all_of(word, [](unsigned char letter) {
        return std::isalnum(letter) || letter == '.' || letter == '/' || letter == '_' || letter == '-';
    });
    return plain ? word : "'" + replaceAll(word, "'", "'\\''") + "'";
}

/// Prefixes `./` to a name that the command line would read as a flag or a command.
std::string asPathArgument(const Path& path) {
    const std::string text = toUtf8(path);
    return asShellWord(text.starts_with('-') || isCommandName(text) ? "./" + text : text);
}

std::string notesOf(const Exercise& exercise) {
    std::string notes = fmt::format(
        "# {}: {}\n{}\nIn this folder, `raytoy check . --exercise {}` says whether it is solved.\n\n## "
        "Hints\n\n",
        exercise.kind, exercise.title, exercise.task, exercise.id);
    for (const std::string& hint : exercise.hints) notes += "1. " + hint + "\n";
    return notes;
}

}  // namespace

int runNew(const Options& options) {
    const Path folder = toPath(options.path());
    const Exercise* exercise = tutorial::exerciseNamedBy(options.from);
    if (options.solution && !exercise)
        throw UsageError("--solution needs --from with an exercise; `raytoy steps --exercises` lists them");
    const Path source = exercise               ? exercise->folder
                        : options.from.empty() ? platform::dataFolder() / "samples" / "starter"
                                               : resolveOneShader(options.from);
    // A machine with no OpenGL can still copy a shader that asks the driver nothing.
    std::optional<compile::Headless> headless;
    const auto context = [&] { return (headless ? *headless : headless.emplace()).context(); };
    // Only a compiled shader knows its controls.
    const bool setsValues =
        !options.shader.preset.empty() || !options.shader.settings.empty() || !options.shader.keys.empty();
    compile::BuildRequest request = {source, options.shader};
    if (exercise)
        request.drafts = options.solution ? tutorial::answerOf(*exercise) : tutorial::startOf(*exercise);
    const compile::Build build =
        setsValues ? compile::buildShader(request, context) : compile::loadShader(request, context);
    loader::Loaded shader = *build.checked().loaded;
    if (exercise) shader.notes = notesOf(*exercise);
    const Values values = setsValues || !shader.savedView ? build.values : shader.savedView->inputs.values;
    printDiagnostics(build.diagnostics);

    const loader::ShaderCopy copy =
        loader::copyShader(shader, folder, values, setsValues ? *build.animation : *shader.storedAnimation);
    printDiagnostics(copy.warnings);
    fmt::print(stderr, "Open it with: raytoy {}{}\n", asPathArgument(copy.path),
               values.empty() ? "" : fmt::format(" --preset {}", loader::copiedPreset));
    return 0;
}

}  // namespace raytoy::app
