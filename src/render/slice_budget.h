#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace raytoy::render {

/// Limits the length of each draw call, so that neither the window nor a GPU's watchdog waits long.
struct SliceBudget {
    double sliceSeconds = 0.1;
    /// Called between slices with the fraction done, within 0..1. Returning false cancels the draw.
    std::function<bool(double done)> keepGoing;
    /// A longer slice time, used for a pass that is known to finish within a few such slices.
    double quickSliceSeconds = 0;

    /// Short slices, because the window's drawing waits behind one. Quick passes get longer slices, because
    /// in playback the window mostly draws between frames.
    static SliceBudget besideWindow(std::function<bool(double done)> keepGoing = {}) {
        return {0.005, std::move(keepGoing), 0.02};
    }

    /// `passSeconds` is zero if unknown.
    double sliceSecondsFor(double passSeconds) const {
        const bool quick = passSeconds > 0 && passSeconds < 5 * quickSliceSeconds;
        return quick ? std::max(sliceSeconds, quickSliceSeconds) : sliceSeconds;
    }

    /// The budget for the `index`th of `count` equal parts of the work. It must not outlive this one.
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
