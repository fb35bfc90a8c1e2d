#pragma once

#include "playback/render_thread.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Keeps the picture on the other side of the wipe. Writes CompareState.
class Comparer {
public:
    explicit Comparer(StateStore& store) : store_(store) {}

    void clear();
    void compareWithSnapshot();
    /// Draws that shader at the size and the time of the open one, with its values where the names agree.
    void compareWith(compile::BuildRequest request, Comparison comparison);
    /// The exercise's checker draws that picture.
    void showDifference();
    /// Draws it again if the open shader's frame has changed.
    void update();
    bool busy() const { return compiler_.busy() || thread_.busy(); }

private:
    void take(const playback::RenderEvent& event);

    StateStore& store_;
    StatePart<CompareState> state_ = store_.part<CompareState>();
    compile::Build build_;
    std::optional<FrameInputs> drawn_;
    bool drawing_ = false;
    playback::RenderThread thread_{store_.contexts, store_.queue, [this](const auto& event) { take(event); }};
    Worker compiler_;
    LatestTask building_{compiler_, store_.queue};
};

}  // namespace raytoy::workspace
