#include "workspace/sound_playback.h"

namespace raytoy::workspace {

SoundPlayback::SoundPlayback(StateStore& store)
    : store_(store),
      output_([this](const Diagnostics& faults) {
          store_.queue.post([this, cause = faults.front().message] {
              if (std::exchange(state_.edit().soundFault, cause) != cause)
                  store_.notify("Nothing can be heard: " + cause);
          });
      }),
      player_(output_, store.contexts, store.queue,
              {[this](auto peaks) { state_.edit().soundPassPeaks = std::move(peaks); },
               [this](const Diagnostics& faults) { state_.edit().soundDiagnostics = faults; }}) {}

void SoundPlayback::follow(playback::FrameScheduler& scheduler) {
    const State& state = store_.state();
    const std::shared_ptr<const render::Pipeline>& pipeline = scheduler.pipeline();
    const double latency = output_.latency();
    scheduler.setLatency(latency);
    if (latency > 0 && !state.soundFault.empty()) state_.edit().soundFault.clear();
    if (!pipeline) return;
    // Loudness is heard on a scale of powers, so a slider that is linear in amplitude would do all at its low
    // end.
    const double volume = state.settings.muted ? 0 : state.settings.volume * state.settings.volume;
    output_.play(scheduler.playhead(), pipeline->project->audibleTracks(),
                 pipeline->project->soundPass() != nullptr, static_cast<float>(volume));
    if (!pipeline->project->soundPass()) return player_.follow(nullptr, {});
    player_.follow(pipeline, {.time = state.shown.time,
                              .date = state.shown.date,
                              .values = state.values,
                              .animation = state.animation});
}

void SoundPlayback::stop() {
    player_.stop();
    output_.hold();
    state_.edit() = {.soundFault = state_->soundFault};
}

}  // namespace raytoy::workspace
