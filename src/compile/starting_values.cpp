#include "compile/starting_values.h"

#include <fmt/format.h>

#include "storage/preset_file.h"

namespace raytoy::compile {
namespace {

std::string offerOf(const std::vector<std::string>& names) {
    return names.empty() ? "it has none" : "it has " + join(names, ", ");
}

Values presetValues(const Path& shader, const std::string& name) {
    const Presets presets = storage::readPresets(shader);
    if (presets.contains(name)) return presets.at(name);
    std::vector<std::string> names;
    for (const auto& [each, values] : presets) names.push_back(each);
    throw UsageError(SourceLocation{toUtf8(shader)},
                     fmt::format("no preset is called '{}'; {}", name, offerOf(names)));
}

}  // namespace

Values startingValues(const loader::Loaded& loaded, const render::Pipeline& pipeline,
                      const loader::ShaderOptions& options, Diagnostics& warnings) {
    Values values = loaded.savedView ? loaded.savedView->inputs.values : Values{};
    if (!options.preset.empty()) values = presetValues(loaded.path, options.preset);
    const SourceLocation shader = {toUtf8(loaded.path)};
    for (const auto& [name, stored] : values) {
        if (options.preset.empty() || pipeline.unusedNames.contains(name)) continue;
        const Control* control = findControl(pipeline.controls, name);
        if (control && &control->valueIn(values) == &stored.value) continue;
        warnings.push_back(warningAt(
            shader, fmt::format("the preset's value for '{}' is left out: {}", name,
                                control ? "it is no " + control->typeName() : "there is no such control")));
    }
    for (const std::string& setting : options.settings) {
        const size_t equals = setting.find('=');
        if (equals == std::string::npos) throw UsageError(fmt::format("--set {}: write NAME=VALUE", setting));
        const std::string name(trim(std::string_view(setting).substr(0, equals)));
        if (const Control* control = findControl(pipeline.controls, name)) {
            values[name] = parseTypedValue(*control, std::string_view(setting).substr(equals + 1));
            continue;
        }
        // Which uniforms count as unused differs between drivers, and a script should work on all.
        if (pipeline.unusedNames.contains(name)) {
            warnings.push_back(warningAt(shader, fmt::format("--set {}: the shader does not use it", name)));
            continue;
        }
        std::vector<std::string> names;
        for (const Control& control : pipeline.controls) names.push_back(control.name);
        throw UsageError(shader, fmt::format("--set: no control is called '{}'; {}", name, offerOf(names)));
    }
    return values;
}

}  // namespace raytoy::compile
