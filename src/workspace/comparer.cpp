#include "workspace/comparer.h"

#include "render/context_lease.h"

namespace raytoy::workspace {

void Comparer::clear() {
    building_.cancel();
    thread_.cancel();
    build_ = {};
    drawn_.reset();
    drawing_ = false;
    state_.edit() = {};
}

void Comparer::compareWithSnapshot() {
    clear();
    state_.edit() = {Comparison::Snapshot, store_.state().picture};
}

void Comparer::showDifference() {
    clear();
    state_.edit().comparison = Comparison::Difference;
}

void Comparer::compareWith(compile::BuildRequest request, Comparison comparison) {
    clear();
    state_.edit().comparison = comparison;
    building_.start(
        [this, request = std::move(request)](const Task& task) {
            render::ContextLease lease(store_.contexts);
            const compile::Build build = compile::buildShader(request, lease.source()).checked();
            render::RenderContext::release();
            task.deliver([this, build] { build_ = build; });
        },
        [this](const Diagnostics& faults) {
            if (!faults.empty()) take(playback::JobEnded{faults});
        });
}

void Comparer::take(const playback::RenderEvent& event) {
    if (const auto* frame = std::get_if<playback::Frame>(&event))
        state_.edit().comparedPicture = viewOf(frame->texture);
    if (const auto* ended = std::get_if<playback::JobEnded>(&event)) {
        drawing_ = false;
        store_.reportError(ended->faults);
        if (!ended->faults.empty()) clear();
    }
}

void Comparer::update() {
    const FrameInputs& shown = store_.state().shown;
    if (!build_.pipeline || drawing_ || drawn_ == shown) return;
    drawing_ = true;
    thread_.start({.build = build_,
                   .inputs = shown,
                   .shownPass = build_.pipeline->project->graph.output,
                   .rewinds = !drawn_,
                   .draws = true,
                   .advances = drawn_ && drawn_->frame != shown.frame});
    drawn_ = shown;
}

}  // namespace raytoy::workspace
