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

void Gallery::follow(Listing listing) {
    const State& state = desk_.state();
    desk_.edit().previousStepSources = nullptr;
    desk_.edit().listIndex = listing.empty() ? loader::indexIn(state.listing, state.path) : std::nullopt;
    if (state.listIndex) return readPreviousStep();
    const bool given = !listing.empty();
    adopt(std::move(listing));
    if (given) return;
    finder_.replace([this, shader = state.path] {
        Listing siblings;
        attempt([&] { siblings = loader::siblingsOf(shader); });
        desk_.send([this, shader, siblings] {
            if (desk_.state().path == shader && !siblings.empty()) adopt(siblings);
        });
    });
}

void Gallery::adopt(Listing listing) {
    State& state = desk_.edit();
    state.listing = std::move(listing);
    state.listIndex = loader::indexIn(state.listing, state.path);
    state.thumbnails.clear();
    drawn_.clear();
    wanted_.clear();
    readPreviousStep();
}

const ListEntry* Gallery::previous() const {
    const State& state = desk_.state();
    return state.listIndex > 0 ? &state.listing[*state.listIndex - 1] : nullptr;
}

void Gallery::readPreviousStep() {
    const State& state = desk_.state();
    const ListEntry* before = previous();
    if (!before || before->group != state.listing[*state.listIndex].group ||
        !loader::isTutorialStep(state.path))
        return;
    finder_.replace([this, shader = state.path, step = before->path] {
        attempt([&] {
            desk_.send([this, shader, sources = loader::loadShader(step, {}).sources] {
                if (desk_.state().path == shader) desk_.edit().previousStepSources = sources;
            });
        });
    });
}

void Gallery::forgetOpenThumbnail() {
    if (const std::optional<size_t> index = desk_.state().listIndex) drawn_.erase(*index);
    drawNextThumbnail();
}

void Gallery::apply(const command::WantThumbnails& command) {
    constexpr size_t mostKept = 128;
    wanted_ = command.indices;
    if (drawn_.size() > mostKept) {
        std::erase_if(drawn_,
                      [&](size_t index) { return std::ranges::find(wanted_, index) == wanted_.end(); });
        std::erase_if(desk_.edit().thumbnails,
                      [&](const auto& entry) { return !drawn_.contains(entry.first); });
    }
    drawNextThumbnail();
}

void Gallery::drawNextThumbnail() {
    const Listing& listing = desk_.state().listing;
    const auto next = std::ranges::find_if(
        wanted_, [&](size_t index) { return index < listing.size() && !drawn_.contains(index); });
    if (drawing_ || next == wanted_.end()) return;
    drawing_ = true;
    drawn_.insert(*next);
    painter_.post([this, index = *next, shader = listing[*next].path] {
        platform::lowerThreadPriority();
        render::Picture picture;
        // A broken shader has no thumbnail, and says why when it is opened.
        attempt([&] { picture = drawThumbnail(shader); });
        desk_.send([this, index, shader, picture] {
            const Listing& now = desk_.state().listing;
            if (index < now.size() && now[index].path == shader)
                desk_.edit().thumbnails[index] = render::viewOf(picture);
            drawing_ = false;
            drawNextThumbnail();
        });
    });
}

render::Picture Gallery::drawThumbnail(const Path& shader) {
    constexpr Size size = {160, 90};
    constexpr double framesPerSecond = 8;
    render::BorrowedLane lane(desk_.lanes);
    render::Renderer renderer;
    renderer.setPipeline(compile::buildAlone(shader, lane));
    const render::Pace pace = render::Pace::besideWindow([this](double) { return !stopped_; });
    if (!playTo(renderer, {.size = size, .date = playback::today()}, 8, framesPerSecond, pace))
        return nullptr;
    return render::PicturePool().ofPass(renderer, renderer.picturePass(), size);
}

}  // namespace raytoy::workspace
