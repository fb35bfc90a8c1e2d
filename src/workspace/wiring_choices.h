#pragma once

#include "loader/loading.h"
#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Keeps State::wiring, and the unsaved choices for every shader that has been open. A choice is kept as its
/// difference from the stored wiring, so that a hand edit of `raytoy.json` still shows.
class WiringChoices {
public:
    struct Choices {
        Wiring stored;
        /// What the flags and the panel add to that, and what the panel has taken away from it.
        Wiring added;
        Wiring dropped;
        bool changedInPanel = false;
    };

    explicit WiringChoices(StateStore& store) : store_(store) {}

    /// `flags` count only the first time that a shader is opened.
    void switchTo(const Path& identity, const Wiring& flags);
    void adopt(const loader::Loaded& loaded);
    const Choices& choices() const { return *open_; }

    /// The shader has to be built again after each.
    void apply(const command::SetWiring& command);
    void apply(const command::BindChannel& command);
    void apply(const command::AddBuffer& command);
    void apply(const command::SaveWiring& command);

private:
    void show();

    StateStore& store_;
    std::map<Path, Choices> kept_;
    Choices* open_ = nullptr;
};

}  // namespace raytoy::workspace
