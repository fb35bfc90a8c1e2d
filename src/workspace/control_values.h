#pragma once

#include "model/commands.h"
#include "workspace/shader_reloader.h"

namespace raytoy::workspace {

/// Keeps State::controls, values and presets, and the values of the shaders that were open before.
class ControlValues {
public:
    explicit ControlValues(StateStore& store) : store_(store) {}

    /// Puts the open shader's values away, and brings out those of the one with this identity. With
    /// `inherits` they stay as they are instead.
    void switchTo(const Path& identity, bool inherits);
    /// Throws a UsageError if this is the shader's first build, and the `--set` or `--preset` of `options`
    /// does not fit it.
    void adopt(const Build& build, const loader::ShaderOptions& options);

    void apply(const command::SetValue& command);
    void apply(const command::ResetValue& command);
    void apply(const command::ApplyPreset& command);
    void apply(const command::SavePreset& command);
    void apply(const command::DeletePreset& command);

private:
    struct Kept {
        /// The defaults that the values were chosen against; nothing until the shader has built.
        std::optional<Controls> controls;
        Values values;
    };

    StateStore& store_;
    Path open_;
    std::map<Path, Kept> kept_;
    bool presetsRead_ = false;
};

}  // namespace raytoy::workspace
