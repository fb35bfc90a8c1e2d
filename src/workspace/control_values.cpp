#include "workspace/control_values.h"

#include <utility>

#include "base/attempt.h"
#include "compile/starting_values.h"
#include "storage/preset_file.h"

namespace raytoy::workspace {

void ControlValues::switchTo(const Path& identity, bool inherits) {
    State& state = store_.edit();
    kept_[open_].values = state.values;
    if (inherits) kept_[identity] = kept_[open_];
    // A saved picture opens as it was saved.
    if (loader::isSavedPicture(identity)) kept_.erase(identity);
    open_ = identity;
    state.values = kept_[open_].values;
    state.controls.clear();
    state.presets.clear();
    presetsRead_ = false;
}

void ControlValues::adopt(const Build& build, const loader::ShaderOptions& options) {
    State& state = store_.edit();
    if (!std::exchange(presetsRead_, true))
        store_.reportError(attempt([&] { state.presets = storage::readPresets(state.path); }));
    std::optional<Controls>& known = kept_[open_].controls;
    const bool isFirst = !known;
    if (known) dropOutdatedValues(state.values, *known, build.pipeline->controls);
    known = state.controls = build.pipeline->controls;
    if (!isFirst) return;
    Diagnostics warnings;
    state.values = compile::startingValues(*build.loaded, *build.pipeline, options, warnings);
    printDiagnostics(warnings);
}

void ControlValues::apply(const command::SetValue& command) {
    const Control* control = findControl(store_.state().controls, command.name);
    if (control) store_.edit().values[command.name] = {control->typeName(), command.value};
}

void ControlValues::apply(const command::ResetValue& command) {
    std::erase_if(store_.edit().values,
                  [&](const auto& entry) { return command.name.empty() || entry.first == command.name; });
}

void ControlValues::apply(const command::ApplyPreset& command) {
    State& state = store_.edit();
    if (state.presets.contains(command.name)) state.values = state.presets.at(command.name);
}

void ControlValues::apply(const command::SavePreset& command) {
    // All of them, so that the preset looks the same after a default has changed in the file.
    Values values = store_.state().values;
    for (const Control& control : store_.state().controls) {
        // A value would stop a guessed feed, such as the time.
        if (control.guessedFeed && !values.contains(control.name)) continue;
        values[control.name] = {control.typeName(), control.valueIn(values)};
    }
    store_.edit().presets = storage::savePreset(store_.state().path, command.name, values);
    store_.notify("Saved the preset \"" + command.name + "\"");
}

void ControlValues::apply(const command::DeletePreset& command) {
    store_.edit().presets = storage::deletePreset(store_.state().path, command.name);
}

}  // namespace raytoy::workspace
