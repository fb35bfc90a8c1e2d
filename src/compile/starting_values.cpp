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

class Starter {
public:
    Starter(Build& build, const render::Pipeline& pipeline)
        : build_(build),
          pipeline_(pipeline),
          shader_{toUtf8(build.loaded->path)},
          animation_(*build.loaded->storedAnimation) {
        if (build.loaded->savedView) values_ = build.loaded->savedView->inputs.values;
    }

    void run(const loader::ShaderOptions& options) {
        build_.animation = build_.loaded->storedAnimation;
        warnOfIdleKeys();
        if (!options.preset.empty()) applyPreset(options.preset);
        for (const std::string& setting : options.settings) applySetting(setting);
        for (const std::string& key : options.keys) applyKey(key);
        build_.values = std::move(values_);
        if (animation_ != *build_.animation) build_.animation = std::make_shared<const Animation>(animation_);
    }

private:
    void warn(std::string message) {
        addUnique(build_.diagnostics, {warningAt(shader_, std::move(message))});
    }

    static std::string whyNot(const Control* control) {
        return control ? "it is no " + control->typeName() : "there is no such control";
    }

    void warnOfIdleKeys() {
        if (animation_.followsSound() && !pipeline_.project->leadingTrack() &&
            !build_.loaded->options.hasMicrophone)
            warn("a control of the timeline follows the sound, and there is no track; use --audio FILE");
        for (const auto& [name, automation] : animation_.controls) {
            const Control* control = findControl(pipeline_.controls, name);
            if (automation.moves() && !pipeline_.unusedNames.contains(name) &&
                !(control && automation.fits(*control)))
                warn(fmt::format("the timeline's entry for '{}' is left out: {}", name, whyNot(control)));
        }
    }

    void applyPreset(const std::string& preset) {
        values_ = presetValues(build_.loaded->path, preset);
        for (const auto& [name, stored] : values_) {
            const Control* control = findControl(pipeline_.controls, name);
            if (!pipeline_.unusedNames.contains(name) &&
                !(control && &control->valueIn(values_) == &stored.value))
                warn(fmt::format("the preset's value for '{}' is left out: {}", name, whyNot(control)));
        }
    }

    /// Null, with a warning, for one that the shader does not use.
    const Control* controlFor(std::string_view flag, std::string_view spelling) {
        const std::string name(trim(spelling));
        if (const Control* control = findControl(pipeline_.controls, name)) return control;
        // Which uniforms count as unused differs between drivers, and a script should work on all.
        if (pipeline_.unusedNames.contains(name)) {
            warn(fmt::format("{} {}: the shader does not use it", flag, name));
            return nullptr;
        }
        std::vector<std::string> names;
        for (const Control& control : pipeline_.controls) names.push_back(control.name);
        throw UsageError(shader_,
                         fmt::format("{}: no control is called '{}'; {}", flag, name, offerOf(names)));
    }

    void applySetting(std::string_view setting) {
        const size_t equals = setting.find('=');
        if (equals == std::string::npos) throw UsageError(fmt::format("--set {}: write NAME=VALUE", setting));
        const Control* control = controlFor("--set", setting.substr(0, equals));
        if (!control) return;
        values_[control->name] = parseTypedValue(*control, setting.substr(equals + 1));
        if (animation_.controls.contains(control->name)) animation_.controls[control->name].keys.clear();
    }

    /// The first key for a control takes the place of all that are stored for it.
    void applyKey(std::string_view key) {
        const size_t equals = key.find('=');
        const size_t at = key.substr(0, equals).find('@');
        const std::optional<double> time = equals == std::string::npos || at == std::string::npos
                                               ? std::nullopt
                                               : parseNumber(trim(key.substr(at + 1, equals - at - 1)));
        if (!time) throw UsageError(fmt::format("--key {}: write NAME@SECONDS=VALUE", key));
        const Control* control = controlFor("--key", key.substr(0, at));
        if (!control) return;
        const TypedValue value = parseTypedValue(*control, key.substr(equals + 1), "--key");
        Automation& automation = animation_.controls[control->name];
        if (keyed_.insert(control->name).second) automation.keys.clear();
        automation.type = value.type;
        automation.setKey({*time, value.value});
    }

    Build& build_;
    const render::Pipeline& pipeline_;
    const SourceLocation shader_;
    Values values_;
    Animation animation_;
    std::set<std::string> keyed_;
};

}  // namespace

void setStartingValues(Build& build, const render::Pipeline& pipeline, const loader::ShaderOptions& options) {
    Starter(build, pipeline).run(options);
}

}  // namespace raytoy::compile
