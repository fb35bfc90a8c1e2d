#pragma once

#include "loader/loading.h"
#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Writes WiringState for one shader. A choice is kept as its difference from the stored wiring, so that a
/// hand edit of `raytoy.json` still shows.
class WiringChoices {
public:
    /// What is kept of a shader while another is open.
    struct Kept {
        Wiring stored;
        /// What the flags and the panel add to that, and what the panel has taken away from it.
        Wiring added;
        Wiring dropped;
    };

    WiringChoices(ShaderScope scope, Kept& kept, std::function<void()> rebuild);

    void adopt(const loader::Loaded& loaded);

    void apply(const command::SetWiring& command);
    void apply(const command::BindChannel& command);
    void apply(const command::AddBuffer& command);
    void apply(const command::SaveWiring& command);

private:
    void show();

    ShaderScope scope_;
    StatePart<WiringState> state_ = scope_.store.part<WiringState>();
    Kept& kept_;
    std::function<void()> rebuild_;
};

}  // namespace raytoy::workspace
