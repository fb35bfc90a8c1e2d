#pragma once

#include "model/commands.h"
#include "workspace/shader_location.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Finds the shader that a command asks for, in the background. Only the newest request counts.
class Navigator {
public:
    /// Runs on the main thread. `remembers` is false for a step through a list.
    using Open = std::function<void(ShaderLocation location, bool remembers)>;

    using Bind = std::function<void(const command::BindChannel& command)>;

    Navigator(StateStore& store, Executor& finder, Bind bind, Open open)
        : store_(store), bind_(std::move(bind)), open_(std::move(open)), finding_(finder, store.queue) {}

    void cancel();

    void apply(const command::Open& command);
    void apply(const command::TakePng& command);
    void apply(const command::OpenStartPage& command);
    void apply(const command::OpenEntry& command);
    void apply(const command::Step& command);
    void apply(const command::NewSketch& command);

private:
    void find(std::function<loader::ResolvedPath()> resolve, bool remembers);

    StateStore& store_;
    Bind bind_;
    Open open_;
    /// The entry that is being opened, which a further step goes on from.
    std::optional<size_t> steppingTo_;
    LatestTask finding_;
};

}  // namespace raytoy::workspace
