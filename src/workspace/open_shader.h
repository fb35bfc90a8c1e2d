#pragma once

#include "compile/shader_reloader.h"
#include "playback/frame_scheduler.h"
#include "workspace/animation_keeper.h"
#include "workspace/control_values.h"
#include "workspace/documents.h"
#include "workspace/shader_location.h"
#include "workspace/wiring_choices.h"

namespace raytoy::workspace {

/// All that belongs to the shader that is open. Another shader gets a new one, so nothing of the last can
/// linger but what is in Kept and ViewChoices. Writes ShaderState.
class OpenShader {
public:
    struct Kept {
        ControlValues::Kept values;
        WiringChoices::Kept wiring;
        AnimationKeeper::Kept animation;
    };
    /// What outlasts it.
    struct Shared {
        StateStore& store;
        Executor& files;
        compile::ShaderReloader& reloader;
        Documents& documents;
        playback::ViewChoices& view;
        /// Called after each build has been taken in.
        std::function<void(const compile::Build&)> built;
    };

    OpenShader(Shared shared, ShaderLocation location, loader::ShaderOptions options, Kept& kept);
    OpenShader(const OpenShader&) = delete;
    OpenShader& operator=(const OpenShader&) = delete;
    ~OpenShader();

    const Kept& kept() const { return kept_; }
    const ShaderLocation& location() const { return location_; }
    compile::BuildRequest request() const;
    void rebuild();
    /// Call it after commands and events. It passes values on to the scheduler, and prints new diagnostics.
    void update();

private:
    void take(const compile::Build& build);

    Shared shared_;
    StatePart<ShaderState> state_ = shared_.store.part<ShaderState>();
    ShaderLocation location_;
    loader::ShaderOptions options_;
    Kept& kept_;
    Diagnostics buildDiagnostics_;
    ShaderScope scope_{shared_.store, shared_.files};

public:
    ControlValues values{scope_, kept_.values};
    AnimationKeeper animation{scope_, kept_.animation};
    WiringChoices wiring{scope_, kept_.wiring, [this] { rebuild(); }};
    playback::FrameScheduler scheduler{shared_.store.part<ViewState>(), shared_.view};
    /// F12 was pressed before there was an exact picture.
    bool wantsScreenshot = false;
};

}  // namespace raytoy::workspace
