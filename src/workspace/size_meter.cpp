#include "workspace/size_meter.h"

#include <utility>

#include "base/attempt.h"
#include "convert/conversion.h"

namespace raytoy::workspace {

void SizeMeter::built(const compile::Build& build) {
    if (!build.pipeline || build.provisional) return;
    pending_ = build;
    measure();
}

void SizeMeter::setWanted(bool wanted) {
    wanted_ = wanted;
    measure();
}

void SizeMeter::clear() {
    task_.cancel();
    pending_ = {};
    store_.part<SizeState>().edit().minifiedSize.reset();
}

void SizeMeter::measure() {
    if (!wanted_ || !pending_.pipeline) return;
    task_.start([this, build = std::exchange(pending_, {}), values = store_.state().values,
                 animation = store_.state().animation](const Task& task) {
        // The picture of the new text comes first, and the next key may be on its way.
        constexpr std::chrono::milliseconds pause(250);
        if (task.cancelled(pause)) return;
        std::optional<TextSize> size;
        attempt([&] {
            size = convert::minifiedSize(
                {*build.loaded, build.pipeline, values, animation, true, {.keepGoing = [&](double) {
                     return !task.cancelled();
                 }}});
        });
        task.deliver([this, size] { store_.part<SizeState>().edit().minifiedSize = size; });
    });
}

}  // namespace raytoy::workspace
