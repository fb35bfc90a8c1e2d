#include "workspace/settings_keeper.h"

#include <utility>

#include "base/attempt.h"
#include "storage/settings_file.h"

namespace raytoy::workspace {

SettingsKeeper::SettingsKeeper(StateStore& store, Executor& files) : store_(store), files_(files) {
    const Diagnostics faults =
        attempt([&] { store_.part<SettingsState>().edit().settings = storage::readSettings(); });
    store_.reportError(faults);
    hasFailed_ = !faults.empty();
}

void SettingsKeeper::change(const std::function<void(Settings&)>& edit) {
    edit(store_.part<SettingsState>().edit().settings);
    if (hasFailed_) return;
    const auto write = [edit](const Task&) { storage::changeSettings(edit); };
    Task(store_.queue).run(files_, write, [this](const Diagnostics& faults) {
        if (!faults.empty() && !std::exchange(hasFailed_, true)) store_.reportError(faults);
    });
}

void SettingsKeeper::apply(const command::ChangeSettings& command) {
    change([before = store_.state().settings, after = command.settings](Settings& all) {
        all.takeChanges(before, after);
    });
}

}  // namespace raytoy::workspace
