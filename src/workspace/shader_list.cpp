#include "workspace/shader_list.h"

#include <algorithm>

#include "base/attempt.h"
#include "compile/headless.h"
#include "loader/loading.h"
#include "loader/resolved_path.h"
#include "platform/system.h"
#include "playback/today.h"
#include "render/context_lease.h"
#include "render/replay.h"

namespace raytoy::workspace {

void ShaderList::follow(Listing listing) {
    const State& state = store_.state();
    store_.edit().previousStepSources = nullptr;
    store_.edit().listIndex = listing.empty() ? loader::indexIn(state.listing, state.path) : std::nullopt;
    if (state.listIndex) return readPreviousStep();
    const bool given = !listing.empty();
    adopt(std::move(listing));
    if (given) return;
    finder_.replace([this, shader = state.path] {
        Listing siblings;
        attempt([&] { siblings = loader::siblingsOf(shader); });
        store_.post([this, shader, siblings] {
            if (store_.state().path == shader && !siblings.empty()) adopt(siblings);
        });
    });
}

void ShaderList::adopt(Listing listing) {
    State& state = store_.edit();
    state.listing = std::move(listing);
    state.listIndex = loader::indexIn(state.listing, state.path);
    state.thumbnails.clear();
    drawn_.clear();
    wanted_.clear();
    readPreviousStep();
}

const ListEntry* ShaderList::previous() const {
    const State& state = store_.state();
    return state.listIndex > 0 ? &state.listing[*state.listIndex - 1] : nullptr;
}

void ShaderList::readPreviousStep() {
    const State& state = store_.state();
    const ListEntry* before = previous();
    if (!before || before->group != state.listing[*state.listIndex].group ||
        !loader::isTutorialStep(state.path))
        return;
    finder_.replace([this, shader = state.path, step = before->path] {
        attempt([&] {
            store_.post([this, shader, sources = loader::loadShader(step, {}).sources] {
                if (store_.state().path == shader) store_.edit().previousStepSources = sources;
            });
        });
    });
}

void ShaderList::forgetOpenThumbnail() {
    if (const std::optional<size_t> index = store_.state().listIndex) drawn_.erase(*index);
    drawNextThumbnail();
}

void ShaderList::apply(const command::WantThumbnails& command) {
    constexpr size_t mostKept = 128;
    wanted_ = command.indices;
    if (drawn_.size() > mostKept) {
        std::erase_if(drawn_,
                      [&](size_t index) { return std::ranges::find(wanted_, index) == wanted_.end(); });
        std::erase_if(store_.edit().thumbnails,
                      [&](const auto& entry) { return !drawn_.contains(entry.first); });
    }
    drawNextThumbnail();
}

void ShaderList::drawNextThumbnail() {
    const Listing& listing = store_.state().listing;
    const auto next = std::ranges::find_if(
        wanted_, [&](size_t index) { return index < listing.size() && !drawn_.contains(index); });
    if (drawing_ || next == wanted_.end()) return;
    drawing_ = true;
    drawn_.insert(*next);
    painter_.post([this, index = *next, shader = listing[*next].path] {
        platform::lowerThreadPriority();
        render::FrameTexture picture;
        // A broken shader has no thumbnail, and says why when it is opened.
        attempt([&] { picture = drawThumbnail(shader); });
        store_.post([this, index, shader, picture] {
            const Listing& now = store_.state().listing;
            if (index < now.size() && now[index].path == shader)
                store_.edit().thumbnails[index] = render::viewOf(picture);
            drawing_ = false;
            drawNextThumbnail();
        });
    });
}

render::FrameTexture ShaderList::drawThumbnail(const Path& shader) {
    constexpr Size size = {160, 90};
    constexpr double framesPerSecond = 8;
    render::ContextLease context(store_.contexts);
    render::Renderer renderer;
    renderer.setPipeline(compile::buildAlone(shader, context));
    const render::SliceBudget budget =
        render::SliceBudget::besideWindow([this](double) { return !stopped_; });
    if (!playTo(renderer, {.size = size, .date = playback::today()}, 8, framesPerSecond, budget))
        return nullptr;
    return render::FrameTexturePool().ofPass(renderer, renderer.picturePass(), size);
}

}  // namespace raytoy::workspace
