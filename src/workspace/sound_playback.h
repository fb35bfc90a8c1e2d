#pragma once

#include "playback/frame_scheduler.h"
#include "playback/sound_pass_player.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Keeps the speakers with the open shader's playback. Writes SoundState.
class SoundPlayback {
public:
    explicit SoundPlayback(StateStore& store);

    /// The one clock of picture and sound.
    double now() const { return output_.now(); }
    /// Call it after the scheduler has been told that time.
    void follow(playback::FrameScheduler& scheduler);
    /// Call it before another shader opens.
    void stop();
    bool busy() const { return player_.busy() || output_.busy(); }

private:
    StateStore& store_;
    StatePart<SoundState> state_ = store_.part<SoundState>();
    playback::SoundOutput output_;
    playback::SoundPassPlayer player_;
};

}  // namespace raytoy::workspace
