#pragma once

#include "loader/resolved_path.h"
#include "loader/shader_options.h"
#include "model/commands.h"
#include "render/context_pool.h"

namespace raytoy::workspace {

/// All that the user has chosen in a workspace and not stored. It holds no GL object.
struct Session;

struct Launch {
    loader::ResolvedPath target;
    loader::ShaderOptions options;
    bool paused = false;
    /// That of the workspace which a reset of the graphics driver has ended.
    std::shared_ptr<const Session> session;
    /// They switch on the devices that the command line names.
    Commands devices;
};

/// What the workspace needs of the window.
struct Host {
    /// Called on the window's thread only.
    render::ContextFactory contexts;
    /// Asks for a call of `update` soon. Called from any thread.
    std::function<void()> wake;
    std::function<std::vector<std::string>()> monitors;
};

/// The open shader and all that happens to it. It belongs to the window's thread, which never waits
/// here: loading, compiling, drawing and saving have threads of their own.
class Workspace {
public:
    /// A shader that is broken opens with its errors.
    Workspace(const Launch& launch, Host host);
    ~Workspace();

    /// A failure becomes State::notice.
    void apply(const Command& command);
    /// Takes in what the other threads have finished, prints new diagnostics, and returns whether the
    /// state changed. Call it after each batch of commands too. Throws a UsageError if the launch's options
    /// do not fit its shader as it then was.
    bool update();
    /// Call it as the window starts to draw: playback draws one frame ahead, and no further.
    void framePresented();
    const State& state() const;
    /// All of the window's own OpenGL calls go in `work`, which orders them with the other contexts'.
    void useWindowContext(const std::function<void()>& work);
    std::shared_ptr<const Session> session() const;

    /// Finishes the files being written, and cancels the rest. Returns false if a thread is still inside
    /// the driver's compiler, which cannot be interrupted; the process should then end without unwinding.
    /// Nothing but `state` may be called afterwards.
    bool close();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace raytoy::workspace
