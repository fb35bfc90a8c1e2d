#pragma once

#include "base/stopwatch.h"
#include "compile/build.h"
#include "model/commands.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Writes AnimationState for one shader.
class AnimationKeeper {
public:
    /// What is kept of a shader while another is open.
    struct Kept {
        /// Null until the shader has built.
        SharedAnimation animation;
        SharedAnimation stored = noAnimation();
        /// The user has changed it in the window since it was stored.
        bool isEdited = false;
        /// Empty for a shader whose folder is never changed, or that has none.
        Path savedWith;

        /// A loop or a speed alone is not worth a question.
        bool isWorthSaving() const {
            return isEdited && !savedWith.empty() && animation->controls != stored->controls;
        }
    };

    AnimationKeeper(ShaderScope scope, Kept& kept);

    /// The first build brings the starting animation. A later one brings a hand edit of `raytoy.json`, which
    /// counts unless the user has changes of their own.
    void adopt(const compile::Build& build);

    /// False if the control has no keyframes.
    bool takeValue(const command::SetValue& command);
    void copyAutomation(const command::CopyValue& command);
    void apply(const command::SetAnimation& command);
    void apply(const command::SetLoop& command);
    void apply(const command::UndoAnimation& command);

    void show();

private:
    ShaderScope scope_;
    StatePart<AnimationState> state_ = scope_.store.part<AnimationState>();
    Kept& kept_;
    std::vector<SharedAnimation> earlier_;
    Stopwatch sinceChange_;
};

}  // namespace raytoy::workspace
