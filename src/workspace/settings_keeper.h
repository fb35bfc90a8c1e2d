#pragma once

#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Keeps the settings in the state and in their file. Writes SettingsState.
class SettingsKeeper {
public:
    /// Reads the file, and so waits for the disk.
    SettingsKeeper(StateStore& store, Executor& files);

    /// After one failure has been reported, the file is left alone.
    void change(const std::function<void(Settings&)>& edit);
    void apply(const command::ChangeSettings& command);

private:
    StateStore& store_;
    Executor& files_;
    bool hasFailed_ = false;
};

}  // namespace raytoy::workspace
