#pragma once

#include "playback/sound_output.h"
#include "render/context_pool.h"
#include "render/sound_renderer.h"

namespace raytoy::playback {

/// Draws a shader's sound pass a little ahead of the speakers, and its waveform in the time that is left.
class SoundPassPlayer {
public:
    /// Both run on `main`. A fault stands until it is reported again without any.
    struct Listener {
        std::function<void(std::shared_ptr<const sound::Peaks>)> waveform;
        std::function<void(const Diagnostics&)> faults;
    };

    SoundPassPlayer(SoundOutput& output, render::ContextPool& contexts, Executor& main, Listener listener);

    /// Call it after each change of anything. `inputs` has the values, the animation and the date.
    void follow(const std::shared_ptr<const render::Pipeline>& pipeline, const FrameInputs& inputs);
    /// Falls silent, and forgets the shader.
    void stop();
    bool busy() const { return compiler_.busy() || drawer_.busy(); }

private:
    class Drawing;
    /// What the sound is a function of.
    struct Score {
        std::shared_ptr<const render::Pipeline> pipeline;
        FrameInputs inputs;
        int version = 0;
    };

    void compile(const std::shared_ptr<const render::Pipeline>& pipeline);
    void setScore(std::shared_ptr<const render::Pipeline> pipeline);
    Score score() const;

    SoundOutput& output_;
    render::ContextPool& contexts_;
    const Listener listener_;
    std::shared_ptr<const Project> project_;
    FrameInputs inputs_;
    mutable std::mutex mutex_;
    /// Only the main thread writes it.
    Score score_;
    /// Only the drawer's thread uses what it points to.
    std::shared_ptr<Drawing> drawing_;
    bool isDrawing_ = false;
    bool hasFailed_ = false;
    /// The version and the time for which there was nothing left to draw.
    std::pair<int, double> rested_;
    Worker compiler_;
    Worker drawer_;
    LatestTask compiling_;
    LatestTask drawingTask_;
};

}  // namespace raytoy::playback
