#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "base/image.h"
#include "project/animation.h"

namespace raytoy {

/// In pixels from the picture's bottom left.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Mouse {
    /// Nothing until the pointer has been over the picture.
    std::optional<Point> pointer;
    /// The last point with the button down, and where it went down.
    Point dragged;
    Point pressed;
    bool down = false;
    /// The button went down in this frame.
    bool clicked = false;

    bool operator==(const Mouse&) const = default;
};

/// The same pointer over a picture of another size.
Mouse scaled(Mouse mouse, Size from, Size to);

/// By the browser's key codes.
struct Keys {
    std::bitset<256> held;
    std::bitset<256> pressed;
    std::bitset<256> toggled;
    std::bitset<256> released;

    bool operator==(const Keys&) const = default;
};

/// Year, month from 0, day from 1, and seconds since midnight.
using Date = std::array<double, 4>;

/// A frame of feedback that was late, and the steps of time that were skipped before it.
struct Skip {
    int frame = 0;
    int steps = 0;

    bool operator==(const Skip&) const = default;
};

/// What the devices that the user has switched on give now. Each is null while its device is off.
struct LiveInputs {
    /// It takes the place of the track.
    std::shared_ptr<const sound::Spectra> microphone;
    /// RGBA, top row first.
    std::shared_ptr<const Image> camera;

    bool operator==(const LiveInputs&) const = default;
};

/// Everything that decides a frame, besides the shader and what its buffers hold.
struct FrameInputs {
    Size size = {1280, 720};
    double time = 0;
    double timeDelta = 1.0 / 60;
    int frame = 0;
    Date date = {2000, 0, 1, 0};
    Mouse mouse;
    Keys keys;
    Values values;
    /// Of the playback that led here, in order, so that it can be replayed.
    std::vector<Skip> skips;
    /// Its keyframes and bands go over `values`.
    SharedAnimation animation = noAnimation();
    LiveInputs live;
    /// What feeds and bands follow: the microphone or the leading track. The renderer fills it in.
    std::shared_ptr<const sound::Spectra> spectra;

    bool operator==(const FrameInputs&) const = default;
};

/// The number of the frame nearest to `time`, as far as an int holds it.
int frameAt(double time, double framesPerSecond);

}  // namespace raytoy
