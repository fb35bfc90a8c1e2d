#pragma once

#include "base/gl_context.h"
#include "loader/resolved_path.h"
#include "loader/shader_options.h"
#include "model/commands.h"

namespace raytoy::workspace {

struct Launch {
    loader::ResolvedPath target;
    loader::ShaderOptions options;
    bool paused = false;
};

/// What the workspace needs of the window.
struct Host {
    /// A new context that shares objects with the window's, and is not current. Called in `update` only.
    std::function<std::unique_ptr<GlContext>()> makeContext;
    /// Asks for a call of `update` soon. Called from any thread.
    std::function<void()> wake;
};

/// The open shader and all that happens to it. It belongs to the window's thread, which has the window's
/// context current and never waits here: loading, compiling, drawing and saving have threads of their own.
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

    /// Finishes the files being written, and cancels the rest. Returns false if a thread is still inside
    /// the driver's compiler, which cannot be interrupted; the process should then end without unwinding.
    /// Nothing but `state` may be called afterwards.
    bool close();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace raytoy::workspace
