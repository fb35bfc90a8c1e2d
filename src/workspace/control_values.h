#pragma once

#include "compile/build.h"
#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Writes ControlState for one shader.
class ControlValues {
public:
    /// What is kept of a shader while another is open.
    struct Kept {
        /// The defaults that the values were chosen against; nothing until the shader has built.
        std::optional<Controls> controls;
        Values values;
    };

    ControlValues(ShaderScope scope, Kept& kept);

    /// The first build brings the starting values, if it has any.
    void adopt(const compile::Build& build);

    /// Lets go of the events that the frame on screen has had.
    void releaseEvents();

    void apply(const command::SetValue& command);
    void apply(const command::ResetValue& command);
    void apply(const command::CopyValue& command);
    void apply(const command::ApplyPreset& command);
    void apply(const command::SavePreset& command);
    void apply(const command::DeletePreset& command);

private:
    void show() { state_.edit().values = kept_.values; }
    void changePresets(std::function<Presets(const Path& shader)> change, std::string notice = {});

    ShaderScope scope_;
    StatePart<ControlState> state_ = scope_.store.part<ControlState>();
    Kept& kept_;
    bool presetsRead_ = false;
};

}  // namespace raytoy::workspace
