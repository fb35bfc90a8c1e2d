#include "workspace/comparer.h"

#include "base/attempt.h"
#include "compile/headless.h"
#include "render/context_lease.h"

namespace raytoy::workspace {

Comparer::Comparer(StateStore& store)
    : store_(store),
      renderThread_(store, {.drawn =
                                [this](const Frame& frame) {
                                    if (drawingSerial_ == serial_)
                                        store_.edit().comparedPicture = render::viewOf(frame.picture);
                                },
                            .ended =
                                [this](const Diagnostics& faults) {
                                    jobRunning_ = false;
                                    if (faults.empty() || drawingSerial_ != serial_) return;
                                    store_.reportError(faults);
                                    clear();
                                }}) {}

void Comparer::clear() {
    ++serial_;
    pipeline_ = nullptr;
    drawn_.reset();
    stop();
    store_.edit().comparison = Comparison::None;
    store_.edit().comparedPicture = {};
}

void Comparer::compareWithSnapshot() {
    clear();
    store_.edit().comparison = Comparison::Snapshot;
    store_.edit().comparedPicture = store_.state().picture;
}

void Comparer::compareWith(const Path& shader) {
    clear();
    store_.edit().comparison = Comparison::PreviousStep;
    compiler_.replace([this, shader, serial = serial_] {
        std::shared_ptr<const render::Pipeline> pipeline;
        const Diagnostics faults = attempt([&] {
            render::ContextLease context(store_.contexts);
            pipeline = compile::buildAlone(shader, context);
        });
        store_.post([this, serial, pipeline, faults] {
            if (serial != serial_) return;
            store_.reportError(faults);
            if (!pipeline) clear();
            pipeline_ = pipeline;
        });
    });
}

void Comparer::pump() {
    const State& state = store_.state();
    if (!pipeline_ || jobRunning_ || drawn_ == state.shown) return;
    jobRunning_ = true;
    drawingSerial_ = serial_;
    renderThread_.start({.pipeline = pipeline_,
                         .inputs = state.shown,
                         .shownPass = pipeline_->passes.size() - 1,
                         .rewinds = !drawn_,
                         .draws = true,
                         .advances = drawn_ && drawn_->frame != state.shown.frame});
    drawn_ = state.shown;
}

}  // namespace raytoy::workspace
