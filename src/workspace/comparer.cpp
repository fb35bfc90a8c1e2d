#include "workspace/comparer.h"

#include "base/attempt.h"
#include "compile/headless.h"
#include "render/context_lease.h"

namespace raytoy::workspace {

Comparer::Comparer(Desk& desk)
    : desk_(desk),
      player_(desk, {.drawn =
                         [this](const Frame& frame) {
                             if (drawingSerial_ == serial_)
                                 desk_.edit().comparedPicture = render::viewOf(frame.picture);
                         },
                     .ended =
                         [this](const Diagnostics& faults) {
                             jobRunning_ = false;
                             if (faults.empty() || drawingSerial_ != serial_) return;
                             desk_.complain(faults);
                             clear();
                         }}) {}

void Comparer::clear() {
    ++serial_;
    pipeline_ = nullptr;
    drawn_.reset();
    stop();
    desk_.edit().comparison = Comparison::None;
    desk_.edit().comparedPicture = {};
}

void Comparer::compareWithSnapshot() {
    clear();
    desk_.edit().comparison = Comparison::Snapshot;
    desk_.edit().comparedPicture = desk_.state().picture;
}

void Comparer::compareWith(const Path& shader) {
    clear();
    desk_.edit().comparison = Comparison::PreviousStep;
    compiler_.replace([this, shader, serial = serial_] {
        std::shared_ptr<const render::Pipeline> pipeline;
        const Diagnostics faults = attempt([&] {
            render::BorrowedLane lane(desk_.lanes);
            pipeline = compile::buildAlone(shader, lane);
        });
        desk_.send([this, serial, pipeline, faults] {
            if (serial != serial_) return;
            desk_.complain(faults);
            if (!pipeline) clear();
            pipeline_ = pipeline;
        });
    });
}

void Comparer::pump() {
    const State& state = desk_.state();
    if (!pipeline_ || jobRunning_ || drawn_ == state.shown) return;
    jobRunning_ = true;
    drawingSerial_ = serial_;
    player_.start({.pipeline = pipeline_,
                   .inputs = state.shown,
                   .shownPass = pipeline_->passes.size() - 1,
                   .rewinds = !drawn_,
                   .draws = true,
                   .advances = drawn_ && drawn_->frame != state.shown.frame});
    drawn_ = state.shown;
}

}  // namespace raytoy::workspace
