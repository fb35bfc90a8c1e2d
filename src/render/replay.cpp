#include "render/replay.h"

namespace raytoy::render {

bool playTo(Renderer& renderer, const FrameInputs& start, int frame, double framesPerSecond,
            const Pace& pace) {
    renderer.rewind();
    const int first = renderer.pipeline()->feedsBack() ? 0 : frame;
    for (int each = first; each <= frame; ++each) {
        const DrawOptions options = {
            .historyOnly = each < frame,
            .pace = pace.part(static_cast<size_t>(each - first), static_cast<size_t>(frame - first) + 1)};
        if (renderer.draw(atFrame(start, each, framesPerSecond), options) == Drawn::Stopped) return false;
    }
    return true;
}

}  // namespace raytoy::render
