// One libFuzzer program for raytoy's parsers. RAYTOY_FUZZ names the one to run; see docs/architecture.md.
#include <cstdlib>
#include <functional>
#include <map>

#include "glsl/analysis/annotation.h"
#include "glsl/assist/completion.h"
#include "glsl/assist/help.h"
#include "glsl/assist/new_control.h"
#include "glsl/driver_log.h"
#include "glsl/export/globals.h"
#include "glsl/export/readable_text.h"
#include "glsl/export/web_glsl.h"
#include "glsl/instrument/line_values.h"
#include "glsl/instrument/live_numbers.h"
#include "glsl/minify/minify.h"
#include "glsl/translate/translate.h"
#include "io/png_record.h"
#include "loader/bundle/png_metadata.h"
#include "loader/loading.h"
#include "render/program.h"
#include "storage/preset_file.h"
#include "support/temp_folder.h"

namespace {

using namespace raytoy;

const test::TempFolder& folder() {
    static const test::TempFolder instance;
    return instance;
}

/// Any exception but an Error is a finding.
void refusalIsRight(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

/// Loads the file, and runs every rewrite on each of its passes.
void loadAndRewrite(const char* name, const std::string& text) {
    const loader::Loaded loaded = loader::loadShader(folder().write(name, text), {});
    if (!loaded.project) return;
    for (const Pass& pass : loaded.project->passes) {
        glsl::UniformDefaults defaults;
        glsl::Stages stages = render::translateStages(pass, defaults);
        std::vector<SourceLocation> loops;
        glsl::countRounds(stages.fragment, loops);
        std::vector<glsl::ValueSite> sites;
        glsl::recordLineValues(stages.fragment, toUtf8(loaded.main), sites);
        stages.fragment = glsl::makeNumbersLive(stages.fragment, 64).code;
        glsl::blameLoops(stages, true);
        render::finishText(stages, defaults, true);
    }
}

/// Analyses the file, and asks an editor's questions at a few places of it.
void analyzeAndAsk(const std::string& text) {
    const auto shader = loader::analyzeShader(folder().write("a.glsl", text), {});
    shader->problems();
    for (const glsl::SourceFile& file : shader->sources().files()) {
        glsl::definitionsIn(*shader, file);
        for (size_t offset = file.text.size();; offset = offset * 3 / 4) {
            const glsl::Place place{&file, offset};
            glsl::complete(*shader, place, "");
            glsl::hoverAt(*shader, place);
            glsl::signaturesAt(*shader, place);
            glsl::definitionAt(*shader, place);
            if (glsl::namedAt(*shader, place)) refusalIsRight([&] { glsl::rename(*shader, place, "other"); });
            refusalIsRight([&] { glsl::newControl(*shader, place); });
            if (offset <= file.text.size() / 8) break;
        }
    }
}

/// Runs the rewrites of the exports that need no driver.
void exportStages(const std::string& text) {
    const loader::Loaded loaded = loader::loadShader(folder().write("a.glsl", text), {});
    if (!loaded.project) return;
    const Pass& pass = loaded.project->passes.back();
    // An export starts from code that compiles, and the analysis is the nearest thing to a driver here.
    if (!glsl::analyze(pass.fragment).problems.empty()) return;
    glsl::minify(pass.fragment,
                 {.packedSize = [](std::string_view all) { return all.size(); }, .searchBytes = 0});
    const glsl::Code needed = glsl::withoutUnused(glsl::withSingleDeclarations(pass.fragment), "main");
    glsl::readableText(glsl::forWebGl(glsl::translateForExport(needed, {.isForWeb = true})));
}

const std::map<std::string, std::function<void(const std::string&)>> targets = {
    {"preprocessor", [](const std::string& text) { loadAndRewrite("a.glsl", text); }},
    {"analysis", analyzeAndAsk},
    {"minifier", exportStages},
    {"annotation", [](const std::string& text) { glsl::parseAnnotation(text); }},
    {"export", [](const std::string& text) { loadAndRewrite("a.json", text); }},
    {"presets",
     [](const std::string& text) {
         folder().write("raytoy.json", text);
         storage::readPresets(folder().write("fs.glsl", "void main() {}"));
     }},
    {"png",
     [](const std::string& text) {
         loader::decodePngMetadata(text.starts_with('{') ? text : io::readPngRecord(text, "a.png"), "a.png");
     }},
    {"log", [](const std::string& text) { glsl::parseDriverLog(text); }},
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    static const char* const name = std::getenv("RAYTOY_FUZZ");
    static const auto& target = targets.at(name ? name : "preprocessor");
    refusalIsRight([&] { target({bytes, size}); });
    return 0;
}
