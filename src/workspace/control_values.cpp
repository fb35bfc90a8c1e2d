#include "workspace/control_values.h"

#include "storage/preset_file.h"

namespace raytoy::workspace {

ControlValues::ControlValues(ShaderScope scope, Kept& kept) : scope_(std::move(scope)), kept_(kept) {
    state_.edit() = {.values = kept.values};
}

void ControlValues::adopt(const compile::Build& build) {
    if (!std::exchange(presetsRead_, true)) changePresets(storage::readPresets);
    if (kept_.controls) {
        dropOutdatedValues(kept_.values, *kept_.controls, build.pipeline->controls);
    } else if (!build.values.empty()) {
        kept_.values = build.values;
    }
    kept_.controls = state_.edit().controls = build.pipeline->controls;
    show();
}

void ControlValues::releaseEvents() {
    const State& state = scope_.store.state();
    // A paused frame of feedback is drawn anew for each change, which would undo the event.
    if (state.paused && state.feedsBack) return;
    for (const Control& control : state.controls) {
        if (control.annotation.isEvent && control.valueIn(state.shown.values)[0] != 0 &&
            kept_.values.erase(control.name) > 0)
            state_.edit().values = kept_.values;
    }
}

void ControlValues::changePresets(std::function<Presets(const Path&)> change, std::string notice) {
    scope_.store.run(scope_.files, [&store = scope_.store, state = state_, lifetime = scope_.lifetime,
                                    shader = scope_.store.state().path, change = std::move(change),
                                    notice = std::move(notice)](const Task& task) {
        lifetime.deliver([state, presets = change(shader)] { state.edit().presets = presets; });
        if (!notice.empty()) task.deliver([&store, notice] { store.notify(notice); });
    });
}

void ControlValues::apply(const command::SetValue& command) {
    const Control* control = findControl(state_->controls, command.name);
    if (control) kept_.values[command.name] = {control->typeName(), command.value};
    show();
}

void ControlValues::apply(const command::ResetValue& command) {
    std::erase_if(kept_.values,
                  [&](const auto& entry) { return command.name.empty() || entry.first == command.name; });
    show();
}

void ControlValues::apply(const command::CopyValue& command) {
    if (kept_.values.contains(command.name)) kept_.values[command.newName] = kept_.values[command.name];
    show();
}

void ControlValues::apply(const command::ApplyPreset& command) {
    if (state_->presets.contains(command.name)) kept_.values = state_->presets.at(command.name);
    show();
}

void ControlValues::apply(const command::SavePreset& command) {
    // Defaults are saved too, so that the preset looks the same after one has changed in the file. A value
    // for a control that follows a guessed feed would freeze it.
    Values values = kept_.values;
    for (const Control& control : state_->controls) {
        if (!control.guessedFeed) values[control.name] = {control.typeName(), control.valueIn(values)};
    }
    changePresets([name = command.name,
                   values](const Path& shader) { return storage::savePreset(shader, name, values); },
                  "Saved the preset \"" + command.name + "\"");
}

void ControlValues::apply(const command::DeletePreset& command) {
    changePresets([name = command.name](const Path& shader) { return storage::deletePreset(shader, name); });
}

}  // namespace raytoy::workspace
