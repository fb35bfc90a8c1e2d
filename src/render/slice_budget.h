#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace raytoy::render {

/// Where a shader with loops discards pixels, telling those from stopped ones takes a second drawing. So
/// while frames play, only some are checked.
constexpr bool isCheckedInPlayback(int frame) {
    return frame % 8 == 0;
}

/// Drawing goes in slices, so that the window and a GPU's watchdog never wait long.
struct SliceBudget {
    double sliceSeconds = 0.1;
    /// Called between slices with the part that is done, within 0..1. False stops the drawing.
    std::function<bool(double done)> keepGoing;
    /// In place of `sliceSeconds`, if longer, for a pass that is known to end within a few of them.
    double quickSliceSeconds = 0;

    /// The window's own drawing queues behind a slice, but in playback it mostly draws between frames.
    static SliceBudget besideWindow(std::function<bool(double done)> keepGoing = {}) {
        return {0.005, std::move(keepGoing), 0.02};
    }

    /// `passSeconds` is zero if unknown.
    double sliceSecondsFor(double passSeconds) const {
        const bool quick = passSeconds > 0 && passSeconds < 5 * quickSliceSeconds;
        return quick ? std::max(sliceSeconds, quickSliceSeconds) : sliceSeconds;
    }

    /// For the `index`th of `count` equal parts of the work. It points to this one.
    SliceBudget part(size_t index, size_t count) const {
        if (!keepGoing) return *this;
        return {sliceSeconds,
                [this, index, count](double done) {
                    return keepGoing((static_cast<double>(index) + done) / static_cast<double>(count));
                },
                quickSliceSeconds};
    }
};

}  // namespace raytoy::render
