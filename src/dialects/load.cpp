#include "dialects/load.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/attempt.h"
#include "dialects/dialect.h"
#include "dialects/folder_listing.h"
#include "dialects/host/images.h"
#include "dialects/host/samplers.h"
#include "dialects/host/uniforms.h"
#include "dialects/host/vertex_search.h"
#include "dialects/inputs.h"
#include "dialects/shadertoy_export.h"
#include "glsl/analysis/uniforms.h"

namespace raytoy::dialects {
namespace {

/// The first that recognises a shader gets it.
constexpr std::array dialectTable = {&isfDialect,     &transitionDialect, &bonzomaticDialect,
                                     &vsCodeDialect,  &ghosttyDialect,    &shadertoyDialect,
                                     &threeJsDialect, &vedaDialect,       &bookOfShadersDialect,
                                     &twiglDialect,   &sandboxDialect,    &nativeDialect};

const Dialect& dialectNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Dialect* dialect : dialectTable) {
        if (dialect->name == lowerCase(name)) return *dialect;
        names.emplace_back(dialect->name);
    }
    throw UsageError(fmt::format("there is no dialect '{}'; the dialects are {}", name, join(names, ", ")));
}

const Dialect& dialectOf(const ShaderTraits& traits) {
    return **std::ranges::find_if(dialectTable,
                                  [&](const Dialect* each) { return each->recognises(traits); });
}

std::optional<QuadRange> quadRangeNamed(const std::string& name) {
    if (name.empty()) return std::nullopt;
    const auto found = std::ranges::find(quadRangeNames, name);
    if (found == quadRangeNames.end())
        throw Error(fmt::format("the quad \"{}\" is none of -1..1, 0..1 and pixels", name));
    return static_cast<QuadRange>(found - quadRangeNames.begin());
}

/// The user's choice comes first, then the file of the matching name, then one with the right outputs.
void chooseVertexShader(Load& load, ShaderTraits& traits, Project& project) {
    Path& vertex = load.shader.vertex;
    if (const std::optional<Path>& chosen = load.options.wiring.vertex) {
        vertex = chosen->empty() ? Path() : load.files.tidy(*chosen);
    } else if (holdsBothStages(traits.file)) {
        vertex = load.shader.main;
    } else if (vertex.empty() && traits.hasMain) {
        vertex = findVertexShader(load, load.shader.main, traits.code);
        project.host.vertexGuessed = !vertex.empty();
    }
    project.host.vertexCandidates = vertexShadersNear(load.shader.folder(), load.files);
    if (!vertex.empty()) traits.readVertexShader(load);
}

/// A fragment shader does without the compute shader beside it if the user has bound all its samplers.
bool wantsComputeShader(const Load& load, const ShaderTraits& traits) {
    if (load.shader.compute.empty()) return false;
    if (load.shader.compute == load.shader.main || mentions(traits.code, "imageLoad")) return true;
    int number = 0;
    return std::ranges::any_of(traits.uniforms, [&](const GlobalVariable& uniform) {
        if (uniform.type != "sampler2D") return false;
        const std::string position = std::to_string(number++);
        const auto binds = [&](const ChannelChoice& choice) {
            return (choice.input == uniform.name || choice.input == position) &&
                   choice.source != computePassName;
        };
        return glsl::annotationAt(traits.code, uniform.end).texture.empty() &&
               std::ranges::none_of(load.options.wiring.channels, binds);
    });
}

void applyTargetChoices(Load& load, Project& project) {
    for (const TargetChoice& choice : load.options.wiring.targets) {
        const auto pass = choice.pass.empty() ? std::prev(project.passes.end())
                                              : std::ranges::find(project.passes, choice.pass, &Pass::name);
        if (pass == project.passes.end()) continue;
        pass->format = choice.format.value_or(pass->format);
        for (const auto& [side, text] :
             {std::pair(&pass->width, choice.width), {&pass->height, choice.height}}) {
            if (text.empty() || pass + 1 == project.passes.end()) continue;
            for (const Diagnostic& fault :
                 attempt([&, to = side, &from = text] { *to = SizeFormula(from, {}); }))
                throw Error({toUtf8(load.shader.main)},
                            fmt::format("the size \"{}\" of {} {}", text, pass->name, fault.message));
        }
    }
}

std::string titleFor(const Load& load) {
    const Path& main = load.shader.main;
    if (!namesItsFolder(main)) return toUtf8(main.stem());
    const Path folder = main.parent_path().filename();
    return titleOf(load.notes, toUtf8(folder.empty() ? main.stem() : folder));
}

}  // namespace

Project readProject(const Path& path, Load& load) {
    const Dialect* named =
        load.options.wiring.dialect.empty() ? nullptr : &dialectNamed(load.options.wiring.dialect);
    load.shader = findShaderFiles(path, load.files);
    load.notes = notesIn(load.shader.folder(), load.files);

    Project project{.title = titleFor(load), .folder = load.shader.folder(), .sources = load.sources};
    if (project.folder.empty()) project.folder = ".";
    const auto adopt = [&](const Dialect& dialect) {
        project.dialect = dialect.name;
        project.dialectLabel = dialect.label;
    };
    if (isExportName(load.shader.main)) {
        adopt(shadertoyDialect);
        load.guessesInputs = false;
        buildExport(load, project);
    } else {
        ShaderTraits traits(load);
        if (isComputeCode(traits.code.tokens)) load.shader.compute = load.shader.main;
        if (load.shader.compute != load.shader.main) chooseVertexShader(load, traits, project);
        if (!wantsComputeShader(load, traits)) load.shader.compute.clear();
        const Dialect& dialect = named                         ? *named
                                 : load.shader.compute.empty() ? dialectOf(traits)
                                                               : nativeDialect;
        adopt(dialect);
        dialect.build(load, traits, project);
        load.hostSeen = load.hostSeen || project.host.vertexGuessed || isForProcessing(traits.code);
    }
    connectImages(load, project);
    guessInputs(load, project);
    applySamplingChoices(load, project);
    applyTargetChoices(load, project);
    for (Pass& pass : project.passes) completeInputs(pass);
    feedUniforms(load, project);
    project.graph = PassGraph(project.passes);
    project.host.vertex = load.shader.vertex;
    project.quad = quadRangeNamed(load.options.wiring.quad);
    return project;
}

std::vector<DialectName> dialectNames() {
    std::vector<DialectName> names;
    for (const Dialect* dialect : dialectTable) names.insert(names.begin(), {dialect->name, dialect->label});
    return names;
}

}  // namespace raytoy::dialects
