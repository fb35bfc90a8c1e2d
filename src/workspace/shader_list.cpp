#include "workspace/shader_list.h"

#include <algorithm>

#include "platform/system.h"
#include "playback/today.h"
#include "render/context_lease.h"
#include "render/frame_drawing.h"
#include "render/frame_texture.h"

namespace raytoy::workspace {
namespace {

/// One second in, so that a fade from black has something to show. Throws an Error for a broken shader.
TextureView drawThumbnail(const compile::BuildRequest& request, Size size, render::ContextPool& contexts,
                          const Task& task) {
    constexpr int frames = 8;
    platform::lowerThreadPriority();
    render::ContextLease lease(contexts);
    const compile::Build build = compile::buildShader(request, lease.source()).checked();
    render::Renderer renderer;
    renderer.setPipeline(build.pipeline);
    const auto budget = render::SliceBudget::besideWindow([&](double) { return !task.cancelled(); });
    const Timeline timeline = {
        {.size = size, .date = playback::today(), .values = build.values, .animation = build.animation},
        frames};
    if (!playTo(renderer, timeline, frames, budget)) return {};
    return viewOf(render::FrameTexturePool().ofPass(renderer, renderer.picturePass(), size));
}

}  // namespace

void ShaderList::follow(ShaderLocation location) {
    const bool isTutorial = location.isTutorialStep;
    adopt(std::move(location.listing), location.listIndex, isTutorial);
    if (location.listIndex) return;
    reading_.start([this, shader = location.path, isTutorial](const Task& task) {
        const Listing siblings = loader::siblingsOf(shader);
        task.deliver([this, siblings, index = loader::indexIn(siblings, shader), isTutorial] {
            adopt(siblings, index, isTutorial);
        });
    });
}

/// With an index and no listing, the present listing stays.
void ShaderList::adopt(Listing listing, std::optional<size_t> index, bool isTutorial) {
    reading_.cancel();
    if (!index || !listing.empty()) {
        state_.edit() = {std::move(listing)};
        thumbnail_.cancel();
        drawing_ = false;
        drawn_.clear();
        wanted_.clear();
    }
    state_.edit().listIndex = index;
    state_.edit().previousStepSources = nullptr;
    if (!isTutorial || !previous() || previous()->group != state_->listing[*index].group) return;
    reading_.start([this, step = previous()->path](const Task& task) {
        task.deliver([this, sources = loader::loadShader(step, {}).sources] {
            state_.edit().previousStepSources = sources;
        });
    });
}

const ListEntry* ShaderList::previous() const {
    return state_->listIndex > 0 ? &state_->listing[*state_->listIndex - 1] : nullptr;
}

void ShaderList::forgetOpenThumbnail() {
    if (state_->listIndex) drawn_.erase(*state_->listIndex);
    drawNextThumbnail();
}

void ShaderList::apply(const command::WantThumbnails& command) {
    constexpr size_t mostKept = 128;
    wanted_ = command.indices;
    if (drawn_.size() > mostKept) {
        std::erase_if(drawn_, [&](size_t index) { return std::ranges::count(wanted_, index) == 0; });
        std::erase_if(state_.edit().thumbnails,
                      [&](const auto& entry) { return !drawn_.contains(entry.first); });
    }
    drawNextThumbnail();
}

void ShaderList::drawNextThumbnail() {
    const Listing& listing = state_->listing;
    const auto next = std::ranges::find_if(
        wanted_, [&](size_t index) { return index < listing.size() && !drawn_.contains(index); });
    if (drawing_ || next == wanted_.end()) return;
    drawing_ = true;
    drawn_.insert(*next);
    // The tutorial and the samples are also shown larger than in a list.
    const bool isLarge = store_.state().isStartPage || !store_.state().lesson.empty();
    thumbnail_.start(
        [this, isLarge, index = *next, request = requestFor_(listing[*next].path)](const Task& task) {
            task.deliver(
                [this, index,
                 view = drawThumbnail(request, isLarge ? Size{320, 180} : Size{160, 90}, store_.contexts,
                                      task)] { state_.edit().thumbnails[index] = view; });
        },
        // A broken shader has no thumbnail, and says why when it is opened.
        [this](const Diagnostics& /*faults*/) {
            drawing_ = false;
            drawNextThumbnail();
        });
}

}  // namespace raytoy::workspace
