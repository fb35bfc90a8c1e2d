#include "workspace/control_values.h"

#include <utility>

#include "base/attempt.h"
#include "compile/starting_values.h"
#include "storage/preset_file.h"

namespace raytoy::workspace {

void ValueKeeper::switchTo(const Path& identity, bool inherits) {
    State& state = desk_.edit();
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

void ValueKeeper::adopt(const Build& build, const loader::ShaderOptions& options) {
    State& state = desk_.edit();
    if (!std::exchange(presetsRead_, true))
        desk_.complain(attempt([&] { state.presets = storage::readPresets(state.path); }));
    std::optional<Controls>& known = kept_[open_].controls;
    const bool isFirst = !known;
    if (known) dropOutdatedValues(state.values, *known, build.pipeline->controls);
    known = state.controls = build.pipeline->controls;
    if (!isFirst) return;
    Diagnostics warnings;
    state.values = compile::startingValues(*build.loaded, *build.pipeline, options, warnings);
    printDiagnostics(warnings);
}

void ValueKeeper::apply(const command::SetValue& command) {
    const Control* control = findControl(desk_.state().controls, command.name);
    if (control) desk_.edit().values[command.name] = {control->typeName(), command.value};
}

void ValueKeeper::apply(const command::ResetValue& command) {
    std::erase_if(desk_.edit().values,
                  [&](const auto& entry) { return command.name.empty() || entry.first == command.name; });
}

void ValueKeeper::apply(const command::ApplyPreset& command) {
    State& state = desk_.edit();
    if (state.presets.contains(command.name)) state.values = state.presets.at(command.name);
}

void ValueKeeper::apply(const command::SavePreset& command) {
    // All of them, so that the preset looks the same after a default has changed in the file.
    Values values = desk_.state().values;
    for (const Control& control : desk_.state().controls) {
        // A value would stop a guessed feed, such as the time.
        if (control.guessedFeed && !values.contains(control.name)) continue;
        values[control.name] = {control.typeName(), control.valueIn(values)};
    }
    desk_.edit().presets = storage::savePreset(desk_.state().path, command.name, values);
    desk_.tell("Saved the preset \"" + command.name + "\"");
}

void ValueKeeper::apply(const command::DeletePreset& command) {
    desk_.edit().presets = storage::deletePreset(desk_.state().path, command.name);
}

}  // namespace raytoy::workspace
