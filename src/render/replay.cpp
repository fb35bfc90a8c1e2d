#include "render/replay.h"

namespace raytoy::render {

bool playTo(Renderer& renderer, const FrameInputs& start, int frame, double framesPerSecond,
            const SliceBudget& budget) {
    renderer.rewind();
    const int first = renderer.pipeline()->feedsBack() ? 0 : frame;
    for (int each = first; each <= frame; ++each) {
        const DrawOptions options = {
            .historyOnly = each < frame,
            .budget = budget.part(static_cast<size_t>(each - first), static_cast<size_t>(frame - first) + 1)};
        if (renderer.draw(atFrame(start, each, framesPerSecond), options) == Drawn::Stopped) return false;
    }
    return true;
}

}  // namespace raytoy::render
