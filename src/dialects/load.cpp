#include "dialects/load.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "dialects/dialect.h"
#include "dialects/folder_listing.h"
#include "dialects/inputs.h"
#include "dialects/shadertoy_export.h"

namespace raytoy::dialects {
namespace {

/// The first that recognises a shader gets it.
constexpr std::array dialectTable = {&bonzomaticDialect,    &vsCodeDialect, &shadertoyDialect,
                                     &bookOfShadersDialect, &twiglDialect,  &sandboxDialect,
                                     &nativeDialect};

const Dialect& dialectNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Dialect* dialect : dialectTable) {
        if (dialect->name == lowerCase(name)) return *dialect;
        names.emplace_back(dialect->name);
    }
    throw UsageError(fmt::format("there is no dialect '{}'; the dialects are {}", name, join(names, ", ")));
}

const Dialect& dialectOf(const Survey& survey) {
    return **std::ranges::find_if(dialectTable,
                                  [&](const Dialect* each) { return each->recognises(survey); });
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
        buildExport(load, project);
    } else {
        const Survey survey(load);
        const Dialect& dialect = named ? *named : dialectOf(survey);
        adopt(dialect);
        dialect.build(load, survey, project);
    }
    for (Pass& pass : project.passes) completeInputs(pass);
    return project;
}

}  // namespace raytoy::dialects
